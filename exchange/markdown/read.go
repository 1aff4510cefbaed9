// Package markdown reads and writes a course as a folder of Markdown files.
//
// What it writes has a course.yaml, and reads back as the same course. It also reads other people's folders: their
// outline comes from a table of contents that a site generator would use, or else from their files' names.
package markdown

import (
	"cmp"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/lectern/lectern/exchange/course"
	"github.com/lectern/lectern/internal/fault"
)

// reader is one import.
type reader struct {
	in       *course.Input
	course   course.Course
	native   bool              // the folder is one that Write made, so its Markdown needs no mending
	names    map[string]string // by path, the names that its media had
	pages    map[string]*page  // by path: all that were looked at
	targets  map[string]*page  // by linkKey: those that became lessons
	labels   map[string]*page
	media    map[string]course.Media // by path or link
	slugs    course.Slugs
	patterns int // that a table of contents has used so far
}

func newReader(in *course.Input) *reader {
	return &reader{
		in: in, pages: map[string]*page{}, targets: map[string]*page{}, labels: map[string]*page{}, media: map[string]course.Media{},
	}
}

// Read finds the course in a folder.
func Read(in *course.Input) (*course.Course, error) {
	r := newReader(in)
	outline, err := r.findOutline()
	if err != nil {
		return nil, err
	}
	if err := r.arrange(outline); err != nil {
		return nil, err
	}
	if len(r.course.Sections) == 0 && !r.native {
		return nil, fault.New(fault.Invalid, "%s holds no Markdown lessons and no cartridge. Lessons are files that end in .md.", in.Name)
	}
	r.course.Title = cmp.Or(r.course.Title, titleFromName(in.Name))
	return &r.course, nil
}

// ReadOne makes a course of one file. Its pictures may lie beside it.
func ReadOne(in *course.Input, name string) (*course.Course, error) {
	r := newReader(in)
	if err := r.arrange([]entry{{file: name}}); err != nil {
		return nil, err
	}
	r.course.Title = r.course.Sections[0].Lessons[0].Title
	return &r.course, nil
}

var pageExtensions = []string{".md", ".mdx", ".markdown", ".mdown", ".rmd", ".qmd", notebookExtension}

// IsPage reports whether a file's name is that of a lesson.
func IsPage(name string) bool {
	return slices.Contains(pageExtensions, strings.ToLower(path.Ext(name)))
}

func (r *reader) isFolder(name string) bool {
	info, err := fs.Stat(r.in.Files, name)
	return err == nil && info.IsDir()
}

// firstFile gives the first of the names that is a file in the folder, or "".
func (r *reader) firstFile(folder string, names ...string) string {
	for _, name := range names {
		if file := path.Join(folder, name); r.in.IsFile(file) {
			return file
		}
	}
	return ""
}
