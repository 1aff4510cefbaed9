package blocks

import "cmp"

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
