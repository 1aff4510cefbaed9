package blocks

import (
	"iter"
	"slices"
)

// unpaired marks an element that has no counterpart in the other sequence.
const unpaired = -1

// alignment gives, for each element of a later sequence, the index of its counterpart in an earlier one.
type alignment []int

func newAlignment(length int) alignment { return slices.Repeat(alignment{unpaired}, length) }

// alignReach is how many occurrences of a repeated key are tried on either side of the likeliest one.
// It keeps the work linear; with fewer repeats than this, the result is a longest common subsequence.
const alignReach = 12

// alignKeys pairs equal keys, in order.
func alignKeys(before, after []uint64) alignment {
	pairs := newAlignment(len(after))
	if pairs.addChain(before, after, alignGap{0, len(before), 0, len(after)}) {
		return pairs
	}
	// The rarer keys are paired now, and between them the common ones have few repeats.
	for gap := range pairs.gaps(len(before)) {
		pairs.addChain(before, after, gap)
	}
	return pairs
}

// addChain pairs the keys in a gap by Hunt and Szymanski's method, and reports whether it tried every possible pair.
func (a alignment) addChain(before, after []uint64, gap alignGap) (exact bool) {
	gap = a.addEqualEnds(before, after, gap)
	if !gap.twoSided() {
		return true
	}
	places := map[uint64][]int{}
	for i := gap.beforeStart; i < gap.beforeEnd; i++ {
		places[before[i]] = append(places[before[i]], i)
	}
	total, seen := map[uint64]int{}, map[uint64]int{}
	for _, key := range after[gap.afterStart:gap.afterEnd] {
		total[key]++
	}
	var chain risingChain
	exact = true
	for j := gap.afterStart; j < gap.afterEnd; j++ {
		key := after[j]
		candidates := places[key]
		if len(candidates) > 2*alignReach {
			likeliest := seen[key] * len(candidates) / total[key]
			candidates = candidates[max(0, likeliest-alignReach):min(len(candidates), likeliest+alignReach)]
			seen[key]++
			exact = false
		}
		for _, i := range slices.Backward(candidates) {
			chain.offer(i, j)
		}
	}
	chain.writeTo(a)
	return exact
}

// addEqualEnds pairs the equal keys at both ends of a gap, and returns what is left of it.
func (a alignment) addEqualEnds(before, after []uint64, gap alignGap) alignGap {
	for gap.twoSided() && before[gap.beforeStart] == after[gap.afterStart] {
		a[gap.afterStart] = gap.beforeStart
		gap.beforeStart++
		gap.afterStart++
	}
	for gap.twoSided() && before[gap.beforeEnd-1] == after[gap.afterEnd-1] {
		gap.beforeEnd--
		gap.afterEnd--
		a[gap.afterEnd] = gap.beforeEnd
	}
	return gap
}

// inOrder returns the largest part of a in which no pairs cross. The pairs left out are moves.
func (a alignment) inOrder() alignment {
	var chain risingChain
	for j, i := range a {
		if i != unpaired {
			chain.offer(i, j)
		}
	}
	kept := newAlignment(len(a))
	chain.writeTo(kept)
	return kept
}

// inverse looks at the same pairs from the earlier sequence.
func (a alignment) inverse(beforeLength int) alignment {
	inverse := newAlignment(beforeLength)
	for j, i := range a {
		if i != unpaired {
			inverse[i] = j
		}
	}
	return inverse
}

// alignGap is the stretch of both sequences between two neighbouring pairs.
type alignGap struct{ beforeStart, beforeEnd, afterStart, afterEnd int }

func (g alignGap) twoSided() bool { return g.beforeStart < g.beforeEnd && g.afterStart < g.afterEnd }

// gaps yields the gap before each pair and the one after the last, empty ones too. No pairs of a may cross.
func (a alignment) gaps(beforeLength int) iter.Seq[alignGap] {
	return func(yield func(alignGap) bool) {
		beforeStart, afterStart := 0, 0
		for j, i := range a {
			if i == unpaired {
				continue
			}
			if !yield(alignGap{beforeStart, i, afterStart, j}) {
				return
			}
			beforeStart, afterStart = i+1, j+1
		}
		yield(alignGap{beforeStart, beforeLength, afterStart, len(a)})
	}
}

// risingChain finds the longest chain of pairs that rises in both indexes.
// Pairs are offered by rising later index, and for one later index by falling earlier index.
type risingChain struct {
	lowest []int   // for each length, the lowest earlier index that a chain of that length ends on
	last   []int32 // and that chain's last link
	links  []risingLink
}

type risingLink struct{ before, after, previous int32 }

func (c *risingChain) offer(before, after int) {
	length := len(c.lowest)
	if length == 0 || c.lowest[length-1] < before {
		c.lowest, c.last = append(c.lowest, 0), append(c.last, 0)
	} else if length, _ = slices.BinarySearch(c.lowest, before); c.lowest[length] == before {
		return
	}
	link := risingLink{int32(before), int32(after), unpaired}
	if length > 0 {
		link.previous = c.last[length-1]
	}
	c.lowest[length], c.last[length] = before, int32(len(c.links))
	c.links = append(c.links, link)
}

func (c *risingChain) writeTo(a alignment) {
	if len(c.last) == 0 {
		return
	}
	for at := c.last[len(c.last)-1]; at != unpaired; at = c.links[at].previous {
		a[c.links[at].after] = int(c.links[at].before)
	}
}
