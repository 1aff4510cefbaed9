package blocks

// Op says what became of a block, or of some words, between two versions.
type Op string

// The operations.
const (
	Same    Op = "same"
	Added   Op = "added"
	Removed Op = "removed"
	Changed Op = "changed" // edited, and perhaps moved as well
	Moved   Op = "moved"   // only moved
)

// Change is one block of a diff. Before is nil for an added block and After for a removed one.
// Both point into the documents that were compared.
type Change struct {
	Op            Op
	Before, After *Block
}

// Diff lists every block of both documents once, in the reading order of after, with removed blocks where they stood.
// Blocks are followed by their ids, and by their content, as in MatchIDs, where they have none.
// So the Blocks of two versions of a container can be compared too.
func Diff(before, after Document) []Change {
	pairs := alignVersions(before, after)
	kept := pairs.inverse(len(before))
	changes := make([]Change, 0, len(after))
	addPair := func(j int, ifEqual Op) {
		change := Change{Changed, &before[pairs[j]], &after[j]}
		if change.Before.Equal(change.After) {
			change.Op = ifEqual
		}
		changes = append(changes, change)
	}
	for gap := range pairs.inOrder().gaps(len(before)) {
		for i := gap.beforeStart; i < gap.beforeEnd; i++ {
			if kept[i] == unpaired {
				changes = append(changes, Change{Op: Removed, Before: &before[i]})
			}
		}
		for j := gap.afterStart; j < gap.afterEnd; j++ {
			if pairs[j] == unpaired {
				changes = append(changes, Change{Op: Added, After: &after[j]})
			} else {
				addPair(j, Moved)
			}
		}
		if gap.afterEnd < len(after) {
			addPair(gap.afterEnd, Same)
		}
	}
	return changes
}

// DiffRows compares rows of two tables. Each block in the result is a table of one row.
func DiffRows(before, after [][]Text) []Change {
	return Diff(rowsAsBlocks(before), rowsAsBlocks(after))
}

func rowsAsBlocks(rows [][]Text) Document {
	blocks := make(Document, len(rows))
	for i := range rows {
		blocks[i] = Block{Type: Table, Rows: rows[i : i+1]}
	}
	return blocks
}

// Count sums up a diff. A moved block counts as changed.
func Count(changes []Change) (added, changed, removed int) {
	for _, change := range changes {
		switch change.Op {
		case Added:
			added++
		case Changed, Moved:
			changed++
		case Removed:
			removed++
		case Same:
		}
	}
	return added, changed, removed
}
