package cartridge

import (
	"cmp"
	"path"
	"strings"

	"github.com/lectern/lectern/exchange/cartridge/qti"
	"github.com/lectern/lectern/exchange/course"
)

const missingItems = "Items whose content is not in the package were left out."

// lesson is one that is planned. Its page is read when it is loaded.
type lesson struct {
	slug, title string
	at          course.Place
	source      *resource      // nil when content is all that there is
	content     course.Content // its quiz, and the text that came with it
	hidden      bool           // from learners, in the LMS
	passPoints  float64
}

// place makes a lesson of a resource, or reports why it cannot and gives nil.
func (r *reader) place(listed *resource, title string, at course.Place, next *cursor) (*lesson, error) {
	res := cmp.Or(listed.standsFor, listed)
	res.placed = true
	key := strings.ToLower(res.file)
	earlier := r.byFile[key]
	switch {
	case res.kind == toolKind:
		if title == "" {
			title, _ = r.titleOf(res) // damage to the file of what is left out costs only its name
		}
		r.Report.Dropped(at, "External tools (LTI) were left out.", title)
		return nil, nil
	case res.kind == unknownKind:
		r.Report.Dropped(at, "Items of a kind that has no counterpart here were left out.", title+" ("+res.typeName+")")
		return nil, nil
	case res.url == "" && !r.IsFile(res.file):
		r.Report.Dropped(at, missingItems, strings.TrimSpace(title+" ("+res.file+")"))
		return nil, nil
	case earlier != nil && listed == res.quiz && listed != res:
		return earlier, nil
	case earlier != nil:
		r.Report.Changed(at, "Items that stand in the course more than once became links to the first.", earlier.title)
		again := &lesson{title: cmp.Or(title, earlier.title), at: at, content: linkContent(earlier.title, course.LinkTo(earlier.slug, ""))}
		r.add(again, next)
		return again, nil
	}
	var err error
	if title == "" {
		title, err = r.titleOf(res)
	}
	l := &lesson{title: title, at: course.Place{File: cmp.Or(res.file, at.File)}, source: res, hidden: res.staffOnly}
	r.add(l, next)
	r.named[res.id], r.named[listed.id] = l, l
	if key != "" {
		r.byFile[key] = l
	}
	return l, err
}

// placeUnlisted adds what no module holds. Files are left to the pages that show them, and banks come later.
func (r *reader) placeUnlisted() error {
	next := &cursor{title: "Not in a module"}
	if len(r.sections) == 0 {
		next.title = r.title
	}
	downloads := r.markDownloads()
	for _, res := range r.resources {
		at := course.Place{File: manifestFile, Line: res.line}
		isOwnItem := res.kind != fileKind && res.kind != supportKind && res.kind != bankKind && res.standsFor == nil
		if isOwnItem && !res.placed && r.byFile[strings.ToLower(res.file)] == nil {
			if _, err := r.place(res, "", at, next); err != nil {
				return err
			}
		}
		if res.standsFor != nil || downloads[res] || res.kind != pageKind && res.kind != fileKind {
			continue
		}
		for _, file := range res.files { // a small web site lists all its pages in one resource
			if isHTML(file) && r.byFile[strings.ToLower(file)] == nil && r.IsFile(file) {
				if _, err := r.place(&resource{kind: pageKind, file: file, staffOnly: res.staffOnly}, "", at, next); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// markDownloads finds the HTML that is no page: it is in no module, lies among the media, and another resource needs it.
func (r *reader) markDownloads() map[*resource]bool {
	downloads := map[*resource]bool{}
	for _, res := range r.resources {
		for _, id := range res.needs {
			if needed := r.byID[id]; needed != nil && needed.kind == pageKind && !needed.placed && path.Dir(needed.file) == mediaFolder {
				needed.kind, downloads[needed] = fileKind, true
			}
		}
	}
	return downloads
}

// titleOf finds a title inside a resource, for one that the outline does not name.
func (r *reader) titleOf(res *resource) (string, error) {
	name := strings.TrimSuffix(path.Base(res.file), path.Ext(res.file))
	switch {
	case res.url != "":
		return res.url, nil
	case res.kind == fileKind || res.kind == supportKind:
		return name, nil
	case res.kind == pageKind:
		page, err := r.readPage(res.file)
		return cmp.Or(strings.TrimPrefix(page.title, "Assignment: "), name), err
	}
	root, err := r.readXML(res.file)
	if res.quiz != nil {
		return cmp.Or(qti.Title(root), "Questions"), err
	}
	return cmp.Or(root.Value("title"), name), err
}
