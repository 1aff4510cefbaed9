package blocks

import (
	"strings"

	"github.com/lectern/lectern/blocks/internal/syntax"
)

// lines writes text as it is, on lines of its own.
func (w *markdownWriter) lines(source string) {
	for line := range strings.SplitSeq(source, "\n") {
		if w.full() {
			return
		}
		w.newline()
		if w.write(line); line == "" {
			w.trimLine()
		}
	}
}

func (w *markdownWriter) fence(info, source string) {
	mark := byte('`')
	if strings.Contains(info, "`") || syntax.IsProseDirective(info) || syntax.IsFigureDirective(info) {
		mark = '~'
	}
	fence := strings.Repeat(string(mark), max(3, longestRun(source, mark)+1))
	if w.write(fence); strings.HasPrefix(info, "~") {
		w.write(" ")
	}
	w.out = appendEscaped(w.out, info, "")
	if source != "" {
		w.lines(source)
	}
	w.newline()
	w.write(fence)
}

func longestRun(s string, c byte) (longest int) {
	for start := strings.IndexByte(s, c); start >= 0; start = strings.IndexByte(s, c) {
		length := syntax.RunLength(s[start:], c)
		longest, s = max(longest, length), s[start+length:]
	}
	return longest
}

func (w *markdownWriter) math(tex string, crowded bool) {
	if crowded || strings.Contains(tex, "$$") || strings.Contains(tex, "```") || strings.Contains(tex, "\n\n") || strings.HasSuffix(tex, " ") {
		w.fence("math", tex)
		return
	}
	w.write("$$")
	w.lines(tex)
	w.newline()
	w.write("$$")
}

func (w *markdownWriter) media(b *Block) {
	w.out = appendEscaped(append(w.out, syntax.MediaPrefix...), b.Alt, "[]")
	if w.write("]{id="); b.MediaID != "" && !strings.ContainsAny(b.MediaID, " \t\"'{}&\\") {
		w.write(b.MediaID)
	} else {
		w.out = appendQuoted(w.out, b.MediaID)
	}
	if b.Caption != "" {
		w.out = appendQuoted(append(w.out, " caption="...), b.Caption)
	}
	w.write("}")
}
