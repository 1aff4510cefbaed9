package syntax

import (
	"regexp"
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"

	"github.com/lectern/lectern/blocks/internal/rawhtml"
)

var mdxImport = regexp.MustCompile(`^import [^'"]+ from ['"](?:@theme/|@site/|@docusaurus/|@astrojs/|nextra/|[^'"]*\.mdx?['"])[^ ]*$`)

// IsMDXStatement reports whether the line is an MDX comment, or imports a site generator's components.
func IsMDXStatement(line string) bool {
	return strings.HasPrefix(line, "import ") && mdxImport.MatchString(line) ||
		strings.HasPrefix(line, "{/*") && strings.Index(line, "*/}") == len(line)-len("*/}")
}

// mdxParser reads what MDX has beyond HTML: statements, and tags whose attributes are JavaScript.
type mdxParser struct{ oneLine }

func (mdxParser) Trigger() []byte { return []byte("i{<") }

func (mdxParser) Open(_ ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	s := stateOf(pc)
	line, at := restOfLine(reader, pc)
	if IsMDXStatement(line) {
		return takeLine(newBlock(Statement), reader)
	}
	if first := ByteAt(line, 1); line[0] != '<' || first < 'A' || first > 'Z' || at < s.searchedForTag {
		return nil, parser.NoChildren
	}
	length, scripted := componentLength(s.source[at:])
	s.searchedForTag = at + length
	if after, _, _ := strings.Cut(s.source[at+length:], "\n"); !scripted || trimEnd(after) != "" {
		return nil, parser.NoChildren
	}
	node := newBlock(Component)
	node.Name, node.until = rawhtml.TagName(line), at+length
	node.Lines = []text.Segment{s.wholeLine(at)}
	return takeLine(node, reader)
}

func (mdxParser) Continue(node ast.Node, reader text.Reader, _ parser.Context) parser.State {
	block := node.(*Block)
	_, line := reader.PeekLine()
	if line.Start >= block.until {
		return parser.Close
	}
	block.Lines = append(block.Lines, line)
	reader.AdvanceToEOL()
	return parser.Continue | parser.NoChildren
}

// componentLength measures the tag that s begins with, and tells whether it ends and holds a list or an object.
func componentLength(s string) (length int, scripted bool) {
	depth := 0
	for i := 1; i < len(s); i++ {
		switch c := s[i]; {
		case c == '"' || c == '\'':
			if end := closingQuote(s, i); end >= 0 {
				i = end
			} else {
				return len(s), false
			}
		case c == '{':
			scripted = scripted || s[i-1] == '=' && (ByteAt(s, i+1) == '[' || ByteAt(s, i+1) == '{')
			depth++
		case c == '}':
			depth--
		case depth > 0:
		case c == '>':
			return i + 1, scripted
		case c == '<' || c == '\n' && ByteAt(s, i+1) == '\n':
			return i, false
		}
	}
	return len(s), false
}

// wholeLine gives the source from the offset to the end of its line.
func (s *state) wholeLine(at int) text.Segment {
	return text.NewSegment(at, at+strings.IndexByte(s.source[at:], '\n')+1)
}
