package blocks

import (
	"strings"
	"unicode"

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
		node.Kind() == ast.KindEmphasis && isProduct(before, inside, r.source[span.Stop:]) {
		r.note(NoteEmphasisSuspect, `The "*" or "_" around some text %q made it bold or italic, and may be spelled otherwise now. If it is code or a product, put it in backticks.`, inside)
	}
}

func isIdentifier(s string) bool {
	return strings.Trim(s, "abcdefghijklmnopqrstuvwxyz0123456789_") == ""
}

// isProduct reports whether the stars that end before and begin after read as multiplication.
func isProduct(before, inside, after string) bool {
	return syntax.IsAlphanumeric(syntax.ByteAt(before, len(before)-2)) && syntax.IsAlphanumeric(syntax.ByteAt(inside, 0)) &&
		!isOneWord(before[:len(before)-1], inside, after)
}

// isOneWord tells un*believ*able from a*b*c and rows*cols*depth, whose parts are all short or all long, and from any
// product with a digit, an inner capital or another operator.
func isOneWord(before, inside, after string) bool {
	const longestShort = 2
	after, closed := strings.CutPrefix(after, "*")
	if !closed || strings.TrimFunc(inside, unicode.IsLower) != "" {
		return false
	}
	left, right := strings.TrimRightFunc(before, unicode.IsLetter), strings.TrimLeftFunc(after, unicode.IsLower)
	stem, ending := len(before)-len(left), len(after)-len(right)
	left, right = strings.TrimRight(left, "(*_"), strings.TrimLeft(right, ")*_")
	inFormula := func(c byte) bool { return syntax.IsAlphanumeric(c) || strings.IndexByte("+/=^(", c) >= 0 }
	return !inFormula(syntax.ByteAt(left, len(left)-1)) && !inFormula(syntax.ByteAt(right, 0)) &&
		(ending == 0 || min(stem, len(inside), ending) <= longestShort && max(stem, len(inside), ending) > longestShort)
}
