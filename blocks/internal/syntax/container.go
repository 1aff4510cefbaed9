package syntax

import (
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"
)

const (
	colonFence  = ":::"
	liquidFence = "{%"
)

// containerParser reads blocks that stand between fences: ":::name", MyST's "```{name}" and GitBook's "{% name %}".
// A closing fence is a block of its own that ends the innermost container, so one that stands in code ends nothing.
type containerParser struct{ oneLine }

func (containerParser) Trigger() []byte { return []byte(":`{") }

func (containerParser) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	line, at := restOfLine(reader, pc)
	var node *Block
	switch {
	case strings.HasPrefix(line, colonFence):
		node = openColons(parent, line, at)
	case strings.HasPrefix(line, "```"):
		node = openBackticks(parent, line, at)
	case strings.HasPrefix(line, liquidFence):
		node = openLiquid(parent, line, at)
	}
	if node == nil {
		return nil, parser.NoChildren
	}
	return takeLine(node, reader)
}

func (containerParser) Continue(node ast.Node, reader text.Reader, pc parser.Context) parser.State {
	container := node.(*Block)
	if container.Role != Container || container.closed {
		return parser.Close
	}
	if _, line := reader.PeekLine(); container.until > 0 {
		if option := trimEnd(stateOf(pc).source[line.Start:line.Stop]); container.readOption(option) {
			reader.AdvanceToEOL()
		} else {
			container.until = 0
		}
	}
	return parser.Continue | parser.HasChildren
}

// Unclosed reports whether the block is a container whose closing fence is missing.
func (n *Block) Unclosed() bool { return n.Role == Container && n.fence != "" && !n.closed }

// readOption takes a line such as ":class: dropdown" from the top of a MyST directive.
func (n *Block) readOption(line string) bool {
	name, value, _ := strings.Cut(strings.TrimLeft(line, " \t"), " ")
	switch name {
	case ":class:":
		n.Folded = n.Folded || strings.Contains(value, "dropdown") || strings.Contains(value, "toggle")
		return true
	case ":label:", ":name:", ":open:", ":icon:", ":color:", ":sync:", ":nonumber:", ":animate:":
		return true
	}
	return false
}

// closeContainer ends the innermost container, if the line is its kind of fence.
func closeContainer(parent ast.Node, line string) *Block {
	for ; parent != nil; parent = parent.Parent() {
		if container, ours := parent.(*Block); ours && container.Role == Container && container.fence != "" {
			if !strings.HasPrefix(line, container.fence) {
				return nil
			}
			container.closed = true
			return newBlock(Fence)
		}
	}
	return nil
}

func newContainer(name, fence string) *Block {
	node := newBlock(Container)
	node.Name, node.fence = strings.ToLower(name), fence
	return node
}

func openColons(parent ast.Node, line string, at int) *Block {
	header := strings.TrimLeft(line, ": \t")
	at += len(line) - len(header)
	selfClosed := strings.HasSuffix(header, colonFence)
	if selfClosed {
		header = trimEnd(strings.TrimRight(header, ":"))
	}
	name := header[:nameLength(header)]
	switch rest := header[len(name):]; {
	case header == "" || rest == "" && strings.HasSuffix(name, "-end"):
		return closeContainer(parent, line)
	case header[0] == '{':
		return openBraced(header, at, colonFence)
	case selfClosed && (header == "row" || name == "column"):
		return newContainer("", colonFence)
	case selfClosed && strings.Contains(rest, `="`):
		return openFigure(name, rest)
	case name == "":
		return nil
	}
	node := newContainer(name, colonFence)
	node.readTitle(header[len(name):], at+len(name))
	return node
}

// readTitle reads what follows a container's name: " Title", "[Title]" or attributes.
func (n *Block) readTitle(rest string, at int) {
	if end := strings.LastIndexByte(rest, ']'); strings.HasPrefix(rest, "[") && end > 0 {
		if _, length := parseBraces(rest[end+1:]); end+1+length == len(rest) {
			n.setTitle(rest[1:end], at+1)
			rest, at = rest[end+1:], at+end+1
		}
	}
	if list, length := parseBraces(rest); length == len(rest) {
		n.readAttributes(list, at)
	} else {
		n.setTitle(rest, at)
	}
}

func (n *Block) readAttributes(list attributes, at int) {
	title := list.get("title")
	n.setTitle(title.value, at+title.at)
	n.Folded = n.Folded || list.get("collapse").value == "true"
}
