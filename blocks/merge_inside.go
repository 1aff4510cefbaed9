package blocks

import "slices"

// mergeEdits looks inside a block that both sides edited.
func mergeEdits(base, ours, theirs *Block) (block *Block, clean bool) {
	switch {
	case base.Type != ours.Type || base.Type != theirs.Type:
	case base.isContainer():
		return mergeContainer(base, ours, theirs)
	case base.Type == Table:
		return mergeTable(base, ours, theirs)
	}
	return ours, false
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
