package render

import (
	"cmp"
	"slices"
	"strconv"
	"unicode"
	"unicode/utf8"

	"github.com/lectern/lectern/blocks"
)

// block draws b, marking how it differs from was, which has the same type. A tight paragraph gets no element.
func (r *renderer) block(was, b *blocks.Block, tight bool) {
	if b.Type != blocks.Paragraph {
		r.writeLead()
	}
	switch b.Type {
	case blocks.Paragraph:
		r.paragraph(was, b, tight)
	case blocks.Heading:
		r.heading(was, b)
	case blocks.List:
		r.list(was, b)
	case blocks.Item:
		r.item(was, b, tight)
	case blocks.Quote:
		r.open("blockquote")
		r.write("\n")
		r.children(was, b, false)
		r.write("</blockquote>\n")
	case blocks.Callout:
		r.callout(was, b)
	case blocks.Details:
		r.details(was, b)
	case blocks.Code:
		r.code(was, b)
	case blocks.Diagram:
		r.diagram(was, b)
	case blocks.Math:
		r.math(was, b)
	case blocks.Table:
		r.table(was, b)
	case blocks.Divider:
		r.open("hr")
		r.write("\n")
	case blocks.Footnote:
		r.footnote(was, b)
	case blocks.Media:
		r.media(was, b)
	}
}

func (r *renderer) children(was, b *blocks.Block, tight bool) {
	if was != b {
		for _, c := range blocks.Diff(was.Blocks, b.Blocks) {
			r.child(c, tight)
		}
	} else {
		for i := range b.Blocks {
			followsParagraph := i > 0 && b.Blocks[i-1].Type == blocks.Paragraph && b.Blocks[i].Type == blocks.Paragraph
			r.child(unchanged(&b.Blocks[i]), tight && !followsParagraph)
		}
	}
	r.writeLead()
}

// child also says that a block moved, which at the top level is the page's to say.
func (r *renderer) child(c blocks.Change, tight bool) {
	b := cmp.Or(c.After, c.Before)
	if b.Type == blocks.Item {
		r.open("li", "class", when(b.Task != "", "task"))
		defer r.write("</li>\n")
	}
	if c.Op == blocks.Moved {
		r.note("Moved")
	}
	r.change(c, tight)
}

func (r *renderer) writeLead() {
	r.write(r.lead)
	r.lead = ""
}

func (r *renderer) paragraph(was, b *blocks.Block, tight bool) {
	if !tight {
		r.open("p")
	}
	r.writeLead()
	r.text(was.Text, b.Text)
	r.write(when(!tight, "</p>\n"))
}

func (r *renderer) heading(was, b *blocks.Block) {
	tag := "h" + strconv.Itoa(min(max(b.Level, 1), 6))
	anchor := r.targets.nextAnchor()
	r.open(tag, "id", when(anchor != "", r.options.HeadingID(anchor)))
	if anchor != "" {
		// Browsers follow a fragment to a link's name, but unlike an id it never becomes a global.
		r.open("a", "name", anchor)
		r.write("</a>")
	}
	r.text(was.Text, b.Text)
	r.write("</", tag, ">\n")
}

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
	first, size := utf8.DecodeRuneInString(name)
	return blocks.Text{{Text: string(unicode.ToTitle(first)) + name[size:]}}
}
