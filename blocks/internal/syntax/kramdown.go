package syntax

import (
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"
)

// IsAttributeLine reports whether the line is a list such as "{: .solution}".
func IsAttributeLine(line string) bool {
	if !strings.HasPrefix(line, "{:") {
		return false
	}
	_, length := parseBraces(line)
	return length == len(line)
}

// attributeLineParser reads the line with which Jekyll's Markdown gives a class to the block above it.
type attributeLineParser struct{ oneLine }

func (attributeLineParser) Trigger() []byte { return []byte("{") }

func (attributeLineParser) Open(_ ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	line, _ := restOfLine(reader, pc)
	if !IsAttributeLine(line) {
		return nil, parser.NoChildren
	}
	list, _ := parseBraces(line)
	node := newBlock(Attributes)
	node.Name, node.Value = strings.ToLower(list.get(".").value), line
	return takeLine(node, reader)
}

// ClassOf gives the class that the line after a block gives it, or "".
func ClassOf(block ast.Node) string {
	if next, ours := block.NextSibling().(*Block); ours && next.Role == Attributes {
		return next.Name
	}
	return ""
}
