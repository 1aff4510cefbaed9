package render

import (
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/microcosm-cc/bluemonday"
)

var safeSchemes = []string{"http", "https", "mailto", "tel"}

// policy allows what the renderer writes and no more. It is the second defence: it should never find anything to remove.
var policy = sync.OnceValue(func() *bluemonday.Policy {
	p := bluemonday.NewPolicy()
	p.AllowURLSchemes(safeSchemes...)
	p.AllowRelativeURLs(true)
	p.AllowNoAttrs().OnElements(
		"p", "h1", "h2", "h3", "h4", "h5", "h6", "ul", "ol", "li", "blockquote", "div", "details", "summary", "pre", "hr",
		"table", "thead", "tbody", "tr", "th", "td", "figure", "figcaption",
		"em", "strong", "s", "sub", "sup", "kbd", "code", "span", "br", "ins", "del",
	)
	p.AllowAttrs("class", "data-block").Globally()
	p.AllowAttrs("id").OnElements("h1", "h2", "h3", "h4", "h5", "h6", "div", "sup")
	p.AllowAttrs("href", "title", "name", "download", "aria-label").OnElements("a")
	p.AllowAttrs("data-embed").Matching(regexp.MustCompile(`^https?://`)).OnElements("a")
	p.AllowAttrs("start").OnElements("ol")
	p.AllowAttrs("open").OnElements("details")
	p.AllowAttrs("role", "tabindex").OnElements("div")
	p.AllowAttrs("data-language", "tabindex").OnElements("pre")
	p.AllowAttrs("border", "cellpadding").OnElements("table")
	p.AllowAttrs("scope", "align").OnElements("th", "td")
	p.AllowAttrs("type").Matching(regexp.MustCompile(`^checkbox$`)).OnElements("input")
	p.AllowAttrs("disabled", "checked", "aria-label").OnElements("input")
	p.AllowAttrs("src", "alt", "width", "height", "loading").OnElements("img")
	p.AllowAttrs("src", "controls", "preload", "aria-label", "width", "height").OnElements("video", "audio")
	return p
})

func (r *renderer) sanitized() string {
	var clean strings.Builder
	clean.Grow(r.out.Len())
	if err := policy().SanitizeReaderToWriter(strings.NewReader(r.out.String()), &clean); err != nil {
		return "" // neither this reader nor this writer can fail
	}
	return clean.String()
}

// safeURL percent-encodes what a browser would put up with but the policy would not, such as a space or a stray %.
// It returns "" for a URL that is unsafe or beyond repair.
func safeURL(raw string) string {
	isHex := func(at int) bool { return at < len(raw) && strings.IndexByte("0123456789abcdefABCDEF", raw[at]) >= 0 }
	var encoded strings.Builder
	for i, c := range []byte(raw) {
		if c <= ' ' || c == 0x7F || c == '\\' || c == '%' && (!isHex(i+1) || !isHex(i+2)) {
			fmt.Fprintf(&encoded, "%%%02X", c)
		} else {
			encoded.WriteByte(c)
		}
	}
	parsed, err := url.Parse(encoded.String())
	if err != nil || parsed.Scheme != "" && !slices.Contains(safeSchemes, parsed.Scheme) {
		return ""
	}
	return parsed.String()
}
