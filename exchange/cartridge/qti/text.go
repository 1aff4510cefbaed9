package qti

import (
	"html"
	"strings"

	nethtml "golang.org/x/net/html"

	"github.com/lectern/lectern/blocks"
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

// choiceMarkdown writes an option as quiz.ParseChoice reads it, for which one line has no block syntax.
func (it *item) choiceMarkdown(markup string) string {
	document := it.Convert(markup, it.at)
	if len(document) != 1 || document[0].Type == blocks.Media {
		return strings.TrimSpace(blocks.ToMarkdown(document))
	}
	text := document[0].Text
	if document[0].Type != blocks.Paragraph || strings.Contains(text.Plain(), "\n") {
		if markdown := strings.TrimSpace(blocks.ToMarkdown(document)); strings.Contains(markdown, "\n") {
			return markdown
		}
		for block := range document.All() { // a heading, or a quote or list of one line
			text = block.Text
		}
	}
	inline := text.Markdown()
	if strings.HasPrefix(inline, "::") {
		return `\` + inline
	}
	return inline
}
