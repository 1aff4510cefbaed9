package render

import (
	"cmp"
	"strconv"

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
