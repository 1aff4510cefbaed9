package blocks

import (
	"slices"
	"strings"
)

// finishElement places what an HTML element made, now that it has all its children.
func (b *builder) finishElement(element *frame) {
	block, at := &element.block, b.at
	b.at = element.at
	switch element.tag {
	case "h1", "summary":
		text, rest := b.flatten(block.Blocks)
		if parent := &b.innermost().block; block.Type != Heading && parent.Type == Details && parent.Text == nil {
			parent.Text = text
		} else if text != nil && block.Type == Heading {
			b.add(Block{Type: Heading, Level: block.Level, Text: text})
		} else if text != nil {
			b.add(Block{Type: Paragraph, Text: text})
		}
		b.addAll(rest)
	case "pre":
		code := strings.TrimSuffix(strings.TrimPrefix(b.verbatim.String(), "\n"), "\n")
		b.verbatim, b.style = nil, style{}
		b.addCode(block.Info, code)
		b.addAll(block.Blocks)
	case "ul":
		block.Blocks = asItems(block.Blocks)
		b.finish(block, element.at)
	case "table":
		b.finishTable(block.Blocks)
	case "td":
		b.style = style{}
		fallthrough
	default:
		b.finish(block, element.at)
	}
	b.at = at
}

func (b *builder) addAll(blocks []Block) {
	for i := range blocks {
		b.place(&blocks[i], b.at)
	}
}

// asItems puts what stood in a list, but outside its items, into the item before it.
func asItems(children []Block) (items []Block) {
	for _, child := range children {
		switch {
		case child.Type == Item:
			items = append(items, child)
		case items == nil:
			items = append(items, Block{Type: Item, Blocks: []Block{child}})
		default:
			items[len(items)-1].Blocks = append(items[len(items)-1].Blocks, child)
		}
	}
	return items
}

// flatten joins the blocks that are only lines of text into one text, and gives back the others.
func (b *builder) flatten(blocks []Block) (text Text, rest []Block) {
	for i := range blocks {
		if isTextOnly(&blocks[i]) {
			b.runs = appendLines(b.runs, &blocks[i])
		} else {
			rest = append(rest, blocks[i])
		}
	}
	return b.takeText(false), rest
}

func isTextOnly(block *Block) bool {
	switch block.Type {
	case Paragraph, Heading, Math, List, Item, Quote:
		return !slices.ContainsFunc(block.Blocks, func(child Block) bool { return !isTextOnly(&child) })
	case Code:
		return !strings.Contains(block.Source, "\n")
	default:
		return false
	}
}

func appendLines(runs []Run, block *Block) []Run {
	switch block.Type {
	case Math:
		return append(runs, Run{Type: InlineMath, Text: block.Source}, Run{Type: LineBreak})
	case Code:
		return append(runs, Run{Text: block.Source, Marks: CodeSpan}, Run{Type: LineBreak})
	case Paragraph, Heading:
		return append(append(runs, block.Text...), Run{Type: LineBreak})
	case Item:
		runs = append(runs, Run{Text: "• "})
	}
	for i := range block.Blocks {
		runs = appendLines(runs, &block.Blocks[i])
	}
	return runs
}
