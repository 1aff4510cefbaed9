package blocks

import (
	"bytes"
	"slices"

	"github.com/lectern/lectern/blocks/internal/syntax"
)

func (w *markdownWriter) table(b *Block) {
	for i := 0; i < len(b.Rows) && !w.full(); i++ {
		if i > 0 {
			w.newline()
		}
		start := len(w.out)
		for _, cell := range b.Rows[i] {
			w.write("| ")
			markdown := w.inline.render(cell, false)
			for pipe := bytes.IndexByte(markdown, '|'); pipe >= 0; pipe = bytes.IndexByte(markdown, '|') {
				w.out, markdown = append(append(w.out, markdown[:pipe]...), `\|`...), markdown[pipe+1:]
			}
			if w.out = append(w.out, markdown...); len(cell) > 0 {
				w.write(" ")
			}
		}
		if w.write("|"); i == 0 {
			if syntax.ColumnAlignment(string(w.out[start:])) != nil { // a header of dashes
				w.out = slices.Insert(w.out, start+len("| "), '\\')
			}
			w.newline()
			for _, align := range b.Align {
				w.write(alignmentRules[align])
			}
			w.write("|")
		}
	}
}

var alignmentRules = map[string]string{"": "| --- ", "left": "| :--- ", "center": "| :---: ", "right": "| ---: "}
