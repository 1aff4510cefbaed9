package blocks

import (
	"strings"

	"github.com/lectern/lectern/blocks/internal/syntax"
)

func (b *builder) readTable(table *syntax.Block) {
	if b.holdsDetails(table) {
		b.readTableAsHTML(table)
		return
	}
	columns := len(table.Align)
	rows := make([][]Text, 0, table.ChildCount())
	cells := make([]Text, columns*cap(rows))
	for node := table.FirstChild(); node != nil; node = node.NextSibling() {
		row := cells[:0:columns]
		if b.at = node.Pos(); node.(*syntax.Block).Surplus {
			b.note(NoteTableReshaped, `A row had more cells than the header, so the rest joined its last cell. Write "\|" for a "|" in a cell.`)
		}
		for cell := node.FirstChild(); cell != nil; cell = cell.NextSibling() {
			row = append(row, b.readPhrase(cell, false))
		}
		rows, cells = append(rows, row), cells[columns:]
	}
	b.at = table.Pos()
	b.addTable(table.Align, rows)
}

func (b *builder) holdsDetails(table *syntax.Block) bool {
	last, _, _ := strings.Cut(b.source[table.LastChild().Pos():], "\n")
	return strings.Contains(b.source[table.Pos():table.LastChild().Pos()+len(last)], "</details>")
}

// readTableAsHTML lets cells hold blocks for a while, so that an answer in one stays hidden.
func (b *builder) readTableAsHTML(table *syntax.Block) {
	depth := b.open(Block{Type: Table}, "table")
	for row := range table.Children() {
		b.startTablePart("tr", Block{})
		for cell, column := row.FirstChild(), 0; cell != nil; cell, column = cell.NextSibling(), column+1 {
			b.startTablePart("td", Block{Level: 1, Start: 1, Kind: table.Align[column]})
			b.readInlines(cell)
		}
	}
	b.closeDownTo(depth)
}
