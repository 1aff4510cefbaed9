package syntax

import (
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"
)

// MediaPrefix begins the line of a media block.
const MediaPrefix = "::media["

// mediaParser reads `::media[alt]{id=… caption="…"}`.
type mediaParser struct{ oneLine }

func (mediaParser) Trigger() []byte { return []byte(":") }

func (mediaParser) Open(_ ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	line, _ := restOfLine(reader, pc)
	rest, found := strings.CutPrefix(line, MediaPrefix)
	for i := 0; found && i < len(rest); i++ {
		if rest[i] == '\\' {
			i++
		} else if strings.HasPrefix(rest[i:], "]{") {
			list, length := parseBraces(rest[i+1:])
			if i+1+length != len(rest) {
				break
			}
			node := newBlock(Media)
			node.Name, node.Value = Decode(list.get("id").value), Decode(rest[:i])
			node.Caption = Decode(list.get("caption").value)
			return takeLine(node, reader)
		}
	}
	return nil, parser.NoChildren
}
