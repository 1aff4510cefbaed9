package syntax

import (
	"strings"
	"unicode"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"
)

// MaxLabelBytes is the length of the longest footnote label.
const MaxLabelBytes = 100

// IsLabelRune reports whether a footnote's label may hold r.
func IsLabelRune(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsNumber(r) || unicode.IsMark(r) || strings.ContainsRune("-_.:/+#*", r)
}

// FootnoteLabel gives the label in the "[^label]" that s begins with, or "".
func FootnoteLabel(s string) string {
	if !strings.HasPrefix(s, "[^") {
		return ""
	}
	for i, r := range s[2:] {
		if i > MaxLabelBytes {
			break
		}
		if r == ']' {
			return s[2 : 2+i]
		}
		if !IsLabelRune(r) {
			break
		}
	}
	return ""
}

// footnoteParser reads "[^label]: text" and the indented lines under it.
type footnoteParser struct{ indented }

func (footnoteParser) Trigger() []byte { return []byte("[") }

func (footnoteParser) Open(_ ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	line, _ := restOfLine(reader, pc)
	label := FootnoteLabel(line)
	rest := line[min(len("[^]")+len(label), len(line)):]
	if label == "" || !strings.HasPrefix(rest, ":") || DirectiveName(rest) != "" {
		return nil, parser.NoChildren
	}
	node := newBlock(Footnote)
	node.Name, node.indent = label, 4
	reader.Advance(pc.BlockOffset() + len(line) - len(strings.TrimLeft(rest[1:], " \t")))
	return node, parser.HasChildren
}
