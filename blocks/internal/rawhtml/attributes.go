package rawhtml

import (
	"regexp"
	"strings"
	"sync"

	"github.com/microcosm-cc/bluemonday"
	"golang.org/x/net/html"
)

// policy lists all that may be read from a tag. Link targets are judged later, by the same rule as Markdown's.
var policy = sync.OnceValue(func() *bluemonday.Policy {
	p := bluemonday.NewPolicy()
	p.AllowAttrs("href").OnElements("a")
	p.AllowAttrs("src", "alt", "data-equation-content").OnElements("img")
	p.AllowAttrs("src").OnElements("iframe", "video", "audio")
	p.AllowAttrs("type", "checked").OnElements("input")
	p.AllowAttrs("start").Matching(bluemonday.Integer).OnElements("ol")
	p.AllowAttrs("colspan", "rowspan").Matching(bluemonday.Integer).OnElements("td", "th")
	p.AllowAttrs("align").Matching(bluemonday.CellAlign).OnElements("td", "th")
	p.AllowAttrs("class", "title", "label", "caption", "file-name").Globally()
	p.AllowNoAttrs().OnElementsMatching(regexp.MustCompile(``))
	return p
})

// Attribute gives the value of a start tag's attribute, if the sanitiser lets it through.
func (t *Token) Attribute(name string) (value string, ok bool) {
	if t.sanitized == "" {
		if !strings.Contains(strings.ToLower(t.Text), name) {
			return "", false
		}
		// A component is not HTML, and only words are taken from it, so it needs the sanitiser only to even out its quotes.
		if t.sanitized = t.Text; t.Class != Unknown || strings.Contains(t.Text, "='") {
			t.sanitized = policy().Sanitize(t.Text) + " "
		}
	}
	// The sanitiser writes each attribute as ` key="value"`, with any quote in the value escaped.
	for rest := t.sanitized; rest != ""; {
		key, after, found := strings.Cut(rest, `="`)
		if value, rest, _ = strings.Cut(after, `"`); found && key[strings.LastIndexAny(key, " \t\n")+1:] == name {
			return html.UnescapeString(value), true
		}
	}
	return "", false
}

// Value gives an attribute's value, or "" where there is none.
func (t *Token) Value(name string) string {
	value, _ := t.Attribute(name)
	return value
}
