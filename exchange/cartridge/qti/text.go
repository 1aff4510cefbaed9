package qti

import (
	"html"
	"strings"

	nethtml "golang.org/x/net/html"

	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/exchange/internal/adapt"
	"github.com/lectern/lectern/exchange/internal/xmltree"
)

// material gives the HTML of all that an element shows, apart from its choices.
func material(parent *xmltree.Node) string {
	var pieces []string
	for _, piece := range parent.Find("mattext", "matemtext", "matimage", "matbreak", "altmaterial", "response_label") {
		switch piece.Name {
		case "mattext", "matemtext":
			pieces = append(pieces, piece.HTML())
		case "matbreak":
			pieces = append(pieces, "<br>")
		case "matimage":
			source := piece.Attribute("uri")
			if source == "" {
				source = "data:" + piece.Attribute("imagtype") + ";base64," + piece.Value()
			}
			pieces = append(pieces, `<img src="`+html.EscapeString(source)+`">`)
		}
	}
	return strings.TrimSpace(strings.Join(pieces, " "))
}

// words gives the text of some HTML on one line.
func words(markup string) string {
	var text strings.Builder
	tokens := nethtml.NewTokenizer(strings.NewReader(markup))
	for kind := tokens.Next(); kind != nethtml.ErrorToken; kind = tokens.Next() {
		if kind == nethtml.TextToken {
			text.Write(tokens.Text())
		}
	}
	return strings.Join(strings.Fields(text.String()), " ")
}

func (it *item) markdown(markup string) string {
	if markup == "" {
		return ""
	}
	return strings.TrimSpace(blocks.ToMarkdown(it.Convert(markup, it.at)))
}

func (it *item) choiceMarkdown(markup string) string { return adapt.Choice(it.Convert(markup, it.at)) }
