package render

import (
	"slices"

	"github.com/lectern/lectern/blocks"
)

// column is a column's place in the earlier and the later version of a table, or absent.
type column struct {
	before, after int
	align         string
}

const absent = -1

func (r *renderer) table(was, b *blocks.Block) {
	if !r.options.Portable {
		r.open("div", "class", "table", "tabindex", "0")
	}
	r.open("table", "border", when(r.options.Portable, "1"), "cellpadding", when(r.options.Portable, "6"))
	if len(b.Rows) > 0 {
		columns := columnsOf(was, b)
		r.write("\n<thead>\n")
		r.row(blocks.Same, "th", columns, was.Rows[0], b.Rows[0])
		r.write("</thead>\n")
		if len(was.Rows) > 1 || len(b.Rows) > 1 {
			r.write("<tbody>\n")
			r.bodyRows(columns, was, b)
			r.write("</tbody>\n")
		}
	}
	r.write("</table>", when(!r.options.Portable, "</div>"), "\n")
}

func (r *renderer) bodyRows(columns []column, was, b *blocks.Block) {
	if was == b {
		for _, row := range b.Rows[1:] {
			r.row(blocks.Same, "td", columns, row, row)
		}
		return
	}
	cells := func(row *blocks.Block) []blocks.Text {
		if row == nil {
			return nil
		}
		return row.Rows[0]
	}
	for _, c := range blocks.DiffRows(was.Rows[1:], b.Rows[1:]) {
		r.row(c.Op, "td", columns, cells(c.Before), cells(c.After))
	}
}

func (r *renderer) row(op blocks.Op, tag string, columns []column, was, cells []blocks.Text) {
	cell := func(row []blocks.Text, at int) blocks.Text {
		if at == absent || at >= len(row) {
			return nil
		}
		return row[at]
	}
	r.open("tr", "class", when(op != blocks.Same && op != blocks.Changed, "diff-"+string(op)))
	for i, c := range columns {
		r.open(tag, "scope", when(tag == "th", "col"),
			"class", when(c.align != "", "align-"+c.align), "align", when(r.options.Portable, c.align))
		r.text(cell(was, c.before), cell(cells, c.after))
		if i == 0 && op == blocks.Moved {
			r.note("Moved")
		}
		r.write("</", tag, ">")
	}
	r.write("</tr>\n")
}

// columnsOf lists the columns of both versions, which it follows by their headers.
func columnsOf(was, b *blocks.Block) []column {
	columns := make([]column, 0, len(b.Rows[0]))
	add := func(before, after int) {
		c := column{before: before, after: after}
		if after != absent && after < len(b.Align) && slices.Contains([]string{"left", "center", "right"}, b.Align[after]) {
			c.align = b.Align[after]
		}
		columns = append(columns, c)
	}
	if was == b {
		for i := range b.Rows[0] {
			add(i, i)
		}
		return columns
	}
	places := map[*blocks.Block]int{nil: absent}
	headers := func(table *blocks.Block) blocks.Document {
		titles := make(blocks.Document, len(table.Rows[0]))
		for i, title := range table.Rows[0] {
			titles[i] = blocks.Block{Type: blocks.Paragraph, Text: title}
			places[&titles[i]] = i
		}
		return titles
	}
	for _, c := range blocks.Diff(headers(was), headers(b)) {
		if c.Op == blocks.Moved {
			add(places[c.Before], absent)
			c.Before = nil
		}
		add(places[c.Before], places[c.After])
	}
	return columns
}

// fitOneGrid reports whether two tables can be drawn as one. A tall one and a wide one would make a vast, empty grid.
func fitOneGrid(was, b *blocks.Block) bool {
	if len(was.Rows) == 0 || len(b.Rows) == 0 {
		return false
	}
	cells := len(was.Rows)*len(was.Rows[0]) + len(b.Rows)*len(b.Rows[0])
	return max(len(was.Rows), len(b.Rows))*max(len(was.Rows[0]), len(b.Rows[0])) <= 2*cells+100
}
