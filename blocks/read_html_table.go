package blocks

import (
	"fmt"
	"slices"

	"github.com/lectern/lectern/blocks/internal/syntax"
)

// An HTML table's rows and cells are blocks until the table ends.
const (
	htmlRow  Type = "tr" // Blocks (cells, and whatever stood between them)
	htmlCell Type = "td" // Level is its colspan, Start its rowspan, Kind its alignment; Blocks
)

// startTablePart opens a table, a row or the given cell, and whatever that needs around it.
func (b *builder) startTablePart(tag string, cell Block) {
	if tag == "table" {
		b.open(Block{Type: Table}, "table")
		return
	}
	if tag == "tr" || !b.returnTo("tr") {
		if !b.returnTo("table") {
			return
		}
		b.open(Block{Type: htmlRow}, "tr")
	}
	if cell.Type = htmlCell; tag != "tr" {
		b.open(cell, "td")
	}
}

// finishTable adds an HTML table. A caption, and anything else outside the cells, goes before it.
func (b *builder) finishTable(children []Block) {
	var rows [][]Block
	for _, child := range children {
		if child.Type != htmlRow {
			b.add(child)
			continue
		}
		cells := slices.DeleteFunc(child.Blocks, func(cell Block) bool {
			if cell.Type != htmlCell {
				b.add(cell)
			}
			return cell.Type != htmlCell
		})
		if len(cells) > 0 {
			rows = append(rows, cells)
		}
	}
	if !isLayout(rows) {
		below := takeFromCells(rows)
		if b.addGrid(rows); below != nil {
			b.note(NoteTableReshaped, "A cell cannot hold a picture or hidden content, so that now follows its table.")
			b.addAll(below)
		}
		return
	}
	b.note(NoteTableReshaped, "A table's cells held code or other blocks, so they now follow one another.")
	for _, row := range rows {
		for _, cell := range row {
			b.addAll(cell.Blocks)
		}
	}
}

// isLayout reports whether a table is better read as the blocks that its cells hold.
func isLayout(rows [][]Block) bool {
	for _, row := range rows {
		for _, cell := range row {
			for i := range cell.Blocks {
				if block := &cell.Blocks[i]; !isTextOnly(block) && (len(rows) == 1 || block.Type != Media && block.Type != Details) {
					return true
				}
			}
		}
	}
	return false
}

// takeFromCells takes out media and details blocks, and leaves their alt text or their summary.
func takeFromCells(rows [][]Block) (taken []Block) {
	for y, row := range rows {
		for _, cell := range row {
			for i, block := range cell.Blocks {
				switch block.Type {
				case Media:
					cell.Blocks[i] = Block{Type: Paragraph, Text: Text{{Text: block.Alt}}}
				case Details:
					block.Text = mergeRuns(tidySpace(slices.Concat(block.Text, Text{{Text: fmt.Sprintf(" (row %d)", y)}}), false))
					cell.Blocks[i] = Block{Type: Paragraph, Text: block.Text}
				default:
					continue
				}
				taken = append(taken, block)
			}
		}
	}
	return taken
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
