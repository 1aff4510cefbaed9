package blocks

import (
	"strings"
	"unicode/utf8"

	"github.com/lectern/lectern/blocks/internal/syntax"
)

// hazards says which characters could pair up somewhere in a text. The others need no backslash.
type hazards struct {
	star, underscore, tilde, dollar, angle bool
	price                                  bool // its prose has a "$"
}

var special = func() (table [256]bool) {
	for _, c := range []byte("\\`*_~$<&[]!:.@^") {
		table[c] = true
	}
	return table
}()

func findHazards(t Text) (h hazards) {
	var seen hazards
	for i := range t {
		run := &t[i]
		h.star = h.star || run.Marks&(Bold|Italic) != 0
		h.tilde = h.tilde || run.Marks&Strike != 0
		h.dollar = h.dollar || run.Type == InlineMath || run.Link != nil && strings.Contains(run.Link.Href+run.Link.Title, "$")
		h.angle = h.angle || run.Link != nil || strings.IndexByte(run.Text, '>') >= 0
		for j := 0; j < len(run.Text) && run.isProse(); j++ {
			if !special[run.Text[j]] {
				continue
			}
			switch c := run.Text[j]; c {
			case '*':
				j += pairs(run.Text, j, &seen.star, &h.star)
			case '_':
				j += pairs(run.Text, j, &seen.underscore, &h.underscore)
			case '~':
				j += pairs(run.Text, j, &seen.tilde, &h.tilde)
			case '$':
				next := syntax.ByteAt(run.Text, j+1)
				h.dollar = h.dollar || next == '$' || next == 0 && i+1 < len(t) ||
					h.price && !isBlank(syntax.ByteAt(run.Text, j-1)) && !syntax.IsDigit(next)
				h.price = true
			}
		}
	}
	return h
}

// pairs looks at the stretch of delimiters at s[at], which is a hazard if it could close one that was seen to open.
// It gives how many more bytes the stretch has.
func pairs(s string, at int, opened, hazard *bool) int {
	length := syntax.RunLength(s[at:], s[at])
	opens, closes := mayFlank(s, at, length)
	*hazard = *hazard || *opened && closes || s[at] == '~' && length > 2
	*opened = *opened || opens
	return length - 1
}

// mayFlank is syntax.Flanks for a stretch in a run, at whose ends anything may stand.
func mayFlank(s string, at, length int) (opens, closes bool) {
	if at == 0 || at+length == len(s) {
		return true, true
	}
	before, _ := utf8.DecodeLastRuneInString(s[:at])
	after, _ := utf8.DecodeRuneInString(s[at+length:])
	if (before == '\n' || after == '\n') && length > 1 { // a backslash at the start of the line would split it
		return true, true
	}
	return syntax.Flanks(s[at], length, before, after)
}
