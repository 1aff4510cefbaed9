package blocks

import (
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	extension "github.com/yuin/goldmark/v2/extension/ast"
	"github.com/yuin/goldmark/v2/util"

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
	case *syntax.Code:
		r.addRun(Words, r.literal(r.slice(node.Value.Index())), CodeSpan)
	case *ast.CodeSpan:
		r.addRun(Words, r.literal(node.Value.Value(source)), CodeSpan)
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
		if item := &r.innermost().block; item.Type == Item {
			item.Task = node.Value
		}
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

func (r *inlineReader) address(label, target string) {
	outer := r.link
	if outer == nil {
		r.link = r.safeLink(target, "")
	}
	r.addWords(label)
	r.link = outer
}
