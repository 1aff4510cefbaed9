package blocks

import (
	"strings"

	"github.com/lectern/lectern/blocks/internal/syntax"
)

func (w *inlineWriter) lineBreak() {
	if w.multiline && w.lastByte() != '\\' {
		w.out = append(w.out, "\\\n"...)
	} else {
		w.out = append(w.out, ":br[]"...)
	}
}

// lastByte gives the last byte written, or a newline at the start.
func (w *inlineWriter) lastByte() byte {
	if len(w.out) == 0 {
		return '\n'
	}
	return w.out[len(w.out)-1]
}

func (w *inlineWriter) code(code string) {
	fence, padding := "`", ""
	if longest := longestRun(code, '`'); longest > 0 {
		fence = strings.Repeat("`", longest+1)
	}
	if strings.HasPrefix(code, "`") || strings.HasSuffix(code, "`") ||
		strings.HasPrefix(code, " ") && strings.HasSuffix(code, " ") && strings.Trim(code, blank) != "" {
		padding = " "
	}
	for _, part := range [...]string{fence, padding, code, padding, fence} {
		w.out = append(w.out, part...)
	}
}

// math writes $x$, or GitHub's $`x`$ where that would be misread.
func (w *inlineWriter) math(i int) {
	tex, next := w.text[i].Text, byte(0)
	if i+1 < len(w.text) {
		next = syntax.ByteAt(w.text[i+1].Text, 0)
	}
	w.out = append(w.out, '$')
	if syntax.DollarEnd(tex+"$") == len(tex) && syntax.IsDollarMath(tex, next) {
		w.out = append(w.out, tex...)
	} else {
		w.code(tex)
	}
	w.out = append(w.out, '$')
}
