// Package cartridge reads IMS Common Cartridge 1.0 to 1.3 and Canvas's exports, and writes Common Cartridge 1.1 in
// a standard flavour, made for Moodle's importer, and in Canvas's own.
//
// Reading is lenient, since many real cartridges break the schema: only XML that is not well formed stops it.
package cartridge

import (
	"cmp"
	"errors"
	"io/fs"

	"github.com/lectern/lectern/exchange/course"
	"github.com/lectern/lectern/exchange/internal/xmltree"
)

const manifestFile = "imsmanifest.xml"

// Detect reports whether the files are an IMS package. Read says so if it is of another kind, such as SCORM.
func Detect(in *course.Input) bool { return in.IsFile(manifestFile) }

// reader reads one cartridge: first the outline, so that links can point forwards, then quizzes, and pages on demand.
type reader struct {
	*course.Input
	title     string
	resources []*resource
	byID      map[string]*resource
	canvas    canvasModules

	sections  []*section
	slugs     course.Slugs
	named     map[string]*lesson // by the id of a resource, an item or a module
	byFile    map[string]*lesson // by path, in lower case
	shown     map[string]bool    // the paths, in lower case, that a lesson asked for as media
	staffOnly map[string]bool    // the paths, in lower case, that learners could not open
}

// Read makes a course of a cartridge.
func Read(in *course.Input) (*course.Course, error) {
	r := &reader{Input: in, byID: map[string]*resource{}, named: map[string]*lesson{}, byFile: map[string]*lesson{},
		shown: map[string]bool{}, staffOnly: map[string]bool{}}
	manifest, err := r.readManifest()
	if err != nil {
		return nil, err
	}
	general := manifest.Child("metadata").First("general")
	r.title = cmp.Or(general.Value("title", "string"), general.Value("title", "langstring"), manifest.Value("organizations", "organization", "title"), in.Name)
	if err := r.readCanvasSettings(); err != nil {
		return nil, err
	}
	if err := r.placeOutline(manifest); err != nil {
		return nil, err
	}
	if err := r.placeUnlisted(); err != nil {
		return nil, err
	}
	if err := r.readQuizzes(); err != nil {
		return nil, err
	}
	result := &course.Course{
		Title:       r.title,
		Description: general.Value("description", "string"),
		Language:    cmp.Or(general.Value("language"), general.Child("title", "string").Attribute("language")),
		Sections:    r.outline(),
	}
	if result.LessonCount() == 0 {
		return nil, course.Errorf(manifestFile, 0, "This package holds no page, file, link or quiz that could become a lesson.")
	}
	return result, nil
}

func (r *reader) outline() []course.Section {
	sections := make([]course.Section, len(r.sections))
	var last *lesson
	for i, s := range r.sections {
		sections[i].Title = s.title
		for _, l := range s.lessons {
			last = l
			sections[i].Lessons = append(sections[i].Lessons, course.Lesson{Slug: l.slug, Title: l.title, File: l.at.File,
				Load: func() (course.Content, error) {
					content, err := r.load(l)
					if l == last { // only now is it known what no lesson shows
						r.reportUnusedFiles()
					}
					return content, err
				}})
		}
	}
	return sections
}

func (r *reader) readXML(name string) (*xmltree.Node, error) {
	data, err := r.ReadFile(name)
	if err != nil {
		return nil, err
	}
	return xmltree.Parse(name, data)
}

// readOptionalXML gives nil for a file that is not there.
func (r *reader) readOptionalXML(name string) (*xmltree.Node, error) {
	root, err := r.readXML(name)
	if errors.Is(err, fs.ErrNotExist) {
		err = nil
	}
	return root, err
}
