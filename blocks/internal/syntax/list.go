package syntax

import (
	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"
	"github.com/yuin/goldmark/v2/util"
)

// listParser keeps an empty item and a blank line in an inner list from ending the outer list, as they do in goldmark.
type listParser struct{ parser.BlockParser }

func (p listParser) Continue(node ast.Node, reader text.Reader, pc parser.Context) parser.State {
	if line, _ := reader.PeekLine(); node.Parent().Kind() != ast.KindDocument && util.IsBlank(line) {
		return parser.Continue | parser.HasChildren
	}
	return p.BlockParser.Continue(node, reader, pc)
}

// itemParser keeps the spaces on a blank line of code in an item, which goldmark drops.
type itemParser struct{ parser.BlockParser }

func (p itemParser) Continue(node ast.Node, reader text.Reader, pc parser.Context) parser.State {
	if line, _ := reader.PeekLine(); util.IsBlank(line) {
		return continueIndented(reader, node.(*ast.ListItem).Offset())
	}
	return p.BlockParser.Continue(node, reader, pc)
}

// continueIndented continues a block whose lines are blank or indented by so many columns, and consumes those.
func continueIndented(reader text.Reader, columns int) parser.State {
	line, _ := reader.PeekLine()
	if len(line) == 1 && line[0] == '\n' {
		return parser.Continue | parser.HasChildren
	}
	if position, padding := util.IndentPosition(line, reader.LineOffset(), columns); position >= 0 {
		reader.AdvanceAndSetPadding(position, padding)
	} else if util.IsBlank(line) {
		reader.AdvanceToEOL()
	} else {
		return parser.Close
	}
	return parser.Continue | parser.HasChildren
}

// TaskMarker reads the "[ ]" or "[x]" that a line begins with, as "todo" or "done".
func TaskMarker(line string) string {
	if len(line) < 3 || line[0] != '[' || line[2] != ']' || len(line) > 3 && !isSpace(line[3]) {
		return ""
	}
	switch line[1] {
	case ' ':
		return "todo"
	case 'x', 'X':
		return "done"
	}
	return ""
}

// startsItem reports whether the offset is where the first paragraph of a list item begins.
func startsItem(block ast.Node, at int) bool {
	return block.Parent().Kind() == ast.KindListItem && block.PreviousSibling() == nil &&
		ast.IsParagraph(block) && block.Pos() == at
}
