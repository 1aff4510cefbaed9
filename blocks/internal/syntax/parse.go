// Package syntax teaches goldmark Lectern's dialect of Markdown, and holds it to limits.
// It gives a syntax tree, and knows nothing of the block model.
package syntax

import (
	"strings"
	"sync"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"
	"github.com/yuin/goldmark/v2/util"

	"github.com/lectern/lectern/blocks/internal/rawhtml"
)

// state is what our parsers remember during one parse.
type state struct {
	arenas
	source   string
	tags     *rawhtml.Index
	cells    int
	dollars  dollarCount
	brackets []*Inline    // those still open: a directive, or nil for a link's
	unclosed map[int]bool // the lengths of backtick runs that have no partner in this block
	// searchedForTag is the offset up to which a search for the end of a component's tag has read.
	searchedForTag int
	labels         labelReader
}

var stateKey = parser.NewContextKey()

func stateOf(pc parser.Context) *state { return pc.Get(stateKey).(*state) }

var states = sync.Pool{New: func() any { return new(state) }}

// Parse reads a document, whose lines all end in "\n", and lends its tree to use. It panics with an Excess at a limit.
func Parse(source *rawhtml.Index, use func(root ast.Node)) { parse(documentParser(), source, use) }

// ParseInline is Parse for a source without blocks. The root's only child, unless the source is blank, is a Phrase.
func ParseInline(source *rawhtml.Index, use func(root ast.Node)) { parse(inlineParser(), source, use) }

func parse(p parser.Parser, source *rawhtml.Index, use func(ast.Node)) {
	s, pc := states.Get().(*state), parser.NewContext()
	s.source, s.tags = source.Source, source
	pc.Set(stateKey, s)
	use(p.ParseStringSource(source.Source, parser.WithContext(pc)))
	s.reset()
	*s = state{arenas: s.arenas}
	states.Put(s)
}

var (
	documentParser = sync.OnceValue(func() parser.Parser { return newParser(blockParsers()...) })
	inlineParser   = sync.OnceValue(func() parser.Parser { return newParser(wholeSource{}) })
)

func blockParsers() []parser.BlockParser {
	return []parser.BlockParser{
		setextParser{parser.NewSetextHeadingParser()},
		parser.NewThematicBreakParser(),
		listParser{nesting{parser.NewListParser()}},
		itemParser{nesting{parser.NewListItemParser()}},
		nesting{containerParser{}},
		nesting{admonitionParser{}},
		nesting{footnoteParser{}},
		nesting{indentParser{}},
		alertParser{},
		mediaParser{},
		mathBlockParser{},
		mdxParser{},
		attributeLineParser{},
		parser.NewCodeBlockParser(),
		headingParser{parser.NewATXHeadingParser()},
		fenceParser{parser.NewFencedCodeBlockParser()},
		nesting{parser.NewBlockquoteParser()},
		htmlParser{starts: parser.NewHTMLBlockParser()},
		paragraphParser{parser.NewParagraphParser()},
	}
}

func newParser(blocks ...parser.BlockParser) parser.Parser {
	return parser.New(
		parser.WithDefaultParsers(false),
		parser.WithBlockParsers(inOrder(blocks...)...),
		parser.WithParagraphTransformers(inOrder[parser.ParagraphTransformer](paragraphSplitter{})...),
		parser.WithInlineParsers(inOrder[parser.InlineParser](
			codeSpanParser{parser.NewCodeSpanParser()},
			bracketParser{parser.NewLinkParser()},
			parser.NewAutoLinkParser(),
			parser.NewRawHTMLParser(),
			emphasisParser{},
			plainParser{},
			inlineMathParser{},
			addressParser{},
		)...),
	)
}

func inOrder[T any](values ...T) []util.PrioritizedValue[T] {
	ranked := make([]util.PrioritizedValue[T], len(values))
	for i, value := range values {
		ranked[i] = util.Prioritized(value, i)
	}
	return ranked
}

// restOfLine gives the line on which a block may open, without the space around it, and its offset.
func restOfLine(reader text.Reader, pc parser.Context) (line string, at int) {
	_, segment := reader.PeekLine()
	at = segment.Start + max(pc.BlockOffset()-segment.Padding, 0)
	return trimEnd(stateOf(pc).source[at:segment.Stop]), at
}

func trimEnd(line string) string {
	for line != "" && isSpace(line[len(line)-1]) {
		line = line[:len(line)-1]
	}
	return line
}

func isSpace(c byte) bool { return c == ' ' || c == '\n' || c == '\t' }

// IsLetter reports whether c is an ASCII letter.
func IsLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }

// IsDigit reports whether c is an ASCII digit.
func IsDigit(c byte) bool { return '0' <= c && c <= '9' }

// IsAlphanumeric reports whether c is an ASCII letter or digit.
func IsAlphanumeric(c byte) bool { return IsLetter(c) || IsDigit(c) }

// RunLength counts the times that c is repeated at the start of s.
func RunLength(s string, c byte) int {
	n := 0
	for n < len(s) && s[n] == c {
		n++
	}
	return n
}

// ByteAt gives s[i], or 0 outside s.
func ByteAt(s string, i int) byte {
	if i < 0 || i >= len(s) {
		return 0
	}
	return s[i]
}

// wholeSource reads every line into one block of text.
type wholeSource struct{ oneLine }

func (wholeSource) Trigger() []byte             { return nil }
func (wholeSource) CanAcceptIndentedLine() bool { return true }

func (wholeSource) Open(_ ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	node, at := newBlock(Phrase), 0
	for line := range strings.Lines(trimEnd(stateOf(pc).source)) {
		if words := strings.TrimLeft(line, " \t\n"); words != "" {
			node.AppendSource(text.NewSegment(at+len(line)-len(words), at+len(line)))
		}
		at += len(line)
	}
	checkTextSize(node.Source())
	reader.Advance(len(reader.Source()))
	return node, parser.NoChildren
}
