package page

import (
	"html/template"
	"regexp"
	"slices"
	"strings"
)

// Sought is the words of a search, to be found again in its results. The zero value has none.
type Sought struct{ pattern *regexp.Regexp }

// Seek takes a query that the search accepted. Of two words that start alike, the longer is marked.
func Seek(query string) Sought {
	words := strings.Fields(regexp.QuoteMeta(query))
	if len(words) == 0 {
		return Sought{}
	}
	slices.SortFunc(words, func(a, b string) int { return len(b) - len(a) })
	pattern, _ := regexp.Compile("(?i)" + strings.Join(words, "|")) // at worst nothing is marked
	return Sought{pattern}
}

// In reports whether text holds one of the words.
func (s Sought) In(text string) bool { return s.pattern != nil && s.pattern.MatchString(text) }

// Mark escapes text and marks the words in it.
func (s Sought) Mark(text string) template.HTML {
	var html strings.Builder
	done := 0
	if s.pattern != nil {
		for _, found := range s.pattern.FindAllStringIndex(text, -1) {
			html.WriteString(template.HTMLEscapeString(text[done:found[0]]) + "<mark>" + template.HTMLEscapeString(text[found[0]:found[1]]) + "</mark>")
			done = found[1]
		}
	}
	return template.HTML(html.String() + template.HTMLEscapeString(text[done:]))
}
