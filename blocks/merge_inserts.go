package blocks

import "cmp"

// appendAdded appends the blocks after e that only one side has, theirs first.
//
// What both sides inserted comes once if it begins or ends both inserts, or is the whole of one. A block that two
// inserts merely have in common, such as a heading "Solution", stays in both: joining them there would mix them up.
func (e *mergeEntry) appendAdded(order []*mergeEntry) []*mergeEntry {
	if len(e.oursAdded) == 0 || len(e.theirsAdded) == 0 {
		return append(append(order, e.theirsAdded...), e.oursAdded...)
	}
	ourPlaces, ourKeys := insertKeys(e.oursAdded)
	theirPlaces, theirKeys := insertKeys(e.theirsAdded)
	twins := newAlignment(len(e.oursAdded))
	for j, i := range alignInserts(theirKeys, ourKeys) {
		if i != unpaired {
			twins[ourPlaces[j]] = theirPlaces[i]
		}
	}
	for gap := range twins.gaps(len(e.theirsAdded)) {
		order = append(order, e.theirsAdded[gap.beforeStart:gap.beforeEnd]...)
		order = append(order, e.oursAdded[gap.afterStart:gap.afterEnd]...)
		if gap.beforeEnd < len(e.theirsAdded) {
			order = append(order, e.theirsAdded[gap.beforeEnd])
		}
	}
	return order
}

// insertKeys picks out the new blocks from among those that the other side deleted.
func insertKeys(entries []*mergeEntry) (places []int, keys []uint64) {
	for k, entry := range entries {
		if entry.base == nil {
			places, keys = append(places, k), append(keys, cmp.Or(entry.ours, entry.theirs).contentKey())
		}
	}
	return places, keys
}

func alignInserts(theirs, ours []uint64) alignment {
	if pairs, whole := alignWithin(theirs, ours); whole {
		return pairs
	}
	if pairs, whole := alignWithin(ours, theirs); whole {
		return pairs.inverse(len(ours))
	}
	pairs := newAlignment(len(ours))
	pairs.addEqualEnds(theirs, ours, alignGap{0, len(theirs), 0, len(ours)})
	return pairs
}

// alignWithin finds the keys of part in whole, in order, and reports whether all are there.
func alignWithin(whole, part []uint64) (alignment, bool) {
	var pairs alignment
	for i, key := range whole {
		if len(pairs) < len(part) && part[len(pairs)] == key {
			pairs = append(pairs, i)
		}
	}
	return pairs, len(pairs) == len(part)
}
