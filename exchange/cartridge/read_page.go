package cartridge

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html"
	"golang.org/x/net/html/charset"

	"github.com/lectern/lectern/exchange/course"
	"github.com/lectern/lectern/exchange/internal/lmshtml"
)

// page is an HTML file, and what its head says.
type page struct {
	html, title string
	unpublished bool
}

func (r *reader) readPage(file string) (page, error) {
	data, err := r.ReadFile(file)
	if err != nil {
		return page{}, err
	}
	if encoding, name, _ := charset.DetermineEncoding(data, ""); name != "utf-8" && !utf8.Valid(data) {
		if data, err = encoding.NewDecoder().Bytes(data); err != nil {
			return page{}, course.Errorf(file, 0, "This is not %s text. Save the file as UTF-8 and try again.", name)
		}
	}
	var p page
	if p.html, err = course.Text(file, data); err != nil {
		return page{}, err
	}
	p.readHead()
	return p, nil
}

func (p *page) readHead() {
	tokens := html.NewTokenizer(strings.NewReader(p.html))
	for kind := tokens.Next(); kind != html.ErrorToken; kind = tokens.Next() {
		if kind != html.StartTagToken && kind != html.SelfClosingTagToken {
			continue
		}
		switch tag := tokens.Token(); tag.Data {
		case "title":
			if tokens.Next() == html.TextToken {
				p.title = strings.TrimSpace(string(tokens.Text()))
			}
		case "meta":
			setting := lmshtml.Attribute(tag, "name") + "=" + lmshtml.Attribute(tag, "content")
			p.unpublished = p.unpublished || setting == "workflow_state=unpublished" || setting == "hide_from_students=true"
		case "body":
			return
		}
	}
}
