package markdown

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strconv"

	"go.yaml.in/yaml/v3"

	"github.com/lectern/lectern/exchange/course"
)

// writer is one export.
type writer struct {
	out   *course.Output
	files map[string]string // by slug
	names map[string]string // by path, the names of media that its file's name does not keep
	err   error             // the first failure to copy media
}

// Write writes course.yaml, a numbered folder for each section, and the media that lessons show.
func Write(out *course.Output) error {
	w := &writer{out: out, files: map[string]string{}, names: map[string]string{}}
	sections := &yaml.Node{Kind: yaml.SequenceNode}
	for s, section := range out.Course.Sections {
		folder := numbered(s, len(out.Course.Sections), new(course.Slugs).Take(section.Title))
		lessons := &yaml.Node{Kind: yaml.SequenceNode}
		for l, lesson := range section.Lessons {
			w.files[lesson.Slug] = path.Join(folder, numbered(l, len(section.Lessons), lesson.Slug)+".md")
			lessons.Content = append(lessons.Content, text(w.files[lesson.Slug]))
		}
		sections.Content = append(sections.Content, mapping(text("title"), text(section.Title), text("lessons"), lessons))
	}
	if err := out.EachLesson(w.writeLesson); err != nil {
		return err
	}
	top := mapping(
		text(formatKey), &yaml.Node{Kind: yaml.ScalarNode, Value: formatVersion},
		text("title"), text(out.Course.Title), text("description"), text(out.Course.Description),
		text("language"), text(out.Course.Language), text("sections"), sections)
	if len(w.names) > 0 {
		names := mapping()
		for _, file := range slices.Sorted(maps.Keys(w.names)) {
			names.Content = append(names.Content, text(file), text(w.names[file]))
		}
		top.Content = append(top.Content, text("media_names"), names)
	}
	encoded, err := encodeYAML(top)
	if err != nil {
		return err
	}
	return out.WriteFile(courseFile, encoded)
}

// numbered gives a name that sorts in order, and that fits a file system in any script.
func numbered(index, count int, slug string) string {
	const mostLetters = 55
	letters := []rune(slug)
	return fmt.Sprintf("%0*d-%s", max(2, len(strconv.Itoa(count))), index+1, string(letters[:min(len(letters), mostLetters)]))
}
