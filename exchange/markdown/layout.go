package markdown

import (
	"cmp"

	"github.com/lectern/lectern/exchange/course"
)

// layout is one tool's way of ordering pages. read gives no entries when the file turns out not to order any.
type layout struct {
	names []string
	read  func(r *reader, file string) ([]entry, error)
}

var layouts = []layout{
	{[]string{courseFile}, (*reader).readNative},
	{[]string{"SUMMARY.md"}, (*reader).readSummary},
	{[]string{"mkdocs.yml", "mkdocs.yaml"}, (*reader).readMkDocs},
	{[]string{"_toc.yml", "_toctree.yml", "myst.yml", "_quarto.yml"}, (*reader).readContents},
	{[]string{"config.yaml"}, (*reader).readCarpentries},
	{[]string{"docusaurus.config.js", "docusaurus.config.ts", "docusaurus.config.mjs"}, (*reader).readDocusaurus},
	{[]string{"_sidebar.md"}, (*reader).readSummary},
}

// layoutDepth is how far down a table of contents is looked for, as in chapters/en/_toctree.yml.
const layoutDepth = 3

// findOutline uses the table of contents that orders the most of the folder, and without one its files' names.
func (r *reader) findOutline() ([]entry, error) {
	if outline, found, err := r.readLayoutIn("."); err != nil || found {
		return outline, err
	}
	all, err := r.survey(".", &course.Report{})
	if err != nil {
		return nil, err
	}
	for inner, depth := all, 0; depth < layoutDepth && len(inner.folders) > 0; depth++ {
		if inner = inner.largest(); inner.count()*2 <= all.count() && !r.in.IsFile("book.toml") {
			break
		}
		if outline, found, err := r.readLayoutIn(inner.path); err != nil || found {
			return outline, err
		}
	}
	if _, err := r.survey(".", r.in.Report); err != nil {
		return nil, err
	}
	return r.readFolder(".", nil)
}

func (r *reader) readLayoutIn(folder string) (outline []entry, found bool, err error) {
	for _, layout := range layouts {
		file := r.firstFile(folder, layout.names...)
		if file == "" {
			continue
		}
		if outline, err = layout.read(r, file); err != nil {
			return nil, false, err
		}
		if len(outline) > 0 || r.native {
			return outline, true, r.reportUnlisted(file, outline)
		}
	}
	return nil, false, nil
}

// readDetails takes the course's details from a tool's settings, where none were found before.
func (r *reader) readDetails(found settings) {
	c := &r.course
	c.Title = cmp.Or(c.Title, found["title"], found["site_name"])
	c.Description = cmp.Or(c.Description, found["description"], found["site_description"], found["tagline"])
	c.Language = cmp.Or(c.Language, found["language"], found["lang"], found["defaultlocale"])
}

// readSettingsFile is readDetails for the first of some files that is in a folder.
func (r *reader) readSettingsFile(folder string, names ...string) error {
	file := r.firstFile(folder, names...)
	if file == "" {
		return nil
	}
	text, err := r.in.ReadText(file)
	r.readDetails(readSettings(text))
	return err
}
