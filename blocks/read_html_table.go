package blocks

import (
	"slices"
	"strings"

	"github.com/lectern/lectern/blocks/internal/rawhtml"
	"github.com/lectern/lectern/blocks/internal/syntax"
)

// An HTML table's rows and cells are blocks until the table ends.
const (
	htmlRow  Type = "tr" // Blocks (cells, and whatever stood between them)
	htmlCell Type = "td" // Level is its colspan, Start its rowspan, Kind its alignment; Blocks
)

func (b *builder) startTablePart(t *rawhtml.Token) {
	if t.Name == "table" {
		b.open(Block{Type: Table}, "table")
		return
	}
	if t.Name == "tr" || !b.returnTo("tr") {
		if !b.returnTo("table") {
			return
		}
		b.open(Block{Type: htmlRow}, "tr")
	}
	if t.Name != "tr" {
		span := func(attribute string) int { return min(max(number(t, attribute, 1), 1), syntax.MaxCells) }
		b.open(Block{Type: htmlCell, Level: span("colspan"), Start: span("rowspan"), Kind: strings.ToLower(t.Value("align"))}, "td")
	}
}

// finishTable adds an HTML table. A caption, and anything else outside the cells, goes before it.
func (b *builder) finishTable(children []Block) {
	var rows [][]Block
	textOnly := true
	for _, child := range children {
		if child.Type != htmlRow {
			b.add(child)
			continue
		}
		cells := slices.DeleteFunc(child.Blocks, func(cell Block) bool {
			if cell.Type != htmlCell {
				b.add(cell)
				return true
			}
			textOnly = textOnly && isTextOnly(&Block{Type: Quote, Blocks: cell.Blocks})
			return false
		})
		if len(cells) > 0 {
			rows = append(rows, cells)
		}
	}
	if textOnly {
		b.addGrid(rows)
		return
	}
	b.note(NoteTableReshaped, "A table's cells held code, media or other blocks, so they now follow one another.")
	for _, row := range rows {
		for _, cell := range row {
			b.addAll(cell.Blocks)
		}
	}
}

// addGrid adds a table in which a cell that spans rows or columns is followed by empty ones.
func (b *builder) addGrid(rows [][]Block) {
	var align []string
	var freeFrom []int // for each column, the first row that no cell above reaches into
	grid := make([][]Text, len(rows))
	for y, row := range rows {
		for _, cell := range row {
			for len(grid[y]) < len(freeFrom) && freeFrom[len(grid[y])] > y {
				grid[y] = append(grid[y], nil)
			}
			if b.cells+(len(grid[y])+cell.Level)*len(rows) > syntax.MaxCells {
				b.refuse(syntax.CellLimit)
			}
			if cell.Level > 1 || cell.Start > 1 {
				b.note(NoteTableReshaped, "A table's merged cells were split, and their text stands in the first of each.")
			}
			text, _ := b.flatten(cell.Blocks)
			for range cell.Level {
				if len(grid[y]) == len(freeFrom) {
					freeFrom, align = append(freeFrom, 0), append(align, columnAlignment(cell.Kind))
				}
				freeFrom[len(grid[y])] = y + cell.Start
				grid[y], text = append(grid[y], text), nil
			}
		}
	}
	b.addTable(align, grid)
}

func columnAlignment(name string) string {
	if name == "left" || name == "center" || name == "right" {
		return name
	}
	return ""
}
