package blocks

import (
	"slices"
	"strings"

	"github.com/lectern/lectern/blocks/internal/rawhtml"
	"github.com/lectern/lectern/blocks/internal/syntax"
)

func (b *builder) startBlockElement(t *rawhtml.Token) {
	b.endParagraph()
	if b.innermost().block.Type == Heading && t.Name != "div" && t.Name != "p" { // its end tag was left out
		b.closeDownTo(len(b.frames) - 1)
	}
	switch t.Name {
	case "hr":
		b.add(Block{Type: Divider})
	case "h1", "h2", "h3", "h4", "h5", "h6":
		b.open(Block{Type: Heading, Level: int(t.Name[1] - '0')}, "h1")
	case "blockquote":
		b.open(Block{Type: Quote}, t.Name)
	case "details":
		b.open(Block{Type: Details}, t.Name)
	case "summary":
		b.open(Block{}, t.Name)
	case "pre":
		b.open(Block{Type: Code}, t.Name)
		b.innermost().block.Info, b.verbatim = b.codeLanguage(t), &strings.Builder{}
	case "ul", "menu", "ol":
		b.open(Block{Type: List, Ordered: t.Name == "ol", Start: number(t, "start", 1)}, "ul")
	case "li":
		if !b.returnTo("ul") {
			b.open(Block{Type: List}, "ul")
		}
		b.open(Block{Type: Item}, t.Name)
	case "table", "tr", "td", "th":
		span := func(attribute string) int { return min(max(number(t, attribute, 1), 1), syntax.MaxCells) }
		b.startTablePart(t.Name, Block{Level: span("colspan"), Start: span("rowspan"), Kind: strings.ToLower(t.Value("align"))})
	case "div", "aside", "section":
		b.startDivision(t)
	}
}

// startDivision opens a callout or hidden block if a class names one, and otherwise only counts the tag.
func (b *builder) startDivision(t *rawhtml.Token) {
	name := ""
	for class := range strings.FieldsSeq(strings.ToLower(t.Value("class"))) {
		if class = strings.TrimPrefix(class, "alert-"); syntax.HidesContent(class) || isAlert(class) && name == "" {
			name = class
		}
	}
	if name != "" {
		b.open(namedContainer(name, nil, false), t.Name)
	} else if depth := b.find(t.Name); depth >= 0 {
		b.frames[depth].nested++
	}
}

// find gives the depth of the innermost open element with the tag, or -1. Only a table's own tags reach out of a cell.
func (b *builder) find(tag string) int {
	for depth, open := range slices.Backward(b.frames) {
		if open.tag == tag && !open.overdue {
			return depth
		}
		if open.tag == "table" || open.tag == "td" && tag != "tr" && tag != "table" {
			break
		}
	}
	return -1
}

// holdsMarkdown reports whether a container that no tag can close is open inside the one at the depth.
func (b *builder) holdsMarkdown(depth int) bool {
	return slices.ContainsFunc(b.frames[depth:], func(open frame) bool { return open.tag == "" })
}

// returnTo closes all that is open inside the element with the tag, and reports whether it could.
func (b *builder) returnTo(tag string) bool {
	depth := b.find(tag)
	if depth < 0 || b.holdsMarkdown(depth) {
		return false
	}
	b.closeDownTo(depth + 1)
	return true
}

func (b *builder) endBlockElement(t *rawhtml.Token) {
	tag := t.Name
	switch tag {
	case "h2", "h3", "h4", "h5", "h6":
		tag = "h1"
	case "ol", "menu":
		tag = "ul"
	case "th":
		tag = "td"
	}
	if t.Class != rawhtml.Unknown {
		b.endParagraph()
	}
	switch depth := b.find(tag); {
	case depth < 0:
	case b.frames[depth].nested > 0:
		b.frames[depth].nested--
	case b.holdsMarkdown(depth):
		b.frames[depth].overdue = true
	default:
		b.closeDownTo(depth)
	}
}
