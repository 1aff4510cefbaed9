package markdown

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/lectern/lectern/exchange/course"
)

// containerNames are folders that hold a course's lessons without being a part of it.
var containerNames = strings.Fields("docs doc src content contents lessons episodes _episodes chapters phases modules units " +
	"book course curriculum pages en")

// readFolder makes an outline from the names of folders and files. mentions lists paths in an order that counts first.
func (r *reader) readFolder(name string, mentions []string) ([]entry, error) {
	top, err := r.survey(name, &course.Report{})
	if err != nil {
		return nil, err
	}
	notebooks := 0
	top.eachFile(func(file string) {
		if isNotebook(file) {
			notebooks++
		}
	})
	walk := walk{reader: r, notebooks: notebooks*2 > top.count(), listed: ranksOf(mentions)}
	whole, err := walk.folder(top)
	if err != nil {
		return nil, err
	}
	if whole.file != "" {
		r.readDetails(settings{"title": r.pages[whole.file].ownTitle})
	}
	return whole.spread(), nil
}

// spread gives a folder's own page and then its children.
func (e entry) spread() []entry {
	if e.file == "" {
		return e.children
	}
	return append([]entry{{file: e.file}}, e.children...)
}

type walk struct {
	*reader
	notebooks bool // they are the lessons, and not what goes with them
	listed    ranks
}

// folder gives an entry whose file is the folder's own page, and whose children are in order.
func (w walk) folder(f *folder) (whole entry, err error) {
	var items []placed
	for _, file := range f.files {
		if isNotebook(file) && !w.notebooks {
			w.in.Report.Dropped(course.Place{File: file}, "Notebooks that go with the lessons did not become lessons. One that a lesson links to is a download there.", "")
			continue
		}
		found, err := w.page(file)
		if err != nil {
			return entry{}, err
		}
		if isIndex(file) && whole.file == "" {
			whole.file = file
		} else {
			items = append(items, placed{entry: entry{file: file}, path: file, position: found.position})
		}
	}
	var hoisted []entry
	for _, inner := range f.folders {
		item, err := w.subfolder(inner)
		if err != nil {
			return entry{}, err
		}
		isContainer := slices.Contains(containerNames, strings.ToLower(path.Base(inner.path))) && inner.count()*2 > f.count()
		if isContainer || len(f.folders) == 1 && len(f.files) == 0 && len(inner.folders) > 0 {
			hoisted = item.spread()
		} else if item.file != "" || len(item.children) > 0 {
			items = append(items, item)
		}
	}
	whole.children = slices.Concat(hoisted, w.order(items, w.pages[whole.file]))
	return whole, nil
}

func (w walk) subfolder(f *folder) (placed, error) {
	whole, err := w.folder(f)
	if err != nil {
		return placed{}, err
	}
	item := placed{entry: whole, path: f.path}
	item.chapter = true
	index := w.pages[whole.file]
	if index != nil {
		item.position = index.position
	}
	switch all := whole.spread(); {
	case len(all) == 1 && len(all[0].children) == 0 && (index != nil || isNamedForFolder(all[0].file)):
		item.file, item.children = all[0].file, nil // a folder for one lesson
	case index == nil:
		item.title = titleFromName(path.Base(f.path))
	}
	if file := w.firstFile(f.path, "_category_.json", "_category_.yml", "_category_.yaml"); file != "" {
		category, err := w.readYAML(file)
		if err != nil {
			return placed{}, err
		}
		found := scalarsOf(category)
		item.position = cmp.Or(found.position(), item.position)
		if found["label"] != "" {
			item.entry = entry{title: found["label"], children: whole.spread()}
		}
	}
	return item, nil
}

func isIndex(file string) bool {
	name := strings.ToLower(stem(file))
	return name == "readme" || name == "index" || name == "_index"
}

// isNamedForFolder reports whether a file's own name says nothing, as in 01-loops/README.md or 01-loops/docs/en.md.
func isNamedForFolder(file string) bool {
	name := strings.ToLower(stem(file))
	return isIndex(file) || slices.Contains([]string{"en", "lesson", "content", "main", "page"}, name) ||
		strings.EqualFold(name, path.Base(path.Dir(file)))
}
