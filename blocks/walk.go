package blocks

import "iter"

// All yields every block in reading order, each container before what it holds.
// The blocks are the document's own, not copies.
func (d Document) All() iter.Seq[*Block] {
	return func(yield func(*Block) bool) {
		for i := range d {
			if !d[i].walkTree(yield) {
				return
			}
		}
	}
}

// walkTree visits b and its descendants until visit returns false, and reports whether it saw them all.
func (b *Block) walkTree(visit func(*Block) bool) bool {
	if !visit(b) {
		return false
	}
	for i := range b.Blocks {
		if !b.Blocks[i].walkTree(visit) {
			return false
		}
	}
	return true
}

// Texts yields the block's own text and its table cells, where they are not empty. It does not look in nested blocks.
func (b *Block) Texts() iter.Seq[Text] {
	return func(yield func(Text) bool) {
		if len(b.Text) > 0 && !yield(b.Text) {
			return
		}
		for _, row := range b.Rows {
			for _, cell := range row {
				if len(cell) > 0 && !yield(cell) {
					return
				}
			}
		}
	}
}

// MediaIDs lists the media that the document shows, once each, in reading order.
func (d Document) MediaIDs() []string {
	var ids distinctStrings
	for b := range d.All() {
		if b.Type == Media {
			ids.add(b.MediaID)
		}
	}
	return ids.list
}

// Links lists the document's link targets, once each, in reading order.
func (d Document) Links() []string {
	var targets distinctStrings
	for b := range d.All() {
		for text := range b.Texts() {
			for _, run := range text {
				if run.Link != nil {
					targets.add(run.Link.Href)
				}
			}
		}
	}
	return targets.list
}

type distinctStrings struct {
	list []string
	seen map[string]bool
}

func (s *distinctStrings) add(value string) {
	if s.seen[value] {
		return
	}
	if s.seen == nil {
		s.seen = map[string]bool{}
	}
	s.seen[value] = true
	s.list = append(s.list, value)
}
