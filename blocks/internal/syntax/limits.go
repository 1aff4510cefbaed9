package syntax

import (
	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"
)

// The limits that keep goldmark's work in step with its input.
const (
	MaxNesting   = 32
	MaxTextBytes = 32 << 10
	MaxCells     = 50_000
)

// The limits, in words.
const (
	NestingLimit = "32 blocks inside one another"
	TextLimit    = "32 KB in one paragraph, heading or table"
	CellLimit    = "50,000 table cells"
)

// Excess is a limit that was passed at an offset. It travels as a panic, because goldmark has no other way to stop.
type Excess struct {
	Limit string
	At    int
}

func checkTextSize(lines []text.Segment) {
	size := 0
	for _, line := range lines {
		size += line.Stop - line.Start
	}
	if size > MaxTextBytes {
		panic(Excess{TextLimit, lines[0].Start})
	}
}

// nesting holds a parser of containers to MaxNesting.
type nesting struct{ parser.BlockParser }

func (p nesting) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	_, position := reader.Position()
	node, next := p.BlockParser.Open(parent, reader, pc)
	if block, ours := node.(*Block); node == nil || ours && block.Role == Fence {
		return node, next
	}
	for depth := 0; parent != nil; parent = parent.Parent() {
		if depth++; depth > MaxNesting {
			panic(Excess{NestingLimit, position.Start})
		}
	}
	return node, next
}

// headingParser holds a heading to MaxTextBytes.
type headingParser struct{ parser.BlockParser }

func (p headingParser) Close(node ast.Node, reader text.Reader, pc parser.Context) {
	p.BlockParser.Close(node, reader, pc)
	checkTextSize(node.(*ast.Heading).Source())
}

// codeSpanParser looks only once in each block for a run of backticks that is not there.
type codeSpanParser struct{ parser.InlineParser }

func (p codeSpanParser) Parse(parent ast.Node, reader text.Reader, pc parser.Context) ast.Node {
	s := stateOf(pc)
	if code := s.simpleCode(reader); code != nil {
		return code
	}
	_, position := reader.Position()
	length := RunLength(s.source[position.Start:position.Stop], '`')
	if s.unclosed[length] {
		return takeText(reader, pc, length)
	}
	node := p.InlineParser.Parse(parent, reader, pc)
	if node.Kind() == ast.KindText {
		if s.unclosed == nil {
			s.unclosed = map[int]bool{}
		}
		s.unclosed[length] = true
	}
	return node
}

func (codeSpanParser) CloseBlock(_ ast.Node, _ text.Reader, pc parser.Context) {
	stateOf(pc).unclosed = nil
}

// takeText consumes bytes that turned out to be no markup.
func takeText(reader text.Reader, pc parser.Context, length int) ast.Node {
	_, position := reader.Position()
	reader.Advance(length)
	return stateOf(pc).newText(position.Start, position.Start+length)
}

// labelReader gives goldmark's link parser the text between two brackets without a search of the block's lines.
type labelReader struct {
	text.Reader
	lines []text.Segment
}

func (r *labelReader) ValueBetween(start, stop int) text.MultiLineValue {
	const longestLabel = 999
	if stop-start > longestLabel {
		return text.MultiLineValue{}
	}
	last, _ := r.Position()
	last = min(last, len(r.lines)-1)
	first := last
	for first > 0 && r.lines[first].Start > start {
		first--
	}
	if first == last {
		return text.NewMultiLineValueFromIndex(text.NewIndex(start, stop), r.Decoder())
	}
	indices := make([]text.Index, 0, last-first+1)
	for _, line := range r.lines[first : last+1] {
		if line.Start < stop {
			indices = append(indices, text.NewIndex(max(line.Start, start), min(line.Stop, stop)))
		}
	}
	return text.NewMultiLineValueFromIndices(indices, r.Decoder())
}
