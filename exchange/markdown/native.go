package markdown

import (
	"path"

	"go.yaml.in/yaml/v3"

	"github.com/lectern/lectern/exchange/course"
)

const (
	courseFile    = "course.yaml"
	mediaFolder   = "media"
	quizSuffix    = ".quiz.yaml"
	formatKey     = "lectern"
	formatVersion = "1"
)

// readNative reads a course.yaml. Another tool's file of that name gives only the course's details.
func (r *reader) readNative(file string) (outline []entry, err error) {
	top, err := r.readYAML(file)
	if err != nil {
		return nil, err
	}
	if top == nil {
		return nil, course.Errorf(file, 0, "This file is empty. Restore it, or delete it to order the lessons by their files' names.")
	}
	details, folder, sections := scalarsOf(top), path.Dir(file), member(top, "sections")
	r.readDetails(details)
	if r.native = details[formatKey] != ""; !r.native {
		return r.handWritten(file, sections), nil
	}
	if details[formatKey] != formatVersion {
		return nil, course.Errorf(file, member(top, formatKey).Line, "This folder is in a newer format. Upgrade Lectern to import it.")
	}
	if sections == nil || sections.Kind != yaml.SequenceNode {
		return nil, course.Errorf(file, top.Line, `It needs "sections": a list in which each has a "title" and "lessons".`)
	}
	r.names = map[string]string{}
	for name, original := range scalarsOf(member(top, "media_names")) {
		r.names[path.Join(folder, name)] = original
	}
	for _, section := range sections.Content {
		lessons := member(section, "lessons")
		if lessons == nil || lessons.Kind != yaml.SequenceNode && lessons.Tag != "!!null" {
			return nil, course.Errorf(file, section.Line, `A section needs "lessons": a list of files, which may be empty.`)
		}
		next := entry{title: scalarsOf(section)["title"], group: true}
		for _, lesson := range lessons.Content {
			found := r.findPage(folder, lesson.Value)
			if found == "" {
				return nil, course.Errorf(file, lesson.Line, "There is no lesson file %.200q. Add it, or take it off the list.", lesson.Value)
			}
			next.children = append(next.children, entry{file: found})
		}
		outline = append(outline, next)
	}
	return outline, nil
}

// handWritten reads sections in the same shape from a file that no export wrote, whose lessons may be in any dialect.
func (r *reader) handWritten(file string, sections *yaml.Node) (outline []entry) {
	if sections == nil {
		return nil
	}
	for _, section := range sections.Content {
		lessons := r.contents(file, path.Dir(file), member(section, "lessons"))
		outline = append(outline, keepUseful(entry{title: scalarsOf(section)["title"], children: lessons})...)
	}
	return outline
}
