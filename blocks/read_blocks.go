package blocks

import (
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/text"

	"github.com/lectern/lectern/blocks/internal/rawhtml"
	"github.com/lectern/lectern/blocks/internal/syntax"
)

// readBlocks builds the children of a node of goldmark's tree.
func (b *builder) readBlocks(parent ast.Node) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		b.at = node.Pos()
		own, _ := node.(*syntax.Block)
		switch {
		case own != nil && own.Role == syntax.HTML:
			b.readHTMLBlock(own.Lines)
		case node.Kind() == ast.KindListItem && b.innermost().block.Type == List:
			b.readContainer(Block{Type: Item}, node)
		case node.Kind() == ast.KindListItem || b.html.Removing(b.at) && !ast.IsParagraph(node):
			b.readBlocks(node) // it began inside a form or the like, which may end before it does
		case own != nil:
			b.readDialectBlock(own)
		default:
			b.readBlock(node)
		}
	}
}

func (b *builder) readBlock(node ast.Node) {
	switch node := node.(type) {
	case *ast.Paragraph:
		b.readInlines(node)
		b.endParagraph()
		b.style = style{}
	case *ast.Heading:
		b.add(Block{Type: Heading, Level: node.Level, Text: b.readHeading(node)})
	case *ast.ThematicBreak:
		b.add(Block{Type: Divider})
	case *ast.CodeBlock:
		b.readFence(node)
	case *ast.Blockquote:
		b.readQuote(node)
	case *ast.List:
		b.readContainer(Block{Type: List, Ordered: node.IsOrdered(), Start: node.Start, Loose: !node.IsTight}, node)
	}
}

func (b *builder) readDialectBlock(node *syntax.Block) {
	switch node.Role {
	case syntax.Container:
		if node.Name != "" {
			if node.Unclosed() {
				b.note(NoteContainerUnclosed, "A container %q has no closing fence, so it holds all that follows it.", node.Name)
			}
			b.readNamed(node.Name, node, node)
			return
		}
		if node.Title != nil {
			b.readInlines(node.Title)
			b.endParagraph()
		}
		b.readBlocks(node)
	case syntax.Footnote:
		b.readContainer(Block{Type: Footnote, Label: node.Name}, node)
	case syntax.Media:
		b.addMedia(node.Name, node.Value, node.Caption)
	case syntax.Figure:
		b.addImage(node.Name, node.Value, "")
		b.endParagraph()
	case syntax.MathBlock:
		b.addMath(b.joinLines(node.Lines))
	case syntax.Component:
		b.readScriptedTag(node)
	case syntax.Statement:
		b.note(NoteHTMLStripped, "An MDX import or comment was removed.")
	case syntax.Attributes:
		b.note(NoteAttributesDropped, "A line of attributes %q was dropped, after naming any quote or code above it.", node.Value)
	case syntax.Table:
		b.readTable(node)
	}
}

func (b *builder) readContainer(block Block, node ast.Node) {
	depth := b.open(block, "")
	b.readBlocks(node)
	b.closeDownTo(depth)
}

func (b *builder) readHeading(node *ast.Heading) Text {
	heading := b.readPhrase(node, false)
	if lines := node.Source(); heading != nil {
		source, last := b.source[lines[len(lines)-1].Start:lines[len(lines)-1].Stop], &heading[len(heading)-1]
		list := source[len(source)-syntax.HeadingAttributes(source):]
		if words, found := strings.CutSuffix(last.Text, list); list != "" && found && last.isProse() {
			b.note(NoteAttributesDropped, "A heading's attributes %q were dropped. Its anchor is made from its words.", list)
			last.Text = words
			b.runs = append(b.runs, heading...)
			return b.takeText(false)
		}
	}
	return heading
}

func (b *builder) readHTMLBlock(lines []text.Segment) {
	b.scanHTML(lines, 0)
	if b.innermost().tag == "" || b.innermost().block.Type == Details {
		b.endParagraph()
	} else {
		b.addWords("\n")
	}
}

// scanHTML reads the HTML on some lines of the source.
func (b *builder) scanHTML(lines []text.Segment, proseEnd int) {
	html, passed := b.joinLines(lines), 0
	b.html.Scan(rawhtml.Fragment{Text: html, ProseEnd: proseEnd, Locate: func(offset int) int {
		for len(lines) > 1 && offset >= passed+lines[0].Len() {
			passed, lines = passed+lines[0].Len(), lines[1:]
		}
		return lines[0].Start + max(offset-passed-lines[0].Padding, 0)
	}}, b.readToken)
}

func (b *builder) slice(index text.Index) string { return b.source[index.Start:index.Stop] }

// joinLines gives the text of some lines, without a copy where they follow one another in the source.
func (b *builder) joinLines(lines []text.Segment) string {
	if len(lines) == 0 {
		return ""
	}
	size, padding := 0, 0
	for _, line := range lines {
		size, padding = size+line.Stop-line.Start, padding+line.Padding
	}
	if whole := b.source[lines[0].Start:lines[len(lines)-1].Stop]; padding == 0 && size == len(whole) {
		return whole
	}
	var joined strings.Builder
	joined.Grow(size + padding)
	for _, line := range lines {
		joined.WriteString(strings.Repeat(" ", line.Padding))
		joined.WriteString(b.source[line.Start:line.Stop])
	}
	return joined.String()
}
