package syntax

import (
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"
)

// AlertName gives the name in the "[!NAME]" that a line begins with, or "".
func AlertName(line string) string {
	if !strings.HasPrefix(line, "[!") {
		return ""
	}
	end := 2 + nameLength(line[2:])
	if next := ByteAt(line, end+1); ByteAt(line, end) != ']' || next == '(' || next == '[' {
		return ""
	}
	return line[2:end]
}

// alertParser reads "[!NOTE]", and any title after it, at the top of a quote. "[!NOTE]-" is folded, as in Obsidian.
type alertParser struct{ oneLine }

func (alertParser) Trigger() []byte { return []byte("[") }

func (alertParser) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	line, at := restOfLine(reader, pc)
	name := AlertName(line)
	if name == "" || parent.Kind() != ast.KindBlockquote || parent.HasChildren() {
		return nil, parser.NoChildren
	}
	node := newBlock(Alert)
	rest := line[len("[!]")+len(name):]
	node.Name, node.Folded = strings.ToLower(name), strings.HasPrefix(rest, "-")
	title := strings.TrimLeft(rest, "+-:")
	node.setTitle(title, at+len(line)-len(title))
	return takeLine(node, reader)
}
