package syntax

import (
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"
)

// IsDirective reports whether ":name[…]" is markup.
func IsDirective(name string) bool {
	switch name {
	case "kbd", "sub", "sup", "br", "strong", "em", "del":
		return true
	}
	return false
}

// DirectiveName gives the name in the ":name[" that s begins with, or "".
func DirectiveName(s string) string {
	if end := strings.IndexByte(s[:min(len(s), len(":strong["))], '['); end > 0 && IsDirective(s[1:end]) {
		return s[1:end]
	}
	return ""
}

// bracketParser reads directives, footnote references and task markers, and leaves other brackets to the link parser.
type bracketParser struct{ links parser.InlineParser }

func (bracketParser) Trigger() []byte { return []byte(":![]") }

func (p bracketParser) Parse(parent ast.Node, reader text.Reader, pc parser.Context) ast.Node {
	s := stateOf(pc)
	_, position := reader.Position()
	line := s.source[position.Start:position.Stop]
	switch line[0] {
	case ':':
		name := DirectiveName(line)
		if name == "" {
			return nil
		}
		node := newInline(Directive, name)
		s.brackets = append(s.brackets, node)
		reader.Advance(len(name) + len(":["))
		return node
	case '!':
		if ByteAt(line, 1) != '[' || FootnoteLabel(line[1:]) != "" {
			return nil
		}
	case '[':
		if label := FootnoteLabel(line); label != "" {
			reader.Advance(len(label) + len("[^]"))
			return newInline(FootnoteRef, label)
		}
		if task := TaskMarker(line); task != "" && startsItem(parent, position.Start) {
			reader.Advance(len("[ ]"))
			return newInline(Task, task)
		}
	case ']':
		if len(s.brackets) == 0 {
			return nil
		}
		directive := s.brackets[len(s.brackets)-1]
		if s.brackets = s.brackets[:len(s.brackets)-1]; directive != nil {
			directive.Closed = true
			reader.Advance(1)
			return newInline(DirectiveEnd, directive.Value)
		}
	}
	s.labels = labelReader{reader, parent.(ast.BlockNode).Source()}
	node := p.links.Parse(parent, &s.labels, pc)
	switch node.(type) {
	case nil, *ast.Link:
	case *ast.Image:
		return withAttributes(node, parent, reader, pc)
	default:
		s.brackets = append(s.brackets, nil)
	}
	return node
}

func (p bracketParser) CloseBlock(parent ast.Node, reader text.Reader, pc parser.Context) {
	s := stateOf(pc)
	s.brackets = s.brackets[:0]
	p.links.(parser.CloseBlocker).CloseBlock(parent, reader, pc)
}

// withAttributes consumes the {alt='…' width=…} list that may follow an image.
func withAttributes(image, parent ast.Node, reader text.Reader, pc parser.Context) ast.Node {
	if reader.Peek() != '{' {
		return image
	}
	rest, at := restOfBlock(parent, reader, pc)
	list, length := parseBraces(rest)
	if length == 0 {
		return image
	}
	_, line := reader.PeekLine()
	for ; line.Stop < at+length; _, line = reader.PeekLine() {
		reader.AdvanceLine()
	}
	reader.Advance(at + length - line.Start)
	node := newInline(Picture, Decode(list.get("alt").value+list.get("fig-alt").value))
	node.AppendChild(image)
	return node
}
