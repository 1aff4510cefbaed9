package syntax

import (
	"slices"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"
)

// arenas holds the commonest nodes, whose memory serves one parse after another.
type arenas struct {
	texts      arena[ast.Text]
	codes      arena[Code]
	paragraphs arena[ast.Paragraph]
	delimiters arena[parser.Delimiter]
	blocks     arena[Block]
	lines      []text.Segment // of each paragraph in turn
}

func (a *arenas) reset() {
	a.texts.reset()
	a.codes.reset()
	a.paragraphs.reset()
	a.delimiters.reset()
	a.blocks.reset()
	a.lines = a.lines[:0]
}

const arenaChunk, chunksKept = 32, 64

type arena[T any] struct {
	chunks []*[arenaChunk]T
	used   int
}

// next gives a zero node.
func (a *arena[T]) next() *T {
	if a.used == len(a.chunks)*arenaChunk {
		a.chunks = append(a.chunks, new([arenaChunk]T))
	}
	a.used++
	return &a.chunks[(a.used-1)/arenaChunk][(a.used-1)%arenaChunk]
}

// reset keeps nothing that points into a finished tree, so that the tree and its source can be collected.
func (a *arena[T]) reset() {
	if len(a.chunks) > chunksKept {
		a.chunks = nil
	}
	for i := 0; i < len(a.chunks) && i*arenaChunk < a.used; i++ {
		clear(a.chunks[i][:])
	}
	a.used = 0
}

func (s *state) newText(start, stop int) *ast.Text {
	node := s.texts.next()
	node.Value = text.NewSingleLineValueFromIndex(text.NewIndex(start, stop), decoder)
	return node
}

// paragraphParser is goldmark's, with its nodes and their lines in the arena.
type paragraphParser struct{ parser.BlockParser }

func (p paragraphParser) Open(_ ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	if line, _ := restOfLine(reader, pc); line == "" {
		return nil, parser.NoChildren
	}
	node := stateOf(pc).paragraphs.next()
	node.Init(node)
	p.Continue(node, reader, pc)
	return node, parser.NoChildren
}

func (paragraphParser) Continue(node ast.Node, reader text.Reader, pc parser.Context) parser.State {
	s, paragraph := stateOf(pc), node.(*ast.Paragraph)
	_, line := reader.Position()
	for line.Start < line.Stop && isSpace(s.source[line.Start]) {
		line.Start++
	}
	if line.Start >= line.Stop {
		return parser.Close
	}
	first := len(s.lines) - len(paragraph.Source())
	s.lines = append(s.lines, text.NewSegment(line.Start, line.Stop))
	for line.Stop < len(s.source) && beginsNoBlock(s.source[line.Stop:]) { // which continues a paragraph at any depth
		reader.AdvanceLine()
		_, line = reader.Position()
		s.lines = append(s.lines, line)
	}
	paragraph.SetSource(slices.Clip(s.lines[first:]))
	reader.AdvanceToEOL()
	return parser.Continue | parser.NoChildren
}
