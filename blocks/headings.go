package blocks

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"
)

// HeadingRef says where a heading is and how to link to it.
type HeadingRef struct {
	Index  int  // of the top-level block that is or holds the heading
	Nested bool // the heading is inside that block
	Level  int
	Text   string
	Anchor string // unique in the document, and never empty
}

// Headings lists every heading in reading order. As on GitHub, a repeated anchor gets -1, -2 and so on.
func (d Document) Headings() []HeadingRef {
	var refs []HeadingRef
	repeats := map[string]int{}
	for i := range d {
		for b := range d[i : i+1].All() {
			if b.Type != Heading {
				continue
			}
			text := b.Text.Plain()
			stem := cmp.Or(Anchor(text), "section")
			anchor := stem
			for repeats[anchor] > 0 {
				anchor = stem + "-" + strconv.Itoa(repeats[stem])
				repeats[stem]++
			}
			repeats[anchor] = 1
			refs = append(refs, HeadingRef{Index: i, Nested: b != &d[i], Level: b.Level, Text: text, Anchor: anchor})
		}
	}
	return refs
}

// Anchor turns a heading's text into a link fragment by GitHub's rules: lower case, a hyphen for each space,
// and no punctuation or symbols but hyphens and underscores.
func Anchor(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == ' ' || r == '\n' || r == '-':
			return '-'
		case unicode.IsLetter(r) || unicode.In(r, unicode.Nd, unicode.Nl, unicode.M, unicode.Pc):
			return unicode.ToLower(r)
		default:
			return -1
		}
	}, text)
}
