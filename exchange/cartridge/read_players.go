package cartridge

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"github.com/lectern/lectern/exchange/course"
)

// storedScheme starts the address of media that is stored already.
const storedScheme = "stored:"

var playerSigns = []string{"<iframe", "<video", "<audio", "<object", "<embed", "data:", "equation_image"}

// withoutPlayers rewrites what the converter would drop or garble as pictures, links and TeX. Lines keep their numbers.
func (c *conversion) withoutPlayers(source string) string {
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
			rewritten, ok := c.rewrite(&e, tokens)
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
			e.source = cmp.Or(e.source, attribute(token, "src"))
		case token.Data == e.tag.Data && token.Type == html.StartTagToken:
			depth++
		case token.Data == e.tag.Data && token.Type == html.EndTagToken:
			depth--
		}
	}
	e.raw += raw.String()
	return depth == 0
}

func (c *conversion) rewrite(e *element, tokens *html.Tokenizer) (string, bool) {
	switch e.tag.Data {
	case "img":
		alt, source := attribute(e.tag, "alt"), attribute(e.tag, "src")
		if strings.Contains(attribute(e.tag, "class"), "equation_image") { // older exports have the TeX only in the title or the alt text
			return formula(cmp.Or(attribute(e.tag, "data-equation-content"), attribute(e.tag, "title"), strings.TrimPrefix(alt, "LaTeX: "))), true
		}
		if header, encoded, ok := strings.Cut(source, ";base64,"); ok && strings.HasPrefix(header, "data:") {
			return c.inlinePicture(header, encoded, alt), true
		}
	case "iframe", "video", "audio", "object", "embed":
		closed := e.readToEnd(tokens)
		if address := cmp.Or(attribute(e.tag, "src"), attribute(e.tag, "data"), e.source); closed && address != "" {
			return c.player(address, cmp.Or(attribute(e.tag, "title"), attribute(e.tag, "aria-label"))), true
		}
	}
	return "", false
}

func (c *conversion) player(address, title string) string {
	if video, err := c.Embed(address); err == nil {
		return picture(storedScheme+video.ID, title)
	}
	if !isRemote(address) {
		if to := c.resolve(c.folder, address); to.found && !isHTML(to.file) {
			return picture(address, title)
		}
	}
	c.Report.Changed(c.at, "Embedded players and pages became links.", address)
	return `<a href="` + html.EscapeString(address) + `">` + html.EscapeString(cmp.Or(title, address)) + "</a>"
}

func (c *conversion) inlinePicture(header, encoded, alt string) string {
	_, format, _ := strings.Cut(strings.TrimSuffix(header, "+xml"), "/")
	var media course.Media
	data, err := base64.StdEncoding.DecodeString(strings.Join(strings.Fields(unescaped(encoded)), ""))
	if err == nil {
		media, err = c.Store("picture."+format, bytes.NewReader(data))
	}
	if err != nil {
		c.Report.Dropped(c.at, "Some pictures or files are missing or could not be used.", err.Error())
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
