package blocks

import (
	"strconv"
	"strings"

	"github.com/lectern/lectern/blocks/internal/rawhtml"
	"github.com/lectern/lectern/blocks/internal/syntax"
)

// readImageTag reads an image, or the formula that Canvas shows as one.
func (b *builder) readImageTag(t *rawhtml.Token) {
	if tex := t.Value("data-equation-content"); tex != "" {
		b.addFormula(b.clean(tex), false)
		b.formulaImage = true
		return
	}
	b.addImage(t.Value("src"), t.Value("alt"), "")
}

func (b *builder) codeLanguage(t *rawhtml.Token) string {
	for class := range strings.FieldsSeq(t.Value("class")) {
		if prefix, language, _ := strings.Cut(class, "-"); (prefix == "language" || prefix == "lang") && b.innermost().block.Info == "" {
			return b.cleanLine(language)
		}
	}
	return ""
}

func number(t *rawhtml.Token, attribute string, otherwise int) int {
	if value, err := strconv.Atoi(t.Value(attribute)); err == nil {
		return value
	}
	return otherwise
}

// startComponent reads a tag that is not HTML, such as MDX's <Tip>. Its name may make it a callout or hide its content,
// and the words in its title or caption are kept.
func (b *builder) startComponent(t *rawhtml.Token) {
	var parts []string
	for _, attribute := range [...]string{"title", "label", "caption", "file-name"} {
		if value := t.Value(attribute); value != "" && value[0] != '{' {
			parts = append(parts, b.cleanLine(value))
		}
	}
	title := strings.Join(parts, " — ")
	folded := t.Name == "accordion" || t.Name == "collapsible" || t.Name == "expandable"
	switch {
	case b.inPhrase:
		b.addWords(title)
	case isAlert(t.Name) || syntax.HidesContent(t.Name) || folded || t.Name == "info" || t.Name == "callout" || t.Name == "admonition":
		b.endParagraph()
		b.addInlineMarkdown(title)
		b.open(namedContainer(t.Name, b.takeText(false), folded), t.Name)
	case title != "":
		b.endParagraph()
		b.addInlineMarkdown(title)
		b.endParagraph()
	}
}
