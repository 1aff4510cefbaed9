package syntax

import (
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"
	"github.com/yuin/goldmark/v2/util"

	"github.com/lectern/lectern/blocks/internal/rawhtml"
)

// htmlParser reads HTML blocks. They begin where CommonMark says, but swallow less: a comment or script that never
// ends is no block, and Markdown right under a tag such as <div> or <details> is read as Markdown.
type htmlParser struct {
	oneLine
	starts parser.BlockParser
}

func (htmlParser) Trigger() []byte { return []byte("<") }

func (p htmlParser) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	s := stateOf(pc)
	line, at := restOfLine(reader, pc)
	name, node := rawhtml.TagName(line), newBlock(HTML)
	switch class := rawhtml.ClassOf(name); {
	case strings.HasPrefix(line, "<!--"):
		end := s.tags.End(rawhtml.Comment, at)
		if end < 0 || end < at+len(line) && !strings.HasSuffix(line, ">") {
			return nil, parser.NoChildren
		}
		node.closed = true
	case name == "":
		return nil, parser.NoChildren
	case line[1] != '/' && class != rawhtml.Wrapper && !s.tags.IsMarkup(line[:strings.IndexByte(line+">", '>')], at, len(s.source)) &&
		(class != rawhtml.Part || strings.Contains(line, "> ")) && !strings.HasSuffix(line, "/>"):
		return nil, parser.NoChildren
	case class == rawhtml.Unknown && isComponentTag(line) && (line[1] == '/' || name[0] <= 'Z'):
		// A component's tag ends the paragraph before it.
	default:
		started, _ := p.starts.Open(parent, reader, pc)
		if started == nil {
			return nil, parser.NoChildren
		}
		node.closed = started.(*ast.HTMLBlock).HTMLBlockKind == ast.HTMLBlockKind1
	}
	s.addHTMLLine(node, s.wholeLine(at))
	return takeLine(node, reader)
}

// isComponentTag reports whether the line is one tag, and not an address in angle brackets.
func isComponentTag(line string) bool {
	name := rawhtml.TagName(line)
	next := ByteAt(line, 1+RunLength(line[1:], '/')+len(name))
	return (next == '>' || next == ' ' || next == '/') && rawhtml.IsOneTag(line) && !strings.Contains(name, ":")
}

func (htmlParser) Continue(node ast.Node, reader text.Reader, pc parser.Context) parser.State {
	s, block := stateOf(pc), node.(*Block)
	_, segment := reader.PeekLine()
	if line := strings.TrimLeft(s.source[segment.Start:segment.Stop], " \t\n"); segment.Start > block.until {
		if block.closed || line == "" || strings.HasPrefix(line, "```") || strings.HasPrefix(line, colonFence) ||
			s.wrapsMarkdown(block, line) {
			return parser.Close
		}
	}
	s.addHTMLLine(block, segment)
	reader.AdvanceToEOL()
	return parser.Continue | parser.NoChildren
}

// addHTMLLine adds a line, and makes the block last to the end of any comment, script or <pre> that it opens.
func (s *state) addHTMLLine(block *Block, line text.Segment) {
	block.Lines = append(block.Lines, line)
	for at := max(line.Start, block.until); at < line.Stop; at++ {
		if s.source[at] != '<' || s.source[at+1] == '/' {
			continue
		}
		name := strings.ToLower(rawhtml.TagName(s.source[at:line.Stop]))
		if strings.HasPrefix(s.source[at:], "<!--") {
			name = rawhtml.Comment
		}
		if name == rawhtml.Comment || name == "pre" || name == "script" || name == "style" || name == "textarea" {
			block.until = max(block.until, s.tags.End(name, at))
			at = max(at, block.until)
		}
	}
}

// lastTag gives the tag that a block's last line ends with, or "".
func (s *state) lastTag(block *Block) string {
	last := block.Lines[len(block.Lines)-1]
	line := trimEnd(s.source[last.Start:last.Stop])
	if open := strings.LastIndexByte(line, '<'); open >= 0 && strings.HasSuffix(line, ">") {
		return line[open:]
	}
	return ""
}

// wrapsMarkdown reports whether the line after the block's last tag is more likely Markdown than HTML.
func (s *state) wrapsMarkdown(block *Block, line string) bool {
	tag := s.lastTag(block)
	switch class := rawhtml.ClassOf(rawhtml.TagName(tag)); {
	case class == rawhtml.Unknown:
		return rawhtml.TagName(tag) != "" && (len(block.Lines) == 1 || line[0] != '<')
	case line[0] == '<':
		return false
	case class == rawhtml.Wrapper:
		return true
	case class == rawhtml.Part:
		return tag[1] == '/'
	}
	return len(block.Lines) == 1 && block.Lines[0].Len() <= len(tag)+1
}

// indentParser reads indented lines under a tag or a fence as Markdown, not code: people indent what those hold.
type indentParser struct{ indented }

func (indentParser) Trigger() []byte             { return nil }
func (indentParser) CanInterruptParagraph() bool { return false }
func (indentParser) CanAcceptIndentedLine() bool { return true }

func (indentParser) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	if pc.BlockIndent() < 4 {
		return nil, parser.NoChildren
	}
	line, at := restOfLine(reader, pc)
	if line == "" || !stateOf(pc).holdsIndented(parent, line, at) {
		return nil, parser.NoChildren
	}
	node := newContainer("", "")
	node.indent = pc.BlockIndent()
	bytes, _ := reader.PeekLine()
	reader.AdvanceAndSetPadding(util.IndentPosition(bytes, reader.LineOffset(), node.indent))
	return node, parser.HasChildren
}

func (s *state) holdsIndented(parent ast.Node, line string, at int) bool {
	previous, ours := parent.LastChild().(*Block)
	if container, within := parent.(*Block); within && container.fence != "" && (!parent.HasChildren() || ours && previous == container.Title) {
		return true
	}
	if !ours || previous.Role != HTML {
		return ours && (previous.Role == Component || previous.Role == Container && previous.Name == "" && previous.fence == "")
	}
	name := rawhtml.TagName(s.lastTag(previous))
	if name == "" || previous.closed {
		return false
	}
	adjacent := !strings.Contains(s.source[previous.Lines[len(previous.Lines)-1].Stop:at], "\n")
	return adjacent || rawhtml.ClassOf(name) == rawhtml.Unknown || strings.HasPrefix(line, "```") ||
		line[0] == '<' && rawhtml.ClassOf(rawhtml.TagName(line)) != rawhtml.Unknown
}
