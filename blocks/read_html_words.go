package blocks

import (
	"regexp"
	"strings"

	"github.com/lectern/lectern/blocks/internal/rawhtml"
	"github.com/lectern/lectern/blocks/internal/syntax"
)

// readHTMLWords adds the text between tags, with the formulas in it.
func (b *builder) readHTMLWords(words string) {
	if b.verbatim != nil {
		b.addWords(words)
		return
	}
	words = collapseSpace(words)
	if last := len(b.runs) - 1; last >= 0 && b.runs[last].Type == Words && strings.HasSuffix(b.runs[last].Text, " ") {
		words = strings.TrimPrefix(words, " ")
	}
	if tag := b.innermost().tag; b.markdown && !b.inPhrase && b.marks&CodeSpan == 0 && (tag == "summary" || tag == "details") {
		b.addInlineMarkdown(words)
		return
	}
	unclosed := ""
	for i := 0; i < len(words)-1 && b.marks&CodeSpan == 0; i++ {
		if words[i] != '$' && words[i] != '\\' {
			continue
		}
		if tex, length := b.formulaAt(words[i:], &unclosed); length > 0 {
			alone := strings.TrimSpace(words[:i]) == "" && !b.hasOpenText() && strings.TrimSpace(words[i+length:]) == ""
			b.addWords(words[:i])
			b.addFormula(tex, words[i+1] == '[' || words[i+1] == '$' && alone)
			words, i = words[i+length:], -1
		}
	}
	b.addWords(words)
}

// formulaAt reads the formula that s begins with, if any. It adds to unclosed the openers that need no second search.
func (b *builder) formulaAt(s string, unclosed *string) (tex string, length int) {
	closer := "$$"
	switch s[:2] {
	case `\(`:
		closer = `\)`
	case `\[`:
		closer = `\]`
	case "$$":
	default:
		if s[0] != '$' || !b.markdown {
			return "", 0
		}
		if end := syntax.DollarEnd(s[1:]); end > 0 && syntax.IsDollarMath(s[1:1+end], syntax.ByteAt(s, end+2)) {
			return s[1 : 1+end], end + 2
		}
		return "", 0
	}
	if strings.Contains(*unclosed, closer) {
		return "", 0
	}
	tex, _, closed := strings.Cut(s[2:], closer)
	if !closed {
		*unclosed += closer
	}
	if !closed || strings.TrimSpace(tex) == "" {
		return "", 0
	}
	return tex, len(tex) + 4
}

// addFormula adds maths, as a block of its own if it is displayed and one can stand here.
func (b *builder) addFormula(tex string, displayed bool) {
	if displayed && !b.inPhrase && b.verbatim == nil {
		b.addMath(tex)
	} else {
		b.addRun(InlineMath, tex, 0)
	}
}

// readMathML reads a <math> element, unless it is the copy for screen readers that Canvas puts after a formula.
func (b *builder) readMathML(t *rawhtml.Token) {
	isCopy := b.formulaImage && len(b.runs) > 0 && b.runs[len(b.runs)-1].Type == InlineMath
	if b.formulaImage = false; !isCopy {
		b.note(NoteHTMLStripped, "A formula in MathML became TeX. Check that it reads as it should.")
		b.addFormula(b.clean(rawhtml.TeX(t.Content)), strings.Contains(t.Text, `display="block"`))
	}
}

var (
	displayedFormula = regexp.MustCompile(`(?:\\\[|\$\$)(?:[^<]|<br ?/?>)*?(?:\\\]|\$\$)`)
	formulaBreaks    = strings.NewReplacer("<br>", "&#10;", "<br/>", "&#10;", "<br />", "&#10;")
)

// joinFormulaLines makes one piece of text of a formula that was typed over several lines in a page editor.
func joinFormulaLines(html string) string {
	if !strings.Contains(html, "<br") || !strings.Contains(html, `\[`) && !strings.Contains(html, "$$") {
		return html
	}
	return displayedFormula.ReplaceAllStringFunc(html, formulaBreaks.Replace)
}

func collapseSpace(s string) string {
	if !strings.ContainsAny(s, "\n\t") && !strings.Contains(s, "  ") {
		return s
	}
	out := make([]byte, 0, len(s))
	for i := range len(s) {
		if !isBlank(s[i]) {
			out = append(out, s[i])
		} else if i == 0 || !isBlank(s[i-1]) {
			out = append(out, ' ')
		}
	}
	return string(out)
}

// addInlineMarkdown adds the words of a summary or a caption, which people write in Markdown although it is HTML.
func (b *builder) addInlineMarkdown(words string) {
	if !strings.ContainsAny(words, "`*$[") {
		b.addWords(words)
		return
	}
	text, notes, err := FromInline(words)
	if err != nil || notes != nil {
		b.addWords(words)
		return
	}
	outer := b.link
	b.addWords(words[:syntax.RunLength(words, ' ')])
	for _, run := range text {
		if b.link = outer; run.Link != nil {
			b.link = b.safeLink(run.Link.Href, run.Link.Title)
		}
		b.addRun(run.Type, run.Text, run.Marks)
	}
	b.link = outer
	b.addWords(words[len(strings.TrimRight(words, " ")):])
}

func (b *builder) hasOpenText() bool {
	return len(b.runs) > 2 || strings.TrimSpace(Text(b.runs).Plain()) != ""
}
