package cartridge

import (
	"html"
	"regexp"
	"strings"

	"github.com/lectern/lectern/exchange/course"
)

// Moodle's importer decodes the entities of every text once too often, after it has sanitised it. A lesson that
// shows <script> as code would run it there. What follows keeps such text from reading as markup once it is decoded.

var (
	reference = regexp.MustCompile(`&amp;(#?\w+;)`)
	address   = regexp.MustCompile(` (?:href|src)="[^"]*"`)
)

// guardHTML takes rendered HTML, in which every < and > that is not markup is escaped.
func guardHTML(markup string) string {
	if !strings.Contains(markup, "&") {
		return markup
	}
	var out strings.Builder
	inCode := false
	for markup != "" {
		text, rest, _ := strings.Cut(markup, "<")
		out.WriteString(guardText(text, inCode))
		end := strings.IndexByte(rest, '>') + 1
		tag := markup[len(text) : len(markup)-len(rest)+end]
		out.WriteString(guardTag(tag))
		if name := strings.TrimLeft(tag, "</"); strings.HasPrefix(name, "code") || strings.HasPrefix(name, "pre") {
			inCode = tag[1] != '/'
		}
		markup = rest[end:]
	}
	return out.String()
}

// guardTag leaves nothing in an attribute that could decode into the quote that ends it.
func guardTag(tag string) string {
	if !strings.Contains(tag, "&") {
		return tag
	}
	tag = address.ReplaceAllStringFunc(tag, func(attribute string) string {
		return reference.ReplaceAllString(strings.ReplaceAll(attribute, "&#34;", "%22"), "%26$1")
	})
	return reference.ReplaceAllString(strings.ReplaceAll(tag, "&#34;", "&#39;"), "&amp; $1")
}

// guardText parts a < or & from what follows it: unseen, by an element, or in a formula, where an element would
// stop the typesetter, by a space.
func guardText(text string, inCode bool) string {
	if !strings.Contains(text, "&") {
		return text
	}
	var out strings.Builder
	inFormula := false
	for i := 0; i < len(text); i++ {
		switch sign := risky(text[i:]); {
		case sign != "" && inFormula:
			out.WriteString(sign + " ")
			i += len(sign) - 1
		case sign != "":
			out.WriteString("<span>" + sign + "</span>")
			i += len(sign) - 1
		case text[i] == '\\' && i+1 < len(text) && strings.IndexByte(`\()[]`, text[i+1]) >= 0 && !inCode:
			if text[i+1] != '\\' {
				inFormula = text[i+1] == '(' || text[i+1] == '['
			}
			out.WriteString(text[i : i+2])
			i++
		default:
			out.WriteByte(text[i])
		}
	}
	return out.String()
}

// risky gives the escaped < or & that the text begins with, if it would start a tag or an entity once decoded.
func risky(text string) string {
	if text[0] != '&' {
		return ""
	}
	if rest, ok := strings.CutPrefix(text, "&lt;"); ok && rest != "" && ('a' <= rest[0]|0x20 && rest[0]|0x20 <= 'z' || strings.IndexByte("/!?", rest[0]) >= 0) {
		return "&lt;"
	}
	if rest, ok := strings.CutPrefix(text, "&amp;"); ok {
		const longestEntity = 34
		name, _, _ := strings.Cut(rest[:min(len(rest), longestEntity)], "&")
		if html.UnescapeString("&"+name) != "&"+name {
			return "&amp;"
		}
	}
	return ""
}

// safeTitle guards plain text, which Moodle shows as HTML in places.
func (w *writer) safeTitle(title string, at course.Place) string {
	if w.canvas || !strings.ContainsAny(title, "<&") {
		return title
	}
	spaced := strings.NewReplacer("<span>", "", "</span>", " ").Replace(guardText(html.EscapeString(title), true))
	if spaced = html.UnescapeString(spaced); spaced != title {
		w.Report.Changed(at, "A space was put after < or & in some titles, which Moodle would take for HTML.", title)
	}
	return spaced
}
