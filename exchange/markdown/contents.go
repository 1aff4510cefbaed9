package markdown

import (
	"cmp"
	"io/fs"
	"path"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/lectern/lectern/exchange/course"
)

// The words that Jupyter Book, MyST, Quarto and Hugging Face have for the parts of an entry.
var (
	fileKeys     = []string{"file", "local", "href", "root", "url"}
	titleKeys    = []string{"title", "caption", "part", "section", "text"}
	childrenKeys = []string{"parts", "chapters", "sections", "children", "contents", "subtrees", "entries", "appendices", "toc"}
)

// readContents reads a table of contents in YAML.
func (r *reader) readContents(file string) ([]entry, error) {
	top, err := r.readYAML(file)
	if err != nil {
		return nil, err
	}
	folder := path.Dir(file)
	if err := r.readSettingsFile(folder, "_config.yml"); err != nil {
		return nil, err
	}
	if stem(file) == "myst" || stem(file) == "_quarto" {
		top = cmp.Or(member(top, "book"), member(member(top, "website"), "sidebar"), member(top, "project"))
		r.readDetails(scalarsOf(top))
	}
	outline := r.contents(file, folder, top)
	if len(outline) == 1 && top.Kind == yaml.MappingNode {
		whole := outline[0]
		if outline = whole.children; whole.file != "" {
			outline = slices.Insert(outline, 0, entry{file: whole.file})
		}
	}
	return outline, nil
}

// contents reads a list of entries, or one: a file's name, a mapping of the keys above, or MkDocs' "Title: content".
func (r *reader) contents(file, folder string, node *yaml.Node) (entries []entry) {
	if node == nil {
		return nil
	}
	at := course.Place{File: file, Line: node.Line}
	switch {
	case node.Kind == yaml.SequenceNode:
		for _, item := range node.Content {
			entries = append(entries, r.contents(file, folder, item)...)
		}
		return entries
	case node.Kind == yaml.ScalarNode && node.Tag != "!!null":
		return keepUseful(entry{file: r.listed(at, folder, node.Value)})
	case node.Kind != yaml.MappingNode:
		return nil
	case len(node.Content) == 2 && (strings.HasPrefix(stem(file), "mkdocs") || !isContentsKey(node.Content[0].Value)):
		named := entry{title: node.Content[0].Value, children: r.contents(file, folder, node.Content[1])}
		if node.Content[1].Kind == yaml.ScalarNode && len(named.children) == 1 {
			named.file, named.children = named.children[0].file, nil
		}
		return keepUseful(named)
	}
	fields := scalarsOf(node)
	if pattern := cmp.Or(fields["glob"], fields["pattern"]); pattern != "" {
		return r.matching(path.Join(folder, pattern))
	}
	found := entry{title: fields.first(titleKeys...)}
	name := fields.first(fileKeys...)
	if IsPage(fields["part"]) {
		name, found.title = fields["part"], ""
	}
	if name != "" {
		found.file = r.listed(at, folder, name)
	}
	for _, key := range childrenKeys {
		found.children = append(found.children, r.contents(file, folder, member(node, key))...)
	}
	return keepUseful(found)
}

func isContentsKey(key string) bool {
	return key == "glob" || key == "pattern" || slices.Contains(slices.Concat(fileKeys, titleKeys, childrenKeys), key)
}

func keepUseful(e entry) []entry {
	if e.file == "" && len(e.children) == 0 {
		return nil
	}
	return []entry{e}
}

func (r *reader) matching(pattern string) (entries []entry) {
	const mostPatterns = 200 // since each may look at every file
	if r.patterns++; r.patterns > mostPatterns {
		return nil
	}
	files, _ := fs.Glob(r.in.Files, pattern) // a bad pattern matches nothing, and the pages are reported as unlisted
	slices.SortFunc(files, compareNatural)
	for _, file := range files {
		if IsPage(file) && r.in.IsFile(file) {
			entries = append(entries, entry{file: file})
		}
	}
	return entries
}
