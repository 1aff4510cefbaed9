package blocks

import (
	"strings"
	"unicode/utf8"

	"github.com/yuin/goldmark/v2/parser"

	"github.com/lectern/lectern/blocks/internal/syntax"
)

// target ends a link.
func (w *inlineWriter) target(link *Link) {
	w.out = append(w.out, "]("...)
	if isPlainTarget(link.Href) && (link.Href != "" || link.Title == "") {
		w.out = appendEscaped(w.out, link.Href, "")
	} else {
		w.out = append(appendEscaped(append(w.out, '<'), link.Href, "<>"), '>')
	}
	if link.Title != "" {
		w.out = appendQuoted(append(w.out, ' '), link.Title)
	}
	w.out = append(w.out, ')')
}

// isPlainTarget reports whether a target can do without angle brackets.
func isPlainTarget(href string) bool {
	const deepest = 16
	depth := 0
	for i := range len(href) {
		switch href[i] {
		case ' ', '<':
			return false
		case '(':
			depth++
		case ')':
			depth--
		}
		if depth < 0 || depth > deepest {
			return false
		}
	}
	return depth == 0
}

// addressForm gives the address that a run is, if it is a whole link that shows just its own target.
func (w *inlineWriter) addressForm(i int) string {
	run := &w.text[i]
	if run.Link == nil || run.Link.Title != "" || !run.isProse() || !strings.HasSuffix(run.Link.Href, run.Text) ||
		i > 0 && sameLink(w.text[i-1].Link, run.Link) || i+1 < len(w.text) && sameLink(w.text[i+1].Link, run.Link) {
		return ""
	}
	if w.canStandBare(i) {
		return run.Text
	}
	bracketed := []byte(run.Text + ">")
	if strings.ContainsAny(run.Text, "|`$[]") || run.Link.Href == run.Text && parser.ScanURL(bracketed) != len(run.Text) ||
		run.Link.Href != run.Text && (run.Link.Href != "mailto:"+run.Text || parser.ScanEmail(bracketed) != len(run.Text)) {
		return ""
	}
	return "<" + run.Text + ">"
}

// canStandBare reports whether a run's words, written between its neighbours, would be read as its link.
func (w *inlineWriter) canStandBare(i int) bool {
	run := &w.text[i]
	if run.Marks != 0 || w.brackets > 0 || strings.ContainsAny(run.Text, "$") {
		return false
	}
	if before := w.lastByte(); !isBlank(before) && before != '(' && before < utf8.RuneSelf {
		return false
	}
	tail := ""
	if i+1 < len(w.text) {
		next := &w.text[i+1]
		rest := strings.TrimLeft(next.Text, ".,;:!?)")
		stop, _ := utf8.DecodeRuneInString(rest)
		if !next.isProse() || next.Marks != 0 || next.Link != nil || rest == "" && i+2 < len(w.text) || rest != "" && !syntax.EndsAddress(stop) {
			return false
		}
		tail = next.Text[:len(next.Text)-len(rest)]
	}
	at := strings.IndexAny(run.Text, ":@")
	if strings.HasPrefix(run.Text, "www.") {
		at = len("www")
	}
	if at < 0 || strings.Contains(run.Text[:at], "_") || strings.Contains(run.Text[:at], "www.") {
		return false
	}
	start, end, target := syntax.FindAddress(run.Text+tail, at)
	return start == 0 && end == len(run.Text) && target == run.Link.Href
}
