package diffview

import (
	"html"
	"slices"

	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/panel/page"
)

// row is a part that waits to be drawn, until it is known whether it will be folded.
type row struct {
	Part
	Extras
	heading string // its words, if it is one
	long    bool   // too long to show only as context
	draw    func()
}

// signs say in a symbol and in a word what the colours say.
var signs = map[blocks.Op]struct{ symbol, word string }{
	blocks.Added: {"+", "Added"}, blocks.Removed: {"−", "Removed"}, blocks.Changed: {"±", "Changed"}, blocks.Moved: {"↕", "Moved"},
}

func (d *drawing) newRow(part Part, draw func()) row {
	r := row{Part: part, draw: draw}
	if d.Extras != nil {
		r.Extras = d.Extras(part)
	}
	return r
}

func (r row) quiet() bool { return r.Op == blocks.Same && r.Below == "" }

func (d *drawing) row(r row) {
	d.write(`<div class="diff-row is-`, string(r.Op), `" data-part="`, string(r.Kind), ":", html.EscapeString(r.ID), `">`)
	if sign, changed := signs[r.Op]; changed {
		d.write(`<span class="diff-sign" role="img" aria-label="`, sign.word, `" title="`, sign.word, `">`, sign.symbol, "</span>")
	}
	d.write(`<div class="diff-content">`)
	r.draw()
	d.write("</div>", when(r.Controls != "", `<div class="diff-controls">`+string(r.Controls)+"</div>"),
		when(r.Below != "", `<div class="diff-below">`+string(r.Below)+"</div>"), "</div>\n")
}

// folded draws rows, and folds each stretch that is more than context rows away from a change.
func (d *drawing) folded(rows []row, noun string, context int) {
	for start := 0; start < len(rows); {
		end := start
		for end < len(rows) && foldable(rows, end, context) {
			end++
		}
		// A fold takes as much room as the one paragraph that it would hide.
		if end == start || end-start <= context && !rows[start].long {
			d.row(rows[start])
			start++
			continue
		}
		d.write(`<details class="diff-fold" data-fold="`, html.EscapeString(rows[start].ID), `"><summary>`, page.Count(end-start, "unchanged "+noun))
		if heading := headingAbove(rows, start, end); heading != "" {
			d.write(`<span>Continues under “<bdi>`, html.EscapeString(heading), "</bdi>”</span>")
		}
		d.write("</summary>")
		for _, r := range rows[start:end] {
			d.row(r)
		}
		d.write("</details>\n")
		start = end
	}
}

func foldable(rows []row, at, context int) bool {
	if rows[at].long {
		context = 0
	}
	return !slices.ContainsFunc(rows[max(0, at-context):min(len(rows), at+context+1)], func(r row) bool { return !r.quiet() })
}

// headingAbove gives the heading of the row at end, when the fold from start would hide it.
func headingAbove(rows []row, start, end int) string {
	if end == len(rows) || rows[end].heading != "" {
		return ""
	}
	for _, r := range slices.Backward(rows[start:end]) {
		if r.heading != "" {
			return r.heading
		}
	}
	return ""
}
