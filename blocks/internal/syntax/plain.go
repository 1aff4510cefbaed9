package syntax

import (
	"strings"
	"unicode/utf8"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"
)

// The parsers in this file change no meaning. They pass quickly over the stretches without markup,
// which are most of a lesson, where goldmark would stop at every line.

var endsPlainText = func() (table [256]bool) {
	for _, c := range []byte("\n\\`*_~$<[]!:@w") {
		table[c] = true
	}
	return table
}()

// plainParser makes one text node, which may span lines, of all the words up to the next markup.
type plainParser struct{}

func (plainParser) Trigger() []byte { return []byte(" ") } // which goldmark also gives the start of a line

func (plainParser) Parse(parent ast.Node, reader text.Reader, pc parser.Context) ast.Node {
	s := stateOf(pc)
	source, lines := s.source, parent.(ast.BlockNode).Source()
	number, position := reader.Position()
	if ByteAt(source, position.Start-1) == '\\' { // goldmark would take what follows the node to be escaped
		return nil
	}
	end := position.Start
	for {
		line := source[end:lines[number].Stop]
		end += plainLength(line)
		if end == lines[number].Stop || source[end] != '\n' {
			break
		}
		if number+1 == len(lines) || lines[number+1].Start != end+1 || strings.HasSuffix(source[:end], "  ") {
			end = max(end-len("  "), position.Start+len(strings.TrimRight(source[position.Start:end], " "))) // leaves a hard break
			break
		}
		number, end = number+1, end+1
	}
	if end == position.Start {
		return nil
	}
	reader.SetPosition(number, lines[number].WithStart(end))
	return s.newText(position.Start, end)
}

func plainLength(line string) int {
	for i := range len(line) {
		if !endsPlainText[line[i]] {
			continue
		}
		switch next := ByteAt(line, i+1); line[i] {
		case 'w':
			if next == '.' && strings.HasSuffix(line[:i], "ww") {
				return i + 1
			}
		case ':', '!':
			if !isSpace(next) {
				return i
			}
		default:
			return i
		}
	}
	return len(line)
}

func beginsNoBlock(line string) bool {
	return line[0] >= utf8.RuneSelf || IsLetter(line[0]) && !strings.HasPrefix(line, "import ")
}

// Code is a code span of one line that needs no trimming. Its Value is its content, which must not be decoded.
type Code struct{ ast.Text }

// simpleCode reads the commonest form of code span, if the reader is at one.
func (s *state) simpleCode(reader text.Reader) *Code {
	number, line := reader.Position()
	code, after, closed := strings.Cut(s.source[line.Start+1:line.Stop], "`")
	if !closed || code == "" || code[0] == ' ' || ByteAt(after, 0) == '`' {
		return nil
	}
	node := s.codes.next()
	node.Value = text.NewSingleLineValueFromIndex(text.NewIndex(line.Start+1, line.Start+1+len(code)), decoder)
	reader.SetPosition(number, line.WithStart(line.Stop-len(after)))
	return node
}

// fenceParser takes at once all the lines of top-level code that cannot be its closing fence.
type fenceParser struct{ parser.BlockParser }

func (p fenceParser) Continue(node ast.Node, reader text.Reader, pc parser.Context) parser.State {
	source := stateOf(pc).source
	_, line := reader.Position()
	if node.Parent().Kind() != ast.KindDocument || node.Pos() > 0 && source[node.Pos()-1] != '\n' {
		return p.BlockParser.Continue(node, reader, pc)
	}
	fence := source[node.Pos() : node.Pos()+3]
	length := strings.Index(source[line.Start:], fence)
	if length < 0 {
		length = len(source) - line.Start
	}
	code := source[line.Start : line.Start+1+strings.LastIndexByte(source[line.Start:line.Start+length], '\n')]
	if code == "" {
		return p.BlockParser.Continue(node, reader, pc)
	}
	for range strings.Count(code, "\n") - 1 {
		reader.AdvanceLine()
	}
	reader.AdvanceToEOL()
	node.(*ast.CodeBlock).Value.AppendSegment(text.NewSegment(line.Start, line.Start+len(code)))
	return parser.Continue | parser.NoChildren
}
