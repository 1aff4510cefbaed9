package syntax

import (
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"
)

// mathBlockParser reads a formula between "$$" and "$$", or `\[` and `\]`, that begins a line.
type mathBlockParser struct{ oneLine }

func (mathBlockParser) Trigger() []byte { return []byte(`$\`) }

func (mathBlockParser) Open(_ ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	s := stateOf(pc)
	line, at := restOfLine(reader, pc)
	if name := MathEnvironment(line); name != "" && !s.dollars.awaitsCloser(s.source, pc.LastOpenedBlock().Node) {
		return s.openEnvironment(name, at, reader, pc)
	}
	opener, closer := "$$", "$$"
	if line[0] == '\\' {
		opener, closer = `\[`, `\]`
	}
	if !strings.HasPrefix(line, opener) || s.dollars.awaitsCloser(s.source, pc.LastOpenedBlock().Node) {
		return nil, parser.NoChildren
	}
	after := s.source[at+2:]
	length := strings.Index(after, opener)
	if opener != closer {
		if length >= 0 {
			after = after[:length]
		}
		length = strings.Index(after, closer)
	}
	if length < 0 || !isDisplay(line, after[:length]) {
		return nil, parser.NoChildren
	}
	return openMath(at+2, at+2+length, closer, reader, pc)
}

// openMath begins a formula whose TeX lies between two offsets.
func openMath(start, stop int, closer string, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	node := newBlock(MathBlock)
	node.indent, node.until, node.fence = pc.BlockIndent(), stop, closer
	_, segment := reader.PeekLine()
	node.Lines = []text.Segment{text.NewSegment(start, min(segment.Stop, stop))}
	return takeLine(node, reader)
}

// MathEnvironment gives the name in the `\begin{align}` that a line begins with, if it is displayed maths, or "".
func MathEnvironment(line string) string {
	rest, begins := strings.CutPrefix(line, `\begin{`)
	if name, _, closed := strings.Cut(rest, "}"); begins && closed {
		switch strings.TrimSuffix(name, "*") {
		case "equation", "align", "alignat", "gather", "multline", "eqnarray":
			return name
		}
	}
	return ""
}

// openEnvironment reads a LaTeX environment that has no dollars around it, as notebooks allow.
func (s *state) openEnvironment(name string, at int, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	closer := `\end{` + name + "}"
	for stop := s.wholeLine(at).Stop; stop < len(s.source); {
		line := strings.TrimLeft(s.source[stop:s.wholeLine(stop).Stop], " \t>")
		if line == "\n" || line[0] == '$' || MathEnvironment(line) != "" {
			break
		}
		if stop = s.wholeLine(stop).Stop; strings.Contains(line, closer) {
			return openMath(at, stop-len(line)+strings.Index(line, closer)+len(closer), "", reader, pc)
		}
	}
	return nil, parser.NoChildren
}

// isDisplay decides whether tex, which runs from the opener that begins line up to the next closer, is a block.
func isDisplay(line, tex string) bool {
	alone := len(line) == 2
	switch {
	case len(tex) < len(line)-2 && len(tex) != len(line)-4: // words follow it on its line
		return false
	case line[0] == '\\' && !alone && (strings.Contains(tex, "\n") || !LooksLikeTeX(tex) || strings.Contains(tex, "]")):
		return false
	case strings.Trim(tex, " \t\n") == "" || !alone && strings.Contains(tex, "`"):
		return false
	}
	return !strings.Contains(tex, "```") && (!strings.Contains(tex, "\n\n") || alone && !strings.Contains(tex, "\n#"))
}

func (mathBlockParser) Continue(node ast.Node, reader text.Reader, pc parser.Context) parser.State {
	math := node.(*Block)
	_, line := reader.PeekLine()
	if line.Start > math.until {
		return parser.Close
	}
	start := line.Start + min(RunLength(stateOf(pc).source[line.Start:line.Stop], ' '), math.indent)
	math.Lines = append(math.Lines, text.NewSegment(start, min(line.Stop, math.until)))
	if line.Stop > math.until { // what follows the closer begins a new block
		reader.Advance(line.Padding + math.until + len(math.fence) - line.Start)
		return parser.Close
	}
	reader.AdvanceToEOL()
	return parser.Continue | parser.NoChildren
}

// dollarCount follows whether the open paragraph has begun a "$$" formula, reading each of its lines once.
type dollarCount struct {
	paragraph    *ast.Paragraph
	lines, count int
}

func (d *dollarCount) awaitsCloser(source string, last ast.Node) bool {
	paragraph, open := last.(*ast.Paragraph)
	if !open {
		return false
	}
	if paragraph != d.paragraph {
		*d = dollarCount{paragraph: paragraph}
	}
	for lines := paragraph.Source(); d.lines < len(lines); d.lines++ {
		line := source[lines[d.lines].Start:lines[d.lines].Stop]
		d.count += strings.Count(line, "$$") - strings.Count(line, "`$$`")
	}
	return d.count%2 == 1
}
