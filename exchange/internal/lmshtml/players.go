package lmshtml

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"github.com/lectern/lectern/exchange/course"
)

// storedScheme starts the address of media that is stored already.
const storedScheme = "stored:"

// Stored gives the media id in the address of a picture that Players wrote, and is for blocks.Options.Image.
func Stored(address string) (mediaID string, ok bool) {
	return strings.CutPrefix(address, storedScheme)
}

// Players prepares one piece of HTML for the converter.
type Players struct {
	In *course.Input
	At course.Place
	// HasFile reports whether an address leads to a film, a sound or a document that came with the HTML.
	HasFile func(address string) bool
}

var playerSigns = []string{"<iframe", "<video", "<audio", "<object", "<embed", "data:", "equation_image"}

// Rewrite gives what the converter would drop or garble as pictures, links and TeX. Lines keep their numbers.
func (p Players) Rewrite(source string) string {
	lower := strings.ToLower(source)
	if !slices.ContainsFunc(playerSigns, func(sign string) bool { return strings.Contains(lower, sign) }) {
		return source
	}
	var out strings.Builder
	tokens := html.NewTokenizer(strings.NewReader(source))
	for kind := tokens.Next(); kind != html.ErrorToken; kind = tokens.Next() {
		raw := string(tokens.Raw())
		if kind == html.StartTagToken || kind == html.SelfClosingTagToken {
			e := element{tag: tokens.Token(), raw: raw}
			rewritten, ok := p.rewriteElement(&e, tokens)
			if raw = e.raw; ok {
				raw = rewritten + "<!--" + strings.Repeat("\n", strings.Count(raw, "\n")) + "-->"
			}
		}
		out.WriteString(raw)
	}
	return out.String()
}

// element is a start tag and, once it was read to its end, all that it holds.
type element struct {
	tag    html.Token
	raw    string
	source string // the address of its first <source>
}

// readToEnd reports whether the element was closed.
func (e *element) readToEnd(tokens *html.Tokenizer) bool {
	if e.tag.Type == html.SelfClosingTagToken || e.tag.Data == "embed" {
		tokens.NextIsNotRawText()
		return true
	}
	var raw strings.Builder
	depth := 1
	for depth > 0 && tokens.Next() != html.ErrorToken {
		raw.Write(tokens.Raw())
		switch token := tokens.Token(); {
		case token.Type != html.TextToken && token.Data == "source":
			e.source = cmp.Or(e.source, Attribute(token, "src"))
		case token.Data == e.tag.Data && token.Type == html.StartTagToken:
			depth++
		case token.Data == e.tag.Data && token.Type == html.EndTagToken:
			depth--
		}
	}
	e.raw += raw.String()
	return depth == 0
}

func (p Players) rewriteElement(e *element, tokens *html.Tokenizer) (string, bool) {
	switch e.tag.Data {
	case "img":
		alt, source := Attribute(e.tag, "alt"), Attribute(e.tag, "src")
		if strings.Contains(Attribute(e.tag, "class"), "equation_image") { // older exports have the TeX only in the title or the alt text
			return formula(cmp.Or(Attribute(e.tag, "data-equation-content"), Attribute(e.tag, "title"), strings.TrimPrefix(alt, "LaTeX: "))), true
		}
		if strings.HasPrefix(source, "data:") && strings.Contains(source, ";base64,") {
			return p.inlinePicture(source, alt), true
		}
	case "iframe", "video", "audio", "object", "embed":
		closed := e.readToEnd(tokens)
		if address := cmp.Or(Attribute(e.tag, "src"), Attribute(e.tag, "data"), e.source); closed && address != "" {
			return p.player(address, cmp.Or(Attribute(e.tag, "title"), Attribute(e.tag, "aria-label"))), true
		}
	}
	return "", false
}

func (p Players) player(address, title string) string {
	if video, err := p.In.Embed(address); err == nil {
		return picture(storedScheme+video.ID, title)
	}
	if !course.IsRemote(address) && p.HasFile(address) {
		return picture(address, title)
	}
	p.In.Report.Changed(p.At, "Embedded players and pages became links.", address)
	return `<a href="` + html.EscapeString(address) + `">` + html.EscapeString(cmp.Or(title, address)) + "</a>"
}

func (p Players) inlinePicture(address, alt string) string {
	media, err := p.In.StoreInline(address)
	if err != nil {
		p.In.Unusable(p.At, err)
		return html.EscapeString(alt)
	}
	return picture(storedScheme+media.ID, alt)
}

func picture(address, alt string) string {
	return `<img src="` + html.EscapeString(address) + `" alt="` + html.EscapeString(alt) + `">`
}

func formula(tex string) string {
	return `<img data-equation-content="` + html.EscapeString(strings.ReplaceAll(tex, "\n", " ")) + `">`
}

// Attribute gives the trimmed value of a tag's attribute, or "".
func Attribute(tag html.Token, name string) string {
	for _, a := range tag.Attr {
		if a.Key == name {
			return strings.TrimSpace(a.Val)
		}
	}
	return ""
}
