package syntax

import (
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"
)

// LooksLikeTeX tells a formula between `\(` and `\)` from words between escaped brackets.
func LooksLikeTeX(s string) bool {
	for i := range len(s) {
		if s[i] == '\\' && IsLetter(ByteAt(s, i+1)) || strings.IndexByte("^_=+<>{", s[i]) >= 0 && ByteAt(s, i-1) != '\\' {
			return true
		}
	}
	words := strings.TrimSpace(s)
	return len(words) == 1 && words != "s" && IsLetter(words[0]) || len(words) > 0 && len(words)+2 == len(s)
}

// DollarEnd finds, in what follows a "$", the first "$" that is not escaped. It gives -1 at a backtick or the end.
func DollarEnd(s string) int {
	for i := 0; i < len(s) && s[i] != '`'; i++ {
		switch s[i] {
		case '\\':
			i++
		case '$':
			return i
		}
	}
	return -1
}

// IsDollarMath reports whether "$" + tex + "$", followed by next, is a formula, and not two prices or variables.
func IsDollarMath(tex string, next byte) bool {
	if tex == "" || isSpace(tex[0]) || IsDigit(next) {
		return false
	}
	last := tex[len(tex)-1]
	return !isSpace(last) && (last != '/' && last != ':' || !IsLetter(next) && next != '{')
}

// inlineMathParser reads $x$, $$x$$, GitHub's $`x`$ and \(x\).
type inlineMathParser struct{}

func (inlineMathParser) Trigger() []byte { return []byte(`$\`) }

func (inlineMathParser) Parse(parent ast.Node, reader text.Reader, pc parser.Context) ast.Node {
	rest, at := restOfBlock(parent, reader, pc)
	switch {
	case strings.HasPrefix(rest, `\(`):
		for i := 2; i < len(rest)-1 && rest[i] != '`' && !strings.HasPrefix(rest[i:], `\(`); i++ {
			if rest[i] != '\\' {
				continue
			}
			if i++; rest[i] != ')' {
				continue
			}
			if !LooksLikeTeX(rest[2 : i-1]) {
				break
			}
			return takeMath(Math, reader, at+2, at+i-1, 2)
		}
	case strings.HasPrefix(rest, "$$"):
		length := strings.Index(rest[2:], "$$")
		if tex := rest[2 : 2+max(length, 0)]; strings.TrimSpace(tex) != "" && !strings.Contains(tex, "`") {
			if strings.Contains(tex, "\n") {
				return takeMath(DisplayMath, reader, at+2, at+2+length, 2)
			}
			return takeMath(Math, reader, at+2, at+2+length, 2)
		}
		return takeText(reader, pc, RunLength(rest, '$'))
	case strings.HasPrefix(rest, "$`"):
		return parseFencedMath(parent, reader, pc)
	case rest[0] == '$':
		if length := DollarEnd(rest[1:]); length > 0 && IsDollarMath(rest[1:1+length], ByteAt(rest, length+2)) {
			return takeMath(Math, reader, at+1, at+1+length, 1)
		}
	}
	return nil
}

func parseFencedMath(parent ast.Node, reader text.Reader, pc parser.Context) ast.Node {
	reader.Advance(1)
	var tex string
	switch code := (codeSpanParser{parser.NewCodeSpanParser()}).Parse(parent, reader, pc).(type) {
	case *Code:
		tex = code.Value.Str(reader.Source())
	case *ast.CodeSpan:
		tex = code.Value.Value(reader.Source())
	}
	if tex == "" || reader.Peek() != '$' {
		return nil
	}
	reader.Advance(1)
	return newInline(Math, tex)
}

// restOfBlock gives the source from the reader's offset to the end of the block's text.
// Unlike the reader's lines, it includes the indents and quote marks that stand between them.
func restOfBlock(block ast.Node, reader text.Reader, pc parser.Context) (rest string, at int) {
	_, position := reader.Position()
	lines := block.(ast.BlockNode).Source()
	return stateOf(pc).source[position.Start:lines[len(lines)-1].Stop], position.Start
}

// takeMath consumes a formula whose TeX lies between two offsets, and the closer after it.
func takeMath(role Role, reader text.Reader, start, stop, closer int) ast.Node {
	var tex strings.Builder
	for {
		_, line := reader.PeekLine()
		tex.Write(reader.Source()[min(max(line.Start, start), stop):min(line.Stop, stop)])
		if line.Stop > stop {
			reader.Advance(stop + closer - line.Start)
			return newInline(role, tex.String())
		}
		reader.AdvanceLine()
	}
}
