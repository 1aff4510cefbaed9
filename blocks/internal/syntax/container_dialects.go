package syntax

import (
	"regexp"
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"
)

// HidesContent reports whether a container of this name holds something that a reader opens on purpose.
func HidesContent(name string) bool {
	switch name {
	case "details", "solution", "solutions", "spoiler", "hint", "answer", "answers", "dropdown", "toggle":
		return true
	}
	return false
}

// openBraced reads MyST's "{name} Title" or Pandoc's "{.name key=value}".
func openBraced(header string, at int, fence string) *Block {
	if length := nameLength(header[1:]); length > 0 && ByteAt(header, length+1) == '}' {
		node := newContainer(header[1:length+1], fence)
		node.until = at
		if node.Name != "solution" { // whose argument is the label of its exercise
			node.setTitle(header[length+2:], at+length+2)
		}
		return node
	}
	list, length := parseBraces(header)
	if length == 0 {
		return nil
	}
	node := newContainer(list.get(".").value, fence)
	for _, class := range list {
		if name := strings.ToLower(class.value); class.key == "." && HidesContent(name) {
			node.Name = name
		}
	}
	node.readAttributes(list, at)
	node.setTitle(header[length:], at+length)
	return node
}

// IsProseDirective reports whether a backtick fence with this info string holds MyST prose, and not code.
func IsProseDirective(info string) bool {
	if !strings.HasPrefix(info, "{") {
		return false
	}
	name, _, closed := strings.Cut(info[1:], "}")
	switch name {
	case "admonition", "attention", "caution", "danger", "error", "important", "note", "seealso", "tip", "warning",
		"exercise", "margin", "sidebar", "topic", "epigraph", "tab-set", "tab-item", "card":
		return closed
	}
	return closed && HidesContent(name)
}

// IsFigureDirective reports whether a backtick fence with this info string is MyST's picture or formula.
func IsFigureDirective(info string) bool {
	name, _, _ := strings.Cut(info, " ")
	return name == "{figure}" || name == "{image}" || name == "{math}"
}

func openBackticks(parent ast.Node, line string, at int) *Block {
	fence := line[:RunLength(line, '`')]
	info := strings.TrimLeft(line[len(fence):], " ")
	if info == "" {
		return closeContainer(parent, line)
	}
	if !IsProseDirective(info) || strings.Contains(info, "```") {
		return nil
	}
	return openBraced(info, at+len(line)-len(info), fence)
}

// openFigure reads Microsoft Learn's ":::image source="…" alt-text="…":::".
func openFigure(name, rest string) *Block {
	if name != "image" {
		return nil
	}
	list, _ := parseAttributes(rest)
	if list.get("type").value == "complex" { // its description follows, up to ":::image-end:::"
		return newContainer("", colonFence)
	}
	node := newBlock(Figure)
	node.Name, node.Value = list.get("source").value, Decode(list.get("alt-text").value)
	return node
}

var liquidTag = regexp.MustCompile(`^\{%\s*(end)?(hint|tabs|tab|code|stepper|step|columns|column|content-ref)(\s[^%]*)?%\}$`)

// IsLiquidFence reports whether the line begins or ends one of GitBook's containers.
func IsLiquidFence(line string) bool { return liquidTag.MatchString(line) }

func openLiquid(parent ast.Node, line string, at int) *Block {
	match := liquidTag.FindStringSubmatch(line)
	if match == nil {
		return nil
	}
	if match[1] != "" {
		return closeContainer(parent, line)
	}
	list, _ := parseAttributes(match[3])
	node := newContainer("", liquidFence)
	switch match[2] {
	case "hint": // GitBook's word for any callout
		if node.Name = list.get("style").value; node.Name == "" {
			node.Name = "note"
		}
	case "tab":
		node.Name = "tab"
	}
	node.readAttributes(list, at+len(line)-len("%}")-len(match[3]))
	return node
}

var admonitionLine = regexp.MustCompile(`^(?:(!!!|\?\?\?\+?) ?([A-Za-z][\w-]*)(?: [a-z -]+?)??(?: +"(.*)"| +([A-Z].*))?|===\+? "(.*)")$`)

// IsAdmonition reports whether the line opens one of MkDocs' indented blocks.
func IsAdmonition(line string) bool {
	return len(line) > 3 && RunLength(line, line[0]) >= 3 && admonitionLine.MatchString(line)
}

// admonitionParser reads MkDocs' `!!! name "Title"`, its folded form with `???`, and its tabs, `=== "Title"`.
type admonitionParser struct{ indented }

func (admonitionParser) Trigger() []byte { return []byte("!?=") }

func (admonitionParser) Open(_ ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	line, at := restOfLine(reader, pc)
	if !IsAdmonition(line) {
		return nil, parser.NoChildren
	}
	match := admonitionLine.FindStringSubmatchIndex(line)
	node := newContainer("tab", "")
	if match[4] >= 0 {
		node.Name = strings.ToLower(line[match[4]:match[5]])
	}
	node.Folded, node.indent = line[0] == '?', 4
	for group := 6; group < len(match); group += 2 {
		if match[group] >= 0 {
			node.setTitle(line[match[group]:match[group+1]], at+match[group])
		}
	}
	return takeLine(node, reader)
}

// indented is the rest of a parser for a block whose content is indented.
type indented struct{ oneLine }

func (indented) Continue(node ast.Node, reader text.Reader, _ parser.Context) parser.State {
	return continueIndented(reader, node.(*Block).indent)
}
