package cartridge

import (
	"cmp"
	"slices"

	"github.com/lectern/lectern/exchange/course"
	"github.com/lectern/lectern/exchange/internal/xmltree"
)

// entry is an item of the outline: a resource, a folder, both, or a heading.
type entry struct {
	id, title, resource string
	at                  course.Place
	children            []entry
}

type section struct {
	title   string
	lessons []*lesson
}

// cursor is where the next lesson goes. A section is made only when a lesson needs it.
type cursor struct {
	title   string
	section *section
}

func entries(parent *xmltree.Node) (list []entry) {
	for _, item := range parent.Named("item") {
		at := course.Place{File: manifestFile, Line: item.Line}
		list = append(list, entry{item.Attribute("identifier"), item.Value("title"), item.Attribute("identifierref"), at, entries(item)})
	}
	return list
}

// placeOutline makes a section of each module, and of each heading or folder inside one.
func (r *reader) placeOutline(manifest *xmltree.Node) error {
	top := entries(manifest.Child("organizations", "organization"))
	isFolder := func(e entry) bool { return e.resource == "" && len(e.children) > 0 }
	looseTitle := r.title
	if len(top) == 1 && top[0].resource == "" && (top[0].title == "" || slices.ContainsFunc(top[0].children, isFolder)) {
		looseTitle, top = cmp.Or(top[0].title, r.title), top[0].children // the standard's root, which is no module
	}
	if len(top) == 0 {
		top = r.canvas.outline
	}
	loose := &cursor{title: looseTitle}
	for _, module := range top {
		sections := len(r.sections)
		if module.resource != "" && len(module.children) == 0 {
			if err := r.placeEntry(module, loose, false); err != nil {
				return err
			}
			continue
		}
		title := cmp.Or(module.title, r.title)
		if err := r.placeFolder(module, title, false); err != nil {
			return err
		}
		if loose = (&cursor{title: looseTitle}); len(r.sections) == sections {
			r.sections = append(r.sections, &section{title: title})
		}
	}
	return nil
}

func (r *reader) placeFolder(folder entry, title string, hidden bool) error {
	hidden = hidden || r.canvas.unpublished[folder.id]
	next, sections := &cursor{title: title}, len(r.sections)
	if folder.resource != "" {
		if err := r.placeEntry(folder, next, hidden); err != nil {
			return err
		}
	}
	var heading *entry // one that has nothing under it yet
	endHeading := func() {
		if heading != nil && next.section == nil {
			r.Report.Dropped(heading.at, "Headings and folders with nothing under them were left out.", heading.title)
		}
		heading = nil
	}
	for _, child := range folder.children {
		var err error
		switch part := shortened(title) + ": " + child.title; {
		case len(child.children) > 0:
			endHeading()
			err = r.placeFolder(child, part, hidden)
			next = &cursor{title: title + " (continued)"}
		case child.resource == "":
			endHeading()
			next, heading = &cursor{title: part}, &child
		default:
			err = r.placeEntry(child, next, hidden)
		}
		if err != nil {
			return err
		}
	}
	endHeading()
	if len(r.sections) > sections && r.named[folder.id] == nil {
		r.named[folder.id] = r.sections[sections].lessons[0]
	}
	return nil
}

// shortened leaves room in a section's title for the heading that follows it.
func shortened(title string) string {
	const most = 80
	if letters := []rune(title[:min(len(title), 8*most)]); len(letters) > most {
		return string(letters[:most]) + "…"
	}
	return title
}

func (r *reader) placeEntry(e entry, next *cursor, hidden bool) error {
	res := cmp.Or(r.byID[e.resource], r.canvas.withoutResource[e.resource], r.canvas.withoutResource[e.id])
	if res == nil {
		r.Report.Dropped(e.at, missingItems, e.title)
		return nil
	}
	l, err := r.place(res, e.title, e.at, next)
	if l != nil {
		r.named[e.id] = cmp.Or(r.named[e.id], l)
		l.hidden = l.hidden || hidden || r.canvas.unpublished[e.id]
		l.passPoints = max(l.passPoints, r.canvas.passPoints[e.id])
	}
	return err
}

func (r *reader) add(l *lesson, next *cursor) {
	if next.section == nil {
		next.section = &section{title: next.title}
		r.sections = append(r.sections, next.section)
	}
	l.slug = r.slugs.Take(l.title)
	next.section.lessons = append(next.section.lessons, l)
}
