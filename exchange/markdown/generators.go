package markdown

import (
	"cmp"
	"io/fs"
	"path"
	"regexp"
	"slices"
)

var quotedName = regexp.MustCompile(`["']([\pL\pN_./-]+)["']`)

// readCarpentries reads a lesson of The Carpentries: its home page and set-up, its episodes, then its reference pages.
func (r *reader) readCarpentries(file string) ([]entry, error) {
	folder := path.Dir(file)
	if !r.isFolder(path.Join(folder, "episodes")) {
		return nil, nil
	}
	config, err := r.readYAML(file)
	if err != nil {
		return nil, err
	}
	r.readDetails(scalarsOf(config))
	part := func(name, title string) entry {
		section := entry{title: title, children: r.contents(file, path.Join(folder, name), member(config, name))}
		if len(section.children) == 0 {
			files, _ := fs.ReadDir(r.in.Files, path.Join(folder, name)) // a missing folder has none
			for _, file := range files {
				if IsPage(file.Name()) {
					section.children = append(section.children, entry{file: path.Join(folder, name, file.Name())})
				}
			}
		}
		return section
	}
	start, reference := entry{title: "Getting started"}, part("learners", "Reference")
	if home := r.findPage(folder, "index"); home != "" {
		start.children = []entry{{title: "Summary", file: home}}
	}
	if setup := slices.IndexFunc(reference.children, func(e entry) bool { return stem(e.file) == "setup" }); setup >= 0 {
		start.children = append(start.children, reference.children[setup])
		reference.children = slices.Delete(reference.children, setup, setup+1)
	}
	return []entry{start, part("episodes", "Episodes"), reference}, nil
}

// readMkDocs reads the nav of mkdocs.yml, or without one the folder that it names.
func (r *reader) readMkDocs(file string) ([]entry, error) {
	config, err := r.readYAML(file)
	if err != nil {
		return nil, err
	}
	top := scalarsOf(config)
	r.readDetails(top)
	r.readDetails(settings{"language": scalarsOf(member(config, "theme"))["language"]})
	pagesIn := path.Join(path.Dir(file), cmp.Or(top["docs_dir"], "docs"))
	if !r.isFolder(pagesIn) {
		return nil, nil
	}
	if outline := r.contents(file, pagesIn, member(config, "nav")); len(outline) > 0 {
		return outline, nil
	}
	if summary := r.firstFile(pagesIn, "SUMMARY.md"); summary != "" {
		return r.readSummary(summary)
	}
	return r.readFolder(pagesIn, nil)
}

// readDocusaurus reads the docs folder. The sidebars are a program, so only the order in which they name pages counts.
func (r *reader) readDocusaurus(file string) ([]entry, error) {
	folder := path.Dir(file)
	pagesIn := path.Join(folder, "docs")
	if !r.isFolder(pagesIn) {
		return nil, nil
	}
	if err := r.readSettingsFile(folder, path.Base(file)); err != nil {
		return nil, err
	}
	var mentions []string
	if sidebars := r.firstFile(folder, "sidebars.js", "sidebars.ts", "sidebars.json"); sidebars != "" {
		program, err := r.in.ReadText(sidebars)
		if err != nil {
			return nil, err
		}
		for _, found := range quotedName.FindAllStringSubmatch(program, -1) {
			mentions = append(mentions, path.Join(pagesIn, found[1]))
		}
	}
	return r.readFolder(pagesIn, mentions)
}
