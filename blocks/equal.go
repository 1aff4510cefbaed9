package blocks

import "slices"

// Equal reports whether two documents have the same content, ids aside.
func (d Document) Equal(other Document) bool {
	if len(d) != len(other) {
		return false
	}
	for i := range d {
		if !d[i].Equal(&other[i]) {
			return false
		}
	}
	return true
}

// SharedEnds counts the equal blocks at the top of two documents, and then those of the rest at the bottom.
func (d Document) SharedEnds(other Document) (top, bottom int) {
	shorter := min(len(d), len(other))
	for top < shorter && d[top].Equal(&other[top]) {
		top++
	}
	for top+bottom < shorter && d[len(d)-1-bottom].Equal(&other[len(other)-1-bottom]) {
		bottom++
	}
	return top, bottom
}

// Equal reports whether two blocks have the same content, ids aside. A nil block equals only nil.
func (b *Block) Equal(other *Block) bool {
	if b == other || b == nil || other == nil {
		return b == other
	}
	return b.scalarFields() == other.scalarFields() &&
		b.Text.Equal(other.Text) &&
		slices.Equal(b.Align, other.Align) &&
		slices.EqualFunc(b.Rows, other.Rows, equalRow) &&
		Document(b.Blocks).Equal(other.Blocks)
}

// Equal reports whether two texts have the same runs.
func (t Text) Equal(other Text) bool {
	return slices.EqualFunc(t, other, func(a, b Run) bool {
		return a.Type == b.Type && a.Text == b.Text && a.Marks == b.Marks && sameLink(a.Link, b.Link)
	})
}

func sameLink(a, b *Link) bool { return a == b || a != nil && b != nil && *a == *b }

func equalRow(a, b []Text) bool { return slices.EqualFunc(a, b, Text.Equal) }

// scalarFields holds every field of a block that == can compare, but for its id.
type scalarFields struct {
	blockType                                              Type
	level, start                                           int
	ordered, loose                                         bool
	task, kind, info, source, label, mediaID, alt, caption string
}

func (b *Block) scalarFields() scalarFields {
	return scalarFields{
		b.Type, b.Level, b.Start, b.Ordered, b.Loose,
		b.Task, b.Kind, b.Info, b.Source, b.Label, b.MediaID, b.Alt, b.Caption,
	}
}
