package blocks

import "strconv"

const largestListNumber = 999_999_999

// settleList makes a list loose exactly when its Markdown would be read so.
func settleList(list *Block) {
	if list.Start = min(max(list.Start, 0), largestListNumber); !list.Ordered {
		list.Start = 0
	}
	hasGap := len(list.Blocks) > 1
	for i := range list.Blocks {
		item := &list.Blocks[i]
		var previous *Block
		if item.hasBareTask() {
			previous = &Block{Type: Paragraph}
		}
		for j := range item.Blocks {
			if previous != nil {
				hasGap = true
				list.Loose = list.Loose || needsBlankLine(previous, &item.Blocks[j])
			}
			previous = &item.Blocks[j]
		}
	}
	list.Loose = list.Loose && hasGap
}

// hasBareTask reports whether an item's check box has a line to itself.
func (b *Block) hasBareTask() bool {
	return b.Task != "" && (len(b.Blocks) == 0 || b.Blocks[0].Type != Paragraph)
}

// isQuoted reports whether the block's Markdown has ">" before each line.
func (b *Block) isQuoted() bool {
	return b.Type == Quote || b.Type == Callout && isAlert(b.Kind) && b.Text == nil
}

// needsBlankLine reports whether next would run into previous if it began on the line below.
func needsBlankLine(previous, next *Block) bool {
	switch next.Type {
	case Paragraph:
		return previous.endsInText()
	case Table:
		return previous.Type != Paragraph && previous.endsInText()
	case List:
		first := &next.Blocks[0]
		return (previous.Type == Paragraph || previous.Type == Table) &&
			(next.Ordered && next.Start != 1 || first.Task == "" && len(first.Blocks) == 0)
	default:
		return previous.isQuoted() && next.isQuoted()
	}
}

func (b *Block) endsInText() bool {
	if b.Type == List || b.Type == Item || b.Type == Footnote || b.isQuoted() {
		return b.Blocks == nil && b.Task != "" || b.Blocks != nil && b.Blocks[len(b.Blocks)-1].endsInText()
	}
	return b.Type == Paragraph || b.Type == Table
}

// list writes a list. The other marker keeps it apart from a list just before it, and "- - -" from being a divider.
func (w *markdownWriter) list(list *Block, otherMarker bool) {
	bullet, stop := "- ", ". "
	if otherMarker {
		bullet, stop = "+ ", ") "
	}
	for i := 0; i < len(list.Blocks) && !w.full(); i++ {
		item, marker := &list.Blocks[i], bullet
		if i > 0 {
			w.separate(list.Loose)
		}
		if list.Ordered {
			marker = strconv.Itoa(min(list.Start+i, largestListNumber)) + stop
		}
		w.write(marker)
		outer := w.indent("           "[:len(marker)])
		switch item.Task {
		case "todo":
			w.write("[ ] ")
		case "done":
			w.write("[x] ")
		}
		if item.hasBareTask() || len(item.Blocks) == 0 {
			w.trimLine()
		}
		if item.hasBareTask() && len(item.Blocks) > 0 {
			w.separate(list.Loose)
		}
		w.blocks(item.Blocks, list.Loose, marker == "- " && item.Task == "")
		w.prefix = w.prefix[:outer]
	}
}
