package quiz

import (
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

var shortAnswer = kind{
	fields: []string{"accepted", "case_sensitive"},
	keyHow: `list the right answers in "accepted"`,
	check:  func(q *Question, r *report) { checkAccepted(r, "accepted", q.Accepted) },
	show:   func(*Question, shuffler, *Shown) {},
	grade: func(q *Question, _ *Shown, a Answer, o *Outcome) share {
		o.Right.Text = first(q.Accepted)
		return allOrNothing(q.accepts(q.Accepted, a.Text))
	},
	key:  func(q *Question) []string { return []string{q.acceptedKey(q.Accepted)} },
	list: func(q *Question) []string { return []string{"Accepted: " + quoteAll(q.Accepted)} },
}

func checkAccepted(r *report, path string, accepted []string) {
	r.count(path, len(accepted), 1, maxListed)
	for i, text := range accepted {
		r.filled(index(path, i), text)
	}
}

func (q *Question) accepts(accepted []string, typed string) bool {
	typed = matchForm(typed, q.CaseSensitive)
	return slices.ContainsFunc(accepted, func(text string) bool { return matchForm(text, q.CaseSensitive) == typed })
}

func (q *Question) acceptedKey(accepted []string) string {
	forms := make([]string, len(accepted))
	for i, text := range accepted {
		forms[i] = matchForm(text, q.CaseSensitive)
	}
	slices.Sort(forms)
	return strconv.FormatBool(q.CaseSensitive) + quoteAll(slices.Compact(forms))
}

// matchForm is the form in which two typed texts are compared.
func matchForm(text string, caseSensitive bool) string {
	text = norm.NFC.String(collapseSpaces(text))
	if caseSensitive {
		return text
	}
	return norm.NFC.String(cases.Fold().String(text)) // folding can undo a composition
}

func collapseSpaces(text string) string { return strings.Join(strings.Fields(text), " ") }

func first(texts []string) string {
	if len(texts) == 0 {
		return ""
	}
	return texts[0]
}

func quoteAll(texts []string) string { return `"` + strings.Join(texts, `", "`) + `"` }
