// Package search finds lessons that hold every word of a query, in any letter case and anywhere inside a word.
// Matching by substring is what lets it find Chinese, fmt.Println and C++ alike on both databases.
package search

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"github.com/lectern/lectern/internal/fault"
)

const (
	maxQueryLength = 200
	snippetBefore  = 50
	snippetAfter   = 110
)

var folder = cases.Fold()

// Fold gives the form in which texts that differ only in letter case or Unicode composition are equal.
func Fold(text string) string {
	return folder.String(norm.NFC.String(text))
}

// Query is the folded words to look for. The empty Query matches nothing.
type Query []string

// ParseQuery splits what someone typed into words.
func ParseQuery(typed string) (Query, error) {
	if utf8.RuneCountInString(typed) > maxQueryLength {
		return nil, fault.New(fault.Invalid, "A search is at most %d characters. Use a few distinctive words.", maxQueryLength)
	}
	return strings.Fields(Fold(typed)), nil
}

// Matches reports whether folded text holds every word.
func (q Query) Matches(folded string) bool {
	for _, word := range q {
		if !strings.Contains(folded, word) {
			return false
		}
	}
	return len(q) > 0
}

// Snippet is the text around the whole query or, failing that, its first word. folded is Fold(text).
func (q Query) Snippet(text, folded string) string {
	at := strings.Index(folded, strings.Join(q, " "))
	if at < 0 {
		at = max(0, strings.Index(folded, q[0]))
	}
	// Folding keeps lines but not offsets, so the place is found by line and then by character.
	line := text
	for range strings.Count(folded[:at], "\n") {
		_, line, _ = strings.Cut(line, "\n")
	}
	line, _, _ = strings.Cut(line, "\n")
	characters := []rune(line)
	column := min(len(characters), utf8.RuneCountInString(folded[strings.LastIndexByte(folded[:at], '\n')+1:at]))
	start, end := max(0, column-snippetBefore), min(len(characters), column+snippetAfter)
	snippet := strings.TrimSpace(string(characters[start:end]))
	if start > 0 {
		snippet = "…" + snippet
	}
	if end < len(characters) {
		snippet += "…"
	}
	return snippet
}
