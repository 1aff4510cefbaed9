package syntax

import (
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"
)

// paragraphSplitter takes a table from the end of a paragraph, and link definitions from its start.
type paragraphSplitter struct{}

func (paragraphSplitter) Transform(paragraph *ast.Paragraph, reader text.Reader, pc parser.Context) {
	s := stateOf(pc)
	lines := paragraph.Source()
	if header, align := s.findTable(lines); align != nil {
		table := s.newTable(lines[header:], align)
		paragraph.Parent().InsertAfter(paragraph, table)
		if header == 0 {
			table.SetBlankPreviousLines(paragraph.HasBlankPreviousLines())
			paragraph.Parent().RemoveChild(paragraph)
			return
		}
		lines = lines[:header]
		lines[header-1] = lines[header-1].TrimRightSpace(reader.Source())
		paragraph.SetSource(lines)
	}
	checkTextSize(lines)
	if all := s.source[lines[0].Start:lines[len(lines)-1].Stop]; all[0] == '[' && FootnoteLabel(all) == "" && strings.Contains(all, "]:") {
		parser.LinkReferenceParagraphTransformer.Transform(paragraph, reader, pc)
	}
}

// setextParser leaves the "---" under a table to be a divider.
type setextParser struct{ parser.BlockParser }

func (p setextParser) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	line, _ := restOfLine(reader, pc)
	if RunLength(line, line[0]) != len(line) {
		return nil, parser.NoChildren
	}
	if paragraph, open := pc.LastOpenedBlock().Node.(*ast.Paragraph); open && paragraph.Parent() == parent {
		if _, align := stateOf(pc).findTable(paragraph.Source()); align != nil && strings.HasPrefix(line, "---") {
			return nil, parser.NoChildren
		}
	}
	return p.BlockParser.Open(parent, reader, pc)
}

func (s *state) findTable(lines []text.Segment) (header int, align []string) {
	for i := 1; i < len(lines); i++ {
		if align = ColumnAlignment(s.source[lines[i].Start:lines[i].Stop]); align != nil {
			if len(splitRow(nil, s.source[lines[i-1].Start:lines[i-1].Stop], len(align))) == len(align) {
				return i - 1, align
			}
		}
	}
	return 0, nil
}

// ColumnAlignment reads the line under a table's header. It gives nil for any other line.
func ColumnAlignment(line string) []string {
	if strings.TrimLeft(line, "|-: \t\n") != "" || !strings.ContainsAny(line, "|:") {
		return nil
	}
	var align []string
	for _, span := range splitCells(nil, line, false) {
		cell, left := strings.CutPrefix(strings.TrimSpace(line[span.Start:span.Stop]), ":")
		cell, right := strings.CutSuffix(cell, ":")
		switch {
		case cell == "" || RunLength(cell, '-') != len(cell):
			return nil
		case left && right:
			align = append(align, "center")
		case left:
			align = append(align, "left")
		case right:
			align = append(align, "right")
		default:
			align = append(align, "")
		}
	}
	return align
}

func (s *state) newTable(lines []text.Segment, align []string) *Block {
	checkTextSize(lines)
	if s.cells += len(align) * (len(lines) - 1); s.cells > MaxCells {
		panic(Excess{CellLimit, lines[0].Start})
	}
	table := newBlock(Table)
	table.Align = align
	table.SetPos(lines[0].Start)
	var cells []text.Index
	for i, segment := range lines {
		if i == 1 {
			continue
		}
		line, row := s.source[segment.Start:segment.Stop], s.blocks.next()
		row.Role = Row
		row.Init(row)
		row.SetPos(segment.Start)
		if cells = splitRow(cells, line, len(align)); len(cells) > len(align) {
			cells[len(align)-1].Stop = cells[len(cells)-1].Stop
			cells, row.Surplus = cells[:len(align)], true
		}
		for _, cell := range cells {
			row.AppendChild(s.blocks.next().asPhrase(line[cell.Start:cell.Stop], segment.Start+cell.Start))
		}
		table.AppendChild(row)
	}
	return table
}

// splitRow finds a row's cells. Where there are too many, a "|" in code or in a formula does not end one.
func splitRow(buffer []text.Index, line string, columns int) []text.Index {
	cells := splitCells(buffer[:0], line, false)
	if len(cells) > columns {
		if spared := splitCells(nil, line, true); len(spared) >= columns {
			return spared
		}
	}
	return cells
}

func splitCells(cells []text.Index, line string, spareSpans bool) []text.Index {
	line = trimEnd(line)
	start := min(RunLength(line, '|'), 1)
	for i := start; i < len(line); i++ {
		switch c := line[i]; {
		case c == '|' && line[i-1] != '\\':
			cells, start = append(cells, text.NewIndex(start, i)), i+1
		case spareSpans && c == '`':
			i += strings.IndexByte(line[i+1:], '`') + 1
		case spareSpans && c == '$' && ByteAt(line, i-1) != '\\':
			if length := DollarEnd(line[i+1:]); length > 0 && IsDollarMath(line[i+1:i+1+length], ByteAt(line, i+length+2)) {
				i += length + 1
			}
		}
	}
	if start < len(line) {
		cells = append(cells, text.NewIndex(start, len(line)))
	}
	return cells
}
