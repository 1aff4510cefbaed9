package cartridge

import (
	"regexp"
	"slices"
	"strings"

	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/exchange/course"
)

// settle makes a media block of each link to a file, and plain words of each link that leads nowhere.
func (c *conversion) settle(result blocks.Result) (settled blocks.Document) {
	c.anchors, c.inPage = map[string]bool{}, map[string]bool{}
	for _, heading := range result.Blocks.Headings() {
		c.anchors[heading.Anchor] = true
	}
	for _, id := range result.Blocks.MediaIDs() {
		c.inPage[id] = true
	}
	moved := make([]int, len(result.Blocks)+1)
	for i, block := range result.Blocks {
		moved[i], settled = len(settled), c.appendSettled(settled, block)
	}
	for i, picture := range result.Pictures {
		result.Pictures[i].Block = max(min(moved[picture.Block], len(settled)-1), 0)
	}
	return settled
}

// fileSize is all that may follow a link for its paragraph to be replaced by the file.
var fileSize = regexp.MustCompile(`^\s*(?:\([\d.]+ [KM]B\))?\s*$`)

func (c *conversion) appendSettled(list []blocks.Block, block blocks.Block) []blocks.Block {
	var files, children []blocks.Block
	var rest strings.Builder
	for text := range block.Texts() {
		files = append(files, c.settleLinks(text, &rest)...)
	}
	for _, child := range block.Blocks {
		children = c.appendSettled(children, child)
	}
	block.Blocks = children
	if block.Type != blocks.Paragraph || len(files) == 0 && block.Text.Plain() != "" || !fileSize.MatchString(rest.String()) {
		list = append(list, block)
	}
	return append(list, files...)
}

// settleLinks edits a text in place. It gives the files that it links to, and adds its other words to rest.
func (c *conversion) settleLinks(text blocks.Text, rest *strings.Builder) (files []blocks.Block) {
	for len(text) > 0 {
		first := text[0].Link
		length := slices.IndexFunc(text, func(run blocks.Run) bool { return run.Link != first })
		if length < 0 {
			length = len(text)
		}
		runs := text[:length]
		text = text[length:]
		if first != nil {
			if link, ok := c.unsettled[first.Href]; ok {
				if file, isFile := c.settleLink(link, runs); isFile {
					files = append(files, file)
					continue
				}
			}
		}
		rest.WriteString(runs.Plain())
	}
	return files
}

func (c *conversion) settleLink(link unsettledLink, runs blocks.Text) (file blocks.Block, isFile bool) {
	standIn := runs[0].Link.Href
	for i := range runs {
		if runs[i].Link = nil; strings.TrimSpace(runs[i].Text) == standIn { // a link with no words shows its target
			runs[i].Text = ""
		}
	}
	if fragment, inPage := strings.CutPrefix(link.href, "#"); inPage {
		fragment = course.Unescaped(fragment)
		guesses := []string{fragment, strings.TrimPrefix(fragment, "h-"), blocks.Anchor(runs.Plain())}
		if found := slices.IndexFunc(guesses, func(anchor string) bool { return c.anchors[anchor] }); found >= 0 {
			heading := &blocks.Link{Href: "#" + guesses[found]}
			for i := range runs {
				runs[i].Link = heading
			}
			return file, false
		}
	}
	if link.mediaID == "" {
		c.Report.Changed(c.at, "Links to things that were not imported became plain words.", runs.Plain()+" ("+link.href+")")
	}
	if link.mediaID == "" || c.inPage[link.mediaID] {
		return file, false
	}
	c.inPage[link.mediaID] = true
	return blocks.Block{Type: blocks.Media, MediaID: link.mediaID, Alt: runs.Plain()}, true
}
