package markdown

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/lectern/lectern/exchange/course"
)

// entry is a line of a table of contents, or a file or folder. It has a file, children or both.
type entry struct {
	title    string // if the table of contents gives one
	file     string
	children []entry
	group    bool // it is a section even with nothing in it
	chapter  bool // it is on a level with the sections, so it joins no run of loose pages
}

// arrange makes sections of the top level, and flattens what lies deeper.
func (r *reader) arrange(outline []entry) error {
	isSection := func(e entry) bool { return e.group || len(e.children) > 0 }
	if !slices.ContainsFunc(outline, isSection) {
		return r.addSection(entry{title: "Lessons", children: outline})
	}
	for first := true; len(outline) > 0; first = false {
		loose := slices.IndexFunc(outline, func(e entry) bool { return isSection(e) || e.chapter })
		if loose < 0 {
			loose = len(outline)
		}
		next := outline[0]
		switch {
		case first && loose > 0:
			next = entry{title: "Introduction", children: outline[:loose]}
		case loose > 1:
			next = entry{title: "More", children: outline[:loose]}
		}
		if err := r.addSection(next); err != nil {
			return err
		}
		outline = outline[max(loose, 1):]
	}
	return nil
}

func (r *reader) addSection(top entry) error {
	section := course.Section{Title: top.title}
	if err := r.addLessons(&section, top); err != nil {
		return err
	}
	if len(section.Lessons) > 0 {
		section.Title = cmp.Or(section.Title, section.Lessons[0].Title)
	} else if !r.native {
		return nil
	}
	r.course.Sections = append(r.course.Sections, section)
	return nil
}

func (r *reader) addLessons(section *course.Section, e entry) error {
	if e.file != "" {
		found, err := r.page(e.file)
		if err != nil {
			return err
		}
		if found.slug != "" {
			r.in.Report.Changed(course.Place{File: e.file}, "A page that is listed twice became one lesson, in its first place.", "")
		} else {
			section.Lessons = append(section.Lessons, r.lessonOf(found, cmp.Or(e.title, found.title)))
		}
	}
	for _, child := range e.children {
		if err := r.addLessons(section, child); err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) lessonOf(p *page, title string) course.Lesson {
	p.title, p.slug = title, r.slugs.Take(cmp.Or(p.wantedSlug, title))
	r.addTarget(p)
	return course.Lesson{Slug: p.slug, Title: title, File: p.file, Load: func() (course.Content, error) { return r.load(p) }}
}

// findPage gives the file that a table of contents means, with or without its extension, or "".
func (r *reader) findPage(folder, name string) string {
	if name == "" {
		return ""
	}
	name = path.Join(folder, strings.ReplaceAll(name, `\`, "/"))
	if IsPage(name) && r.in.IsFile(name) {
		return name
	}
	for _, stem := range []string{name, name + "/index", name + "/README"} {
		for _, extension := range pageExtensions {
			if r.in.IsFile(stem + extension) {
				return stem + extension
			}
		}
	}
	return ""
}

// listed is findPage for an entry at a place, which it reports if that is no page.
func (r *reader) listed(at course.Place, folder, name string) string {
	file := r.findPage(folder, name)
	if file == "" {
		file = r.findPage(folder, localPath(name))
	}
	if file == "" {
		r.in.Report.Dropped(at, "Some entries in the table of contents lead to no Markdown file, so they were left out.", name)
	}
	return file
}

// reportUnlisted names the pages that a table of contents passes over.
func (r *reader) reportUnlisted(contentsFile string, outline []entry) error {
	listed := map[string]bool{strings.ToLower(contentsFile): true, "readme.md": true} // which describes the repository
	eachFile(outline, func(file string) { listed[strings.ToLower(file)] = true })
	found, err := r.survey(".", r.in.Report)
	if err != nil {
		return err
	}
	found.eachFile(func(file string) {
		if !listed[strings.ToLower(file)] && !isNotebook(file) {
			r.in.Report.Dropped(course.Place{File: file}, "Pages that the table of contents does not list were left out.", "")
		}
	})
	return nil
}

func eachFile(entries []entry, visit func(file string)) {
	for _, e := range entries {
		if e.file != "" {
			visit(e.file)
		}
		eachFile(e.children, visit)
	}
}
