package blocks

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark/v2/util"

	"github.com/lectern/lectern/blocks/internal/syntax"
)

// paragraph writes text so that none of its lines is taken for the start of a block.
func (w *markdownWriter) paragraph(t Text) {
	markdown := util.BytesToReadOnlyString(w.inline.render(t, true))
	if colon := definitionColon(markdown); colon > 0 {
		if strings.ContainsAny(markdown[:colon], "`$<") || syntax.DirectiveName(markdown[colon:]) != "" {
			markdown = ":em[]" + markdown // the colon may be in code, where no backslash can help
		} else {
			markdown = markdown[:colon] + `\` + markdown[colon:]
		}
	}
	for {
		line, rest, more := strings.Cut(markdown, "\n")
		if at := blockStart(line); at >= 0 {
			line = line[:at] + `\` + line[at:]
		} else if line == `\[` || strings.HasPrefix(line, `\[`) && strings.HasSuffix(line, `\]`) { // a formula's brackets
			line = "&#91;" + line[2:]
		}
		if w.write(line); !more || w.full() {
			return
		}
		w.newline()
		markdown = rest
	}
}

// definitionColon gives the index of the ":" in a paragraph that begins like "[label]: target", or 0.
func definitionColon(markdown string) int {
	if !strings.HasPrefix(markdown, "[") || syntax.FootnoteLabel(markdown) != "" {
		return 0
	}
	for i := 1; i < len(markdown) && markdown[i] != '['; i++ {
		switch {
		case markdown[i] == '\\':
			i++
		case strings.HasPrefix(markdown[i:], "]:"):
			return i + 1
		case markdown[i] == ']':
			return 0
		}
	}
	return 0
}

// blockStart gives the index of the character that needs a backslash if the line is to be text, or -1.
func blockStart(line string) int {
	if line == "" || syntax.IsLetter(line[0]) {
		if syntax.IsMDXStatement(line) {
			return strings.IndexAny(line, `'"`)
		}
		return -1
	}
	first := line[0]
	run := syntax.RunLength(line, first)
	spaceAt := func(i int) bool { return i == len(line) || line[i] == ' ' || line[i] == '\t' }
	starts := false
	switch first {
	case '#':
		starts = run <= 6 && spaceAt(run)
	case '>':
		starts = true
	case '-', '*', '_', '+', '=':
		starts = strings.Trim(line, line[:1]+" \t") == "" || first != '_' && first != '=' && spaceAt(1)
	case '~':
		starts = run >= 3
	case ':':
		starts = run >= 3 || strings.HasPrefix(line, syntax.MediaPrefix)
	case '{':
		starts = syntax.IsLiquidFence(line) || syntax.IsAttributeLine(line) || syntax.IsMDXStatement(line)
	case '\\':
		starts = syntax.MathEnvironment(line) != ""
	case '[':
		if label := syntax.FootnoteLabel(line); label != "" {
			if colon := len(label) + len("[^]"); syntax.ByteAt(line, colon) == ':' && syntax.DirectiveName(line[colon:]) == "" {
				return colon
			}
		}
	default:
		digits := len(line) - len(strings.TrimLeft(line, "0123456789"))
		if stop := syntax.ByteAt(line, digits); digits > 0 && digits <= 9 && (stop == '.' || stop == ')') && spaceAt(digits+1) {
			return digits
		}
	}
	if starts || syntax.IsAdmonition(line) || syntax.ColumnAlignment(line) != nil {
		return 0
	}
	return -1
}

// title writes a space and the text of a heading or a title, so that its end is not taken for markup.
func (w *markdownWriter) title(t Text) {
	if len(t) == 0 {
		return
	}
	markdown := util.BytesToReadOnlyString(w.inline.render(t, false))
	at := -1
	if words := strings.TrimRight(markdown, "#"); words != markdown && (words == "" || isBlank(words[len(words)-1])) {
		at = len(words)
	} else if strings.HasSuffix(markdown, ":::") {
		at = len(markdown) - 1
	} else if length := syntax.HeadingAttributes(markdown); length > 0 {
		at = len(markdown) - length + 1
	}
	w.write(" ")
	start := len(w.out)
	if w.write(markdown); at >= 0 {
		w.out = slices.Insert(w.out, start+at, '\\')
	}
}
