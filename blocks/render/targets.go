package render

import (
	"cmp"
	"html"
	"net/url"
	"strconv"
	"strings"

	"github.com/lectern/lectern/blocks"
)

// targets holds what can be linked to within a document. In a diff it is empty, and nothing gets an id.
type targets struct {
	headings  []blocks.HeadingRef // those not drawn yet
	anchors   map[string]bool
	footnotes map[string]*footnote // by label
}

type footnote struct {
	block    *blocks.Block
	number   string
	cited    bool // somewhere in the document
	citedYet bool // in what is drawn so far
}

func findTargets(d blocks.Document) targets {
	t := targets{headings: d.Headings(), anchors: map[string]bool{}, footnotes: map[string]*footnote{}}
	for _, heading := range t.headings {
		t.anchors[heading.Anchor] = true
	}
	for b := range d.All() {
		if b.Type == blocks.Footnote && t.footnotes[b.Label] == nil {
			t.footnotes[b.Label] = &footnote{block: b, number: strconv.Itoa(len(t.footnotes) + 1)}
		}
	}
	if len(t.footnotes) > 0 {
		t.findCitations(d)
	}
	return t
}

func (t *targets) findCitations(d blocks.Document) {
	for b := range d.All() {
		for text := range b.Texts() {
			for _, run := range text {
				if run.Type == blocks.FootnoteRef && t.footnotes[run.Text] != nil {
					t.footnotes[run.Text].cited = true
				}
			}
		}
	}
}

func (t *targets) nextAnchor() string {
	if len(t.headings) == 0 {
		return ""
	}
	anchor := t.headings[0].Anchor
	t.headings = t.headings[1:]
	return anchor
}

// linkTarget gives a link's href, or "" if it is to be shown as plain words.
func (r *renderer) linkTarget(href string) string {
	if fragment, inPage := strings.CutPrefix(href, "#"); inPage {
		if anchor, err := url.PathUnescape(fragment); err == nil && r.targets.anchors[strings.ToLower(anchor)] {
			return safeURL("#" + r.options.HeadingID(strings.ToLower(anchor)))
		}
	}
	if r.options.Link == nil {
		return safeURL(href)
	}
	target, ok := r.options.Link(href)
	return safeURL(when(ok, target))
}

// No heading's anchor has a colon, so these ids are free.
func (r *renderer) footnoteID(note *footnote) string { return r.options.HeadingID("fn:" + note.number) }
func (r *renderer) citationID(note *footnote) string {
	return r.options.HeadingID("ref:" + note.number)
}

func (r *renderer) footnote(was, b *blocks.Block) {
	id, label := "", html.EscapeString(b.Label)
	if note := r.targets.footnotes[b.Label]; note != nil && note.block == b {
		id, label = r.footnoteID(note), note.number
		if note.cited {
			label = `<a href="#` + html.EscapeString(r.citationID(note)) + `" aria-label="Back to reference ` + label + `">` + label + "</a>"
		}
	}
	r.open("div", "class", "footnote", "id", id)
	r.lead = "<sup>" + label + "</sup> "
	r.children(was, b, false)
	r.write("</div>\n")
}

func (r *renderer) citation(label string, inLink bool) {
	note := r.targets.footnotes[label]
	if note == nil {
		r.open("sup", "class", "footnote-ref")
		r.escape(cmp.Or(label, "?"))
		r.write("</sup>")
		return
	}
	r.open("sup", "class", "footnote-ref", "id", when(!note.citedYet, r.citationID(note)))
	note.citedYet = true
	if !inLink {
		r.open("a", "href", "#"+r.footnoteID(note), "aria-label", "Footnote "+note.number)
	}
	r.write(note.number, when(!inLink, "</a>"), "</sup>")
}
