package blocks

import "slices"

// sequenceMerge holds both sides of a merge, each in its own order. A block that both have is one entry in both lists.
type sequenceMerge struct {
	ours, theirs []*mergeEntry
}

func newSequenceMerge(base, ours, theirs Document) sequenceMerge {
	known := make([]mergeEntry, len(base))
	for i := range base {
		known[i] = mergeEntry{base: &base[i], baseIndex: i}
	}
	m := sequenceMerge{make([]*mergeEntry, len(ours)), make([]*mergeEntry, len(theirs))}
	addedByThem := map[string]*mergeEntry{}
	for j, i := range alignVersions(base, theirs) {
		if i != unpaired {
			m.theirs[j] = &known[i]
		} else {
			m.theirs[j] = &mergeEntry{baseIndex: unpaired}
			for _, name := range theirs[j].mergeNames() {
				addedByThem[name] = m.theirs[j]
			}
		}
		m.theirs[j].theirs = &theirs[j]
	}
	pairs := alignVersions(base, ours)
	for j, i := range pairs {
		if i != unpaired {
			m.ours[j] = &known[i]
			known[i].ours = &ours[j]
		}
	}
	// Ids are tried before labels, so that no id ends up on two blocks.
	for kind := range 2 {
		for j := range ours {
			name := ours[j].mergeNames()[kind]
			if twin := addedByThem[name]; m.ours[j] == nil && name != "" && twin != nil && twin.ours == nil {
				m.ours[j], twin.ours = twin, &ours[j]
			}
		}
	}
	for j := range ours {
		if m.ours[j] == nil {
			m.ours[j] = &mergeEntry{ours: &ours[j], baseIndex: unpaired}
		}
	}
	return m
}

// mergeNames gives what only one block of a document may have: its id, and a footnote's label.
func (b *Block) mergeNames() [2]string {
	if b.Type == Footnote {
		return [2]string{b.ID, "^" + b.Label}
	}
	return [2]string{b.ID}
}

// inOrder lists the entries as the merged document has them. The blocks that both sides have stand in their order with
// our moves applied. Any other block follows the one of those that it follows on its own side, or stays at the end.
func (m sequenceMerge) inOrder() []*mergeEntry {
	var start, end mergeEntry
	hang := func(side []*mergeEntry, isAnchor func(int) bool, list func(*mergeEntry) *[]*mergeEntry) {
		anchor, from := &start, 0
		for j, entry := range side {
			if isAnchor(j) {
				*list(anchor) = side[from:j]
				anchor, from = entry, j+1
			}
		}
		*list(&end) = side[from:]
	}
	hang(m.ours, func(j int) bool { return m.ours[j].onBothSides() }, func(e *mergeEntry) *[]*mergeEntry { return &e.oursAdded })
	hang(m.theirs, func(j int) bool { return m.theirs[j].onBothSides() }, func(e *mergeEntry) *[]*mergeEntry { return &e.theirsAdded })

	shared := slices.DeleteFunc(slices.Clone(m.ours), func(e *mergeEntry) bool { return !e.onBothSides() })
	places := make(alignment, len(shared))
	for j, entry := range shared {
		places[j] = entry.baseIndex
	}
	places = places.inOrder()
	hang(shared, func(j int) bool { return places[j] != unpaired }, func(e *mergeEntry) *[]*mergeEntry { return &e.movedHere })
	for j, entry := range shared {
		entry.unmoved = places[j] != unpaired
	}

	order := make([]*mergeEntry, 0, max(len(m.ours), len(m.theirs)))
	addMoved := func(anchor *mergeEntry) {
		for _, entry := range anchor.movedHere {
			order = entry.appendAdded(append(order, entry))
		}
	}
	order = start.appendAdded(order)
	addMoved(&start)
	for _, entry := range m.theirs {
		if entry.unmoved {
			order = entry.appendAdded(append(order, entry))
			addMoved(entry)
		}
	}
	addMoved(&end)
	return end.appendAdded(order)
}
