package render

import (
	"cmp"
	"slices"
	"strconv"
	"unicode"
	"unicode/utf8"

	"github.com/lectern/lectern/blocks"
)

func (r *renderer) list(was, b *blocks.Block) {
	tag := "ul"
	if b.Ordered {
		tag = "ol"
	}
	r.open(tag, "start", when(b.Ordered && b.Start != 1, strconv.Itoa(b.Start)))
	r.write("\n")
	r.children(was, b, !b.Loose)
	r.write("</", tag, ">\n")
}

// item draws what stands inside the <li>.
func (r *renderer) item(was, b *blocks.Block, tight bool) {
	switch done := b.Task == "done"; {
	case b.Task == "":
	case r.options.Portable:
		r.lead = cmp.Or(when(done, "☑ "), "☐ ")
	case done:
		r.lead = `<input type="checkbox" disabled checked aria-label="Done"> `
	default:
		r.lead = `<input type="checkbox" disabled aria-label="Not done"> `
	}
	r.children(was, b, tight)
}

func (r *renderer) callout(was, b *blocks.Block) {
	if r.options.Portable {
		r.open("blockquote")
		r.write("<p><strong>")
	} else {
		styled := slices.Contains([]string{"tip", "important", "warning", "caution"}, b.Kind)
		r.open("div", "class", "callout callout-"+cmp.Or(when(styled, b.Kind), "note"), "role", "note")
		r.open("p", "class", "callout-title")
	}
	r.text(titleOr(was, cmp.Or(was.Kind, "note")), titleOr(b, cmp.Or(b.Kind, "note")))
	r.write(when(r.options.Portable, "</strong>"), "</p>\n")
	r.children(was, b, false)
	r.write(cmp.Or(when(r.options.Portable, "</blockquote>\n"), "</div>\n"))
}

func (r *renderer) details(was, b *blocks.Block) {
	r.open("details", "open", when(r.reviewing, "open"))
	r.write("<summary>")
	r.text(titleOr(was, "details"), titleOr(b, "details"))
	r.write("</summary>\n")
	r.children(was, b, false)
	r.write("</details>\n")
}

func titleOr(b *blocks.Block, name string) blocks.Text {
	if len(b.Text) > 0 {
		return b.Text
	}
	if name == "callout" { // a name for the container, which tells a reader nothing
		name = "note"
	}
	first, size := utf8.DecodeRuneInString(name)
	return blocks.Text{{Text: string(unicode.ToTitle(first)) + name[size:]}}
}
