package markdown

import (
	"cmp"
	"net/url"
	"path"
	"strings"

	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/exchange/course"
)

// addTarget lets links reach a lesson: by its file, and by each folder that it is the first lesson of.
func (r *reader) addTarget(p *page) {
	key := linkKey(p.file)
	r.targets[strings.ToLower(p.file)], r.targets[key] = p, p
	for ; key != "."; key = path.Dir(key) {
		for _, alias := range []string{key, withoutNumbers(key)} {
			if r.targets[alias] == nil {
				r.targets[alias] = p
			}
		}
	}
	if p.label != "" {
		r.labels[p.label] = p
	}
}

// findTarget gives the lesson that a path in a link means, or nil.
func (c *conversion) findTarget(name string) *page {
	folder := path.Dir(c.page.file)
	if !strings.HasPrefix(name, "/") {
		file := path.Join(folder, name)
		// Some generators make a folder of each page, and links start from there.
		return cmp.Or(c.targets[strings.ToLower(file)], c.targets[linkKey(file)], c.targets[linkKey(path.Join(pageStem(c.page.file), name))])
	}
	if exact := c.targets[strings.ToLower(name[1:])]; exact != nil {
		return exact
	}
	// The site's root is one of the folders above, and its address may have had a part or two before that.
	for range 3 {
		if _, name, _ = strings.Cut(name, "/"); name == "" {
			break
		}
		for root := folder; ; root = path.Dir(root) {
			if found := c.targets[linkKey(path.Join(root, name))]; found != nil {
				return found
			}
			if root == "." {
				break
			}
		}
	}
	return nil
}

// relink points links at lessons and media blocks at their media. A linked file becomes a download after its block.
func (c *conversion) relink(document blocks.Document) blocks.Document {
	linked := make(blocks.Document, 0, len(document))
	offered := map[string]bool{}
	for i := range document {
		var downloads blocks.Document
		for block := range document[i : i+1].All() {
			c.settleMedia(block)
			for text := range block.Texts() {
				for r := range text {
					if text[r].Link == nil {
						continue
					}
					var file course.Media
					if text[r].Link, file = c.retarget(text[r].Link); file.ID != "" && !offered[file.ID] {
						offered[file.ID] = true
						downloads = append(downloads, blocks.Block{Type: blocks.Media, Kind: file.Kind, MediaID: file.ID, Alt: file.Name})
					}
				}
			}
		}
		linked = append(append(linked, document[i]), downloads...)
	}
	return linked
}

// retarget gives the link to keep, or else the file that it led to, if any.
func (c *conversion) retarget(link *blocks.Link) (*blocks.Link, course.Media) {
	name := localPath(link.Href)
	if name == "" || c.native && name[0] == '/' {
		return link, course.Media{}
	}
	if target := c.findTarget(name); target != nil && (!c.native || IsPage(name)) {
		_, anchor, _ := strings.Cut(link.Href, "#")
		anchor = course.Unescaped(anchor)
		if target.heading != "" && strings.EqualFold(target.heading, target.title) && anchor == blocks.Anchor(target.heading) {
			anchor = ""
		}
		return &blocks.Link{Href: course.LinkTo(target.slug, anchor), Title: link.Title}, course.Media{}
	}
	if !IsPage(name) || isNotebook(name) {
		if file, ok := c.mediaAt(link.Href); ok {
			c.in.Report.Changed(c.placeOf(link.Href), "Files that a lesson links to were added after the link's paragraph.", name)
			return nil, file
		}
	}
	if c.native {
		return link, course.Media{}
	}
	c.in.Report.Dropped(c.placeOf(link.Href), "Links to pages or files that are not in the course became plain text.", link.Href)
	return nil, course.Media{}
}

func escapePath(name string) string { return (&url.URL{Path: name}).EscapedPath() }
