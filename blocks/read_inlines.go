package blocks

import (
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	extension "github.com/yuin/goldmark/v2/extension/ast"
	"github.com/yuin/goldmark/v2/text"
	"github.com/yuin/goldmark/v2/util"

	"github.com/lectern/lectern/blocks/internal/rawhtml"
	"github.com/lectern/lectern/blocks/internal/syntax"
)

// inlineReader builds the text of one block of goldmark's tree.
type inlineReader struct {
	*builder
	end    int  // the offset at which the block's text ends
	inCell bool // where `\|` is a "|", in code and maths too
	depth  int
}

// readPhrase reads text that no block can interrupt: a heading, a title or a cell.
func (b *builder) readPhrase(block ast.Node, multiline bool) Text {
	b.endParagraph()
	verbatim := b.verbatim
	b.inPhrase, b.verbatim, b.style = true, nil, style{}
	b.readInlines(block)
	b.inPhrase, b.verbatim, b.style = false, verbatim, style{}
	return b.takeText(multiline)
}

func (b *builder) readSourceAsPhrase() (text Text) {
	syntax.ParseInline(b.html.Index, func(root ast.Node) {
		if root.HasChildren() {
			text = b.readPhrase(root.FirstChild(), true)
		}
	})
	return text
}

func (b *builder) readInlines(block ast.Node) {
	if lines := block.(ast.BlockNode).Source(); len(lines) > 0 {
		row, _ := block.Parent().(*syntax.Block)
		r := inlineReader{builder: b, end: lines[len(lines)-1].Stop, inCell: row != nil && row.Role == syntax.Row}
		r.children(block)
	}
}

func (r *inlineReader) children(parent ast.Node) {
	if r.depth++; r.depth > maxInlineDepth {
		r.refuse(inlineLimit)
	}
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		if words, ok := node.(*ast.Text); ok {
			node = r.words(words)
			continue
		}
		if r.at = max(node.Pos(), 0); node.Kind() == ast.KindRawHTML || !r.html.Removing(r.at) {
			r.inline(node)
		}
	}
	r.depth--
}

// words reads a text node, with those after it that continue it in the source, and returns the last of them.
func (r *inlineReader) words(node *ast.Text) ast.Node {
	span := node.Value.Index()
	for !node.HardLineBreak() {
		next, ok := node.NextSibling().(*ast.Text)
		follows := span.Stop
		if node.SoftLineBreak() {
			follows++
		}
		if !ok || next.Value.Index().Start != follows {
			break
		}
		node, span.Stop = next, next.Value.Index().Stop
	}
	if r.at = span.Start; r.html.Removing(r.at) {
		return node
	}
	endsLine := node.SoftLineBreak()
	if endsLine && r.source[span.Stop] == '\n' {
		span.Stop, endsLine = span.Stop+1, false
	}
	words := r.slice(span)
	if decoded := syntax.Decode(words); decoded != words {
		words = r.clean(decoded)
	}
	r.addWords(words)
	if node.HardLineBreak() {
		r.addRun(LineBreak, "", 0)
	} else if endsLine {
		r.addWords("\n")
	}
	return node
}

func (r *inlineReader) inline(node ast.Node) {
	source := util.StringToReadOnlyBytes(r.source)
	switch node := node.(type) {
	case *ast.CodeSpan:
		code := node.Value.Str(source)
		if code[0] == ' ' || strings.IndexByte(code, '\n') >= 0 { // only then is it worth the copy that Value makes
			code = node.Value.Value(source)
		}
		r.addRun(Words, r.literal(code), CodeSpan)
	case *ast.Emphasis:
		r.suspectEmphasis(node)
		r.marked(Italic, node)
	case *ast.Strong:
		r.suspectEmphasis(node)
		r.marked(Bold, node)
	case *extension.Strikethrough:
		r.marked(Strike, node)
	case *ast.Link:
		outer, since, placed := r.link, len(r.runs), len(r.blocks)
		r.link = r.safeLink(node.Destination.Value(source), node.Title.Value(source))
		if r.children(node); placed == len(r.blocks) {
			r.nameEmptyLink(since, "")
		}
		r.link = outer
	case *ast.AutoLink:
		r.address(node.Label.Value(source), node.Destination.Value(source))
	case *ast.Image:
		r.image(node, "")
	case *ast.RawHTML:
		r.rawHTML(node.Value.Indices())
	case *syntax.Inline:
		r.dialect(node)
	}
}

func (r *inlineReader) dialect(node *syntax.Inline) {
	switch node.Role {
	case syntax.Math, syntax.DisplayMath:
		r.addFormula(r.literal(node.Value), node.Role == syntax.DisplayMath)
	case syntax.Directive:
		switch {
		case !node.Closed:
			r.addWords(":" + node.Value + "[")
		case node.Value == "br":
			r.addRun(LineBreak, "", 0)
		default:
			r.beginMark(elementMark(node.Value))
		}
	case syntax.DirectiveEnd:
		if node.Value != "br" {
			r.endMark(elementMark(node.Value))
		}
	case syntax.FootnoteRef:
		r.addRun(FootnoteRef, node.Value, 0)
	case syntax.Task:
		r.innermost().block.Task = node.Value
	case syntax.Address:
		if r.marks&CodeSpan != 0 {
			r.addWords(node.Value)
		} else {
			r.address(node.Value, node.Target)
		}
	case syntax.Picture:
		r.image(node.FirstChild().(*ast.Image), node.Value)
	}
}

func (r *inlineReader) literal(s string) string {
	if r.inCell {
		return strings.ReplaceAll(s, `\|`, "|")
	}
	return s
}

func (r *inlineReader) marked(mark Marks, node ast.Node) {
	r.beginMark(mark)
	r.children(node)
	r.endMark(mark)
}

func (r *inlineReader) address(label, target string) {
	outer := r.link
	if outer == nil {
		r.link = r.safeLink(target, "")
	}
	r.addWords(label)
	r.link = outer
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
		r.note(NoteEmphasisSuspect, `The "*" or "_" around some text %q made it bold or italic. If it is code or a product, put it in backticks.`, inside)
	}
}

func isIdentifier(s string) bool {
	return strings.Trim(s, "abcdefghijklmnopqrstuvwxyz0123456789_") == ""
}

// isProduct reports whether a single "*" between two bytes reads as multiplication.
func isProduct(before, after byte) bool {
	return syntax.IsAlphanumeric(before) && syntax.IsAlphanumeric(after)
}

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
