package blocks

import (
	"cmp"
	"slices"
)

// Conflict is a top-level block that the two sides of a merge changed in ways that do not go together.
// Ours or Theirs is nil where that side deleted it. Base is nil where both sides added it: under one id,
// or as footnotes with one label.
type Conflict struct {
	ID                 string
	Base, Ours, Theirs *Block
}

// Merge combines two sets of changes to base. Theirs is the one that was stored first.
// All three documents carry ids, as MatchIDs gives them.
//
// Inserts, deletes, moves and edits of both sides are kept, down to the single items of a list, the blocks of a
// container and the rows of a table. Where both inserted at one place, theirs comes first, and what both did alike is
// done once. An edit against a different edit or a delete is a conflict: the result then has our side of that
// block, item or row, and all else merged.
//
// Two documents within the limits can merge into one beyond them, so pass the result through Normalize to store it.
func Merge(base, ours, theirs Document) (Document, []Conflict) {
	m := newSequenceMerge(base, ours, theirs)
	merged := make(Document, 0, max(len(ours), len(theirs)))
	var conflicts []Conflict
	for _, entry := range m.inOrder() {
		block, clean := entry.resolve()
		if !clean {
			conflicts = append(conflicts, Conflict{cmp.Or(entry.ours, entry.theirs).ID, entry.base, entry.ours, entry.theirs})
		}
		if block != nil {
			merged = append(merged, *block)
		}
	}
	return merged, conflicts
}

// mergeEntry is one block in each of the three versions that has it.
type mergeEntry struct {
	base, ours, theirs *Block
	baseIndex          int
	unmoved            bool // both sides have it, and we left it in its place

	// What the sides put after this block. Only entries that both sides have are given any.
	movedHere, oursAdded, theirsAdded []*mergeEntry
}

func (e *mergeEntry) onBothSides() bool { return e.ours != nil && e.theirs != nil }

// resolve returns the block as it stands after the merge, or nil if it is gone.
func (e *mergeEntry) resolve() (block *Block, clean bool) {
	switch {
	case e.base.Equal(e.theirs):
		return e.ours, true
	case e.base.Equal(e.ours), e.ours.Equal(e.theirs):
		return e.theirs, true
	case e.base == nil || !e.onBothSides():
		return e.ours, false
	default:
		return mergeEdits(e.base, e.ours, e.theirs)
	}
}

// mergeEdits looks inside a block that both sides edited.
func mergeEdits(base, ours, theirs *Block) (block *Block, clean bool) {
	if base.Type != ours.Type || base.Type != theirs.Type {
		return ours, false
	}
	switch base.Type {
	case List, Item, Quote, Callout, Details, Footnote:
		return mergeContainer(base, ours, theirs)
	case Table:
		return mergeTable(base, ours, theirs)
	default:
		return ours, false
	}
}

func mergeContainer(base, ours, theirs *Block) (block *Block, clean bool) {
	merged := *ours
	children, conflicts := Merge(base.Blocks, ours.Blocks, theirs.Blocks)
	merged.Blocks, clean = children, len(conflicts) == 0
	if len(children) == 0 {
		merged.Blocks = nil
	}
	numbering := mergeValue(base, ours, theirs, &clean, func(a, b *Block) bool { return a.Ordered == b.Ordered && a.Start == b.Start })
	merged.Ordered, merged.Start = numbering.Ordered, numbering.Start
	merged.Loose = mergeField(base.Loose, ours.Loose, theirs.Loose, &clean)
	merged.Task = mergeField(base.Task, ours.Task, theirs.Task, &clean)
	merged.Kind = mergeField(base.Kind, ours.Kind, theirs.Kind, &clean)
	merged.Label = mergeField(base.Label, ours.Label, theirs.Label, &clean)
	merged.Text = mergeValue(base.Text, ours.Text, theirs.Text, &clean, Text.Equal)
	if merged.Type == List {
		if merged.Blocks == nil {
			return nil, clean
		}
		settleList(&merged)
	}
	return &merged, clean
}

func mergeTable(base, ours, theirs *Block) (block *Block, clean bool) {
	if !keepsColumns(base, ours) || !keepsColumns(base, theirs) {
		return ours, false
	}
	rows, conflicts := Merge(rowsAsBlocks(base.Rows[1:]), rowsAsBlocks(ours.Rows[1:]), rowsAsBlocks(theirs.Rows[1:]))
	merged := *ours
	clean = len(conflicts) == 0
	merged.Align = mergeValue(base.Align, ours.Align, theirs.Align, &clean, slices.Equal)
	merged.Rows = [][]Text{mergeValue(base.Rows[0], ours.Rows[0], theirs.Rows[0], &clean, equalRow)}
	for i := range rows {
		merged.Rows = append(merged.Rows, rows[i].Rows[0])
	}
	return &merged, clean
}

// keepsColumns reports whether a row written for one table fits the other: no column was added, removed or moved.
func keepsColumns(base, edited *Block) bool {
	if len(base.Rows) == 0 || len(edited.Rows) == 0 || len(base.Rows[0]) != len(edited.Rows[0]) {
		return false
	}
	titles := map[string]bool{}
	for _, cell := range base.Rows[0] {
		titles[cell.Plain()] = true
	}
	for column, cell := range edited.Rows[0] {
		if title := cell.Plain(); titles[title] && title != base.Rows[0][column].Plain() {
			return false
		}
	}
	return true
}

// mergeValue takes the side that changed. If both did, differently, it takes ours and clears clean.
func mergeValue[T any](base, ours, theirs T, clean *bool, equal func(a, b T) bool) T {
	if equal(base, ours) {
		return theirs
	}
	if !equal(base, theirs) && !equal(ours, theirs) {
		*clean = false
	}
	return ours
}

func mergeField[T comparable](base, ours, theirs T, clean *bool) T {
	return mergeValue(base, ours, theirs, clean, func(a, b T) bool { return a == b })
}
