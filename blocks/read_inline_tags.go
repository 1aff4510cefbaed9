package blocks

import (
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/text"
	"github.com/yuin/goldmark/v2/util"

	"github.com/lectern/lectern/blocks/internal/rawhtml"
)

// image reads an image. Where Pandoc's attributes give the alt text, the words in the brackets are its caption.
func (r *inlineReader) image(node *ast.Image, alt string) {
	outer, inPhrase, verbatim, options, at := r.style, r.inPhrase, r.verbatim, r.options, r.at
	var words strings.Builder
	r.inPhrase, r.verbatim, r.options = true, &words, Options{}
	r.children(node)
	r.style, r.inPhrase, r.verbatim, r.options, r.at = outer, inPhrase, verbatim, options, at
	src := node.Destination.Value(util.StringToReadOnlyBytes(r.source))
	r.countLink(src, "")
	r.addImage(src, alt, words.String())
}

func (r *inlineReader) rawHTML(indices []text.Index) {
	lines := make([]text.Segment, len(indices))
	for i, index := range indices {
		lines[i] = text.NewSegment(index.Start, index.Stop)
	}
	if r.literalTags && !r.isPairedStyle(r.slice(indices[0])) {
		r.addWords(r.joinLines(lines))
		return
	}
	r.scanHTML(lines, r.end)
}

// isPairedStyle reports whether a tag is one end of a sub, sup or kbd element that has content.
func (r *inlineReader) isPairedStyle(tag string) bool {
	name := rawhtml.TagName(tag)
	mark := elementMark(name) & (Sub | Sup | Kbd)
	return r.marks&mark != 0 || mark != 0 && tag == "<"+name+">" && r.html.Index.End(name, r.at) > r.at+len(tag)
}
