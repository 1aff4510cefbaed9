package blocks

import (
	"fmt"
	"slices"
)

// Normalize makes blocks from an untrusted source, such as an editor, into a document that conversion could have made:
// it has the same defences and limits, and survives Markdown unchanged. Top-level blocks keep their ids.
// Empty paragraphs go. An unknown type is an error, and so is content that a block's type cannot hold.
func Normalize(d Document, o Options) (Document, []Note, error) {
	result, err := convert(o, func(b *builder) {
		for i := range d {
			placed := len(b.blocks)
			if b.copyBlock(&d[i]); len(b.blocks) > placed {
				b.blocks[placed].ID = d[i].ID
			}
		}
	})
	return result.Blocks, result.Notes, err
}

func reject(format string, arguments ...any) { panic(refusal{fmt.Errorf(format, arguments...)}) }

func (b *builder) copyBlock(block *Block) {
	if inList := b.innermost().block.Type == List; inList != (block.Type == Item) {
		reject("a list holds only items, and an item stands only in a list, but here is a block of type %q", excerpt(string(block.Type)))
	}
	if hasStrayContent(block) {
		reject("a block of type %q cannot hold the text or the blocks that it was given", excerpt(string(block.Type)))
	}
	switch block.Type {
	case Paragraph:
		b.copyRuns(block.Text)
		b.endParagraph()
	case Heading:
		if block.Level < 1 || block.Level > 6 {
			reject("a heading's level is from 1 to 6, not %d", block.Level)
		}
		b.add(Block{Type: Heading, Level: block.Level, Text: b.copyPhrase(block.Text)})
	case Code:
		b.addCode(b.cleanLine(block.Info), b.clean(block.Source))
	case Diagram:
		b.add(Block{Type: Diagram, Source: b.clean(block.Source)})
	case Math:
		b.addMath(b.clean(block.Source))
	case Divider:
		b.add(Block{Type: Divider})
	case Media:
		b.addMedia(block.MediaID, block.Alt, block.Caption)
	case Table:
		b.copyTable(block)
	default:
		depth := b.open(b.copyHeader(block), "")
		for i := range block.Blocks {
			b.copyBlock(&block.Blocks[i])
		}
		b.closeDownTo(depth)
	}
}

// hasStrayContent reports whether a block has content in a field that its type does not use, where it would be lost.
func hasStrayContent(b *Block) bool {
	return len(b.Text) > 0 && b.Type != Paragraph && b.Type != Heading && b.Type != Callout && b.Type != Details ||
		len(b.Blocks) > 0 && !b.isContainer() || len(b.Rows) > 0 && b.Type != Table ||
		b.Source != "" && b.Type != Code && b.Type != Diagram && b.Type != Math
}

// copyHeader copies a container without its children.
func (b *builder) copyHeader(block *Block) Block {
	switch block.Type {
	case List:
		return Block{Type: List, Ordered: block.Ordered, Start: block.Start, Loose: block.Loose}
	case Item:
		if !slices.Contains([]string{"", "todo", "done"}, block.Task) {
			reject(`an item's task is "todo" or "done", not %q`, excerpt(block.Task))
		}
		return Block{Type: Item, Task: block.Task}
	case Quote:
		return Block{Type: Quote}
	case Callout:
		return namedContainer(block.Kind, b.copyPhrase(block.Text), false)
	case Details:
		return Block{Type: Details, Text: b.copyPhrase(block.Text)}
	case Footnote:
		return Block{Type: Footnote, Label: footnoteLabel(block.Label)}
	default:
		reject("there is no block of type %q", excerpt(string(block.Type)))
		return Block{}
	}
}

func (b *builder) copyTable(table *Block) {
	align := make([]string, len(table.Align))
	for i, name := range table.Align {
		align[i] = columnAlignment(name)
	}
	rows := make([][]Text, len(table.Rows))
	for i, row := range table.Rows {
		for _, cell := range row {
			rows[i] = append(rows[i], b.copyPhrase(cell))
		}
	}
	b.addTable(align, rows)
}

func (b *builder) copyPhrase(text Text) Text {
	b.copyRuns(text)
	return b.takeText(false)
}

func (b *builder) copyRuns(text Text) {
	for _, run := range text {
		if b.link = nil; run.Link != nil {
			b.link = b.safeLink(run.Link.Href, run.Link.Title)
		}
		switch run.Type {
		case Words, InlineMath, LineBreak:
			b.addRun(run.Type, b.clean(run.Text), run.Marks&allMarks)
		case FootnoteRef:
			b.addRun(run.Type, footnoteLabel(run.Text), run.Marks&allMarks)
		default:
			reject("there is no run of type %q", excerpt(string(run.Type)))
		}
	}
	b.link = nil
}
