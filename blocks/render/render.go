// Package render turns blocks, and changes between blocks, into HTML that is safe to put in a page.
//
// The HTML has no scripts and no inline styles. Maths and diagrams stay as their source, for the page's scripts to
// draw. The package knows no course or route: Options says where links lead and where media are.
package render

import (
	"cmp"
	"html"
	"strings"

	"github.com/lectern/lectern/blocks"
)

// Media is what the renderer needs to know of a file, or of an embedded video.
type Media struct {
	URL, Name     string
	Width, Height int   // in pixels, or 0 if unknown
	Size          int64 // in bytes, or 0 if unknown
}

// Options adapts the HTML to where it is shown. The zero value is ready to use.
// Any URL that is not http, https, mailto, tel or relative is treated as missing.
type Options struct {
	// Link gives the target for a link as it was typed, or false to show only its words. If nil, targets stay as typed.
	// It is not asked about links to the document's own headings.
	Link func(href string) (target string, ok bool)

	// Media finds a media block's file. If it is nil or finds none, the block's alt text is shown.
	Media func(id string) (Media, bool)

	// Diagram gives a picture to show instead of a diagram's source.
	Diagram func(source string) (Media, bool)

	// BlockIDs puts data-block="id" on the element of each top-level block.
	BlockIDs bool

	// IDPrefix starts every id in the HTML, and is "h-" if empty. Give each document on a page its own.
	IDPrefix string

	// Portable makes HTML that needs none of our styles or scripts: it has no classes, its code is not highlighted,
	// and its maths stands between \( \) or \[ \].
	Portable bool
}

// HeadingID gives the id of the heading with this anchor. The prefix keeps an author from naming an element after one
// of the page's ids or globals. A link to the bare #anchor reaches the heading too.
func (o Options) HeadingID(anchor string) string { return cmp.Or(o.IDPrefix, "h-") + anchor }

// HTML renders a document.
func HTML(d blocks.Document, o Options) string {
	r := renderer{options: o}
	r.targets = findTargets(d)
	for i := range d {
		r.topLevel(unchanged(&d[i]))
	}
	return r.sanitized()
}

// renderer writes one piece of HTML. It draws every block as a change, which outside a diff is from the block to itself.
type renderer struct {
	options     Options
	out         strings.Builder
	targets     targets
	highlighter highlighter

	reviewing bool // a diff is being drawn
	whole     bool // and all of the present block is added or removed

	blockID string             // waits for the next element
	lead    string             // HTML that waits for the next paragraph
	runs    []blocks.RunChange // reused from text to text
}

func unchanged(b *blocks.Block) blocks.Change {
	return blocks.Change{Op: blocks.Same, Before: b, After: b}
}

func (r *renderer) topLevel(c blocks.Change) {
	if r.options.BlockIDs {
		r.blockID = cmp.Or(c.After, c.Before).ID
	}
	r.change(c, false)
}

func (r *renderer) write(markup ...string) {
	for _, piece := range markup {
		r.out.WriteString(piece)
	}
}

func (r *renderer) escape(text string) { r.out.WriteString(html.EscapeString(text)) }

// open writes a start tag. Attributes come as names and values, and one with an empty value is left out.
func (r *renderer) open(tag string, attributes ...string) {
	r.write("<", tag)
	for i := 0; i < len(attributes); i += 2 {
		name, value := attributes[i], attributes[i+1]
		if (value != "" || name == "alt") && (name != "class" || !r.options.Portable) {
			r.write(" ", name, `="`, html.EscapeString(value), `"`)
		}
	}
	if r.blockID != "" {
		r.write(` data-block="`, html.EscapeString(r.blockID), `"`)
		r.blockID = ""
	}
	r.write(">")
}

// when gives an attribute its value only if it applies.
func when(applies bool, value string) string {
	if applies {
		return value
	}
	return ""
}
