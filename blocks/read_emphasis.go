package blocks

import (
	"strings"

	"github.com/yuin/goldmark/v2/ast"

	"github.com/lectern/lectern/blocks/internal/syntax"
)

func (r *inlineReader) marked(mark Marks, node ast.Node) {
	r.beginMark(mark)
	r.children(node)
	r.endMark(mark)
}

// suspectEmphasis notes __name__ and T*H*W, whose writers seldom mean bold or italic.
func (r *inlineReader) suspectEmphasis(node ast.Node) {
	words, ok := node.FirstChild().(*ast.Text)
	if !ok {
		return
	}
	span := words.Value.Index()
	before, inside := r.source[:span.Start], r.slice(span)
	if node.Kind() == ast.KindStrong && strings.HasSuffix(before, "__") && words.NextSibling() == nil && isIdentifier(inside) ||
		node.Kind() == ast.KindEmphasis && isProduct(syntax.ByteAt(before, len(before)-2), syntax.ByteAt(inside, 0)) {
		r.note(NoteEmphasisSuspect, `The "*" or "_" around some text %q made it bold or italic, and may be spelled otherwise now. If it is code or a product, put it in backticks.`, inside)
	}
}

func isIdentifier(s string) bool {
	return strings.Trim(s, "abcdefghijklmnopqrstuvwxyz0123456789_") == ""
}

// isProduct reports whether a single "*" between two bytes reads as multiplication.
func isProduct(before, after byte) bool {
	return syntax.IsAlphanumeric(before) && syntax.IsAlphanumeric(after)
}
