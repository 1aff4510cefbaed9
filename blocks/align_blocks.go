package blocks

import "hash/maphash"

// blockAligner works out which block of a later sequence continues which block of an earlier one.
type blockAligner struct {
	before, after []Block
	pairs         alignment
	taken         []bool // for each earlier block: it is paired
	settled       []bool // for each later block: it is paired, or known to be new
}

// alignBlocks pairs blocks by the ids of the later ones, which must not repeat, and those without one by content:
// equal blocks first, then similar ones, then what has taken the place of a block of its type.
func alignBlocks(before, after []Block, afterIDs []string) alignment {
	a := blockAligner{
		before: before, after: after, pairs: newAlignment(len(after)),
		taken: make([]bool, len(before)), settled: make([]bool, len(after)),
	}
	a.pairByID(afterIDs)
	a.pairEqualEnds()
	for _, step := range []func(earlier, later []int){a.pairEqual, a.pairSimilar, a.pairReplaced} {
		earlier, later := a.open(alignGap{0, len(before), 0, len(after)})
		if len(earlier) == 0 || len(later) == 0 {
			break
		}
		step(earlier, later)
	}
	return a.pairs
}

func (a *blockAligner) pair(i, j int) { a.pairs[j], a.taken[i], a.settled[j] = i, true, true }

// open lists the blocks in a gap that still want a partner.
func (a *blockAligner) open(gap alignGap) (earlier, later []int) {
	for i := gap.beforeStart; i < gap.beforeEnd; i++ {
		if !a.taken[i] {
			earlier = append(earlier, i)
		}
	}
	for j := gap.afterStart; j < gap.afterEnd; j++ {
		if !a.settled[j] {
			later = append(later, j)
		}
	}
	return earlier, later
}

func (a *blockAligner) pairByID(ids []string) {
	var places map[string]int
	for j, id := range ids {
		if id == "" {
			continue
		}
		if places == nil {
			places = make(map[string]int, len(a.before))
			for i := range a.before {
				places[a.before[i].ID] = i
			}
		}
		a.settled[j] = true
		if i, found := places[id]; found {
			a.pair(i, j)
		}
	}
}

// pairEqualEnds deals with all but a block or two of the usual write, without hashing any.
func (a *blockAligner) pairEqualEnds() {
	same := func(i, j int) bool {
		if !a.taken[i] && !a.settled[j] && a.before[i].Equal(&a.after[j]) {
			a.pair(i, j)
		}
		return a.pairs[j] == i
	}
	start := 0
	for start < len(a.before) && start < len(a.after) && same(start, start) {
		start++
	}
	for i, j := len(a.before)-1, len(a.after)-1; i >= start && j >= start && same(i, j); {
		i, j = i-1, j-1
	}
}

func (a *blockAligner) pairEqual(earlier, later []int) {
	earlierKeys, laterKeys := alignKeysOf(a.before, earlier, (*Block).contentKey), alignKeysOf(a.after, later, (*Block).contentKey)
	a.pairInOrder(earlier, later, alignKeys(earlierKeys, laterKeys))

	moved := map[uint64][]int{}
	for k, i := range earlier {
		if !a.taken[i] {
			moved[earlierKeys[k]] = append(moved[earlierKeys[k]], i)
		}
	}
	for k, j := range later {
		if waiting := moved[laterKeys[k]]; len(waiting) > 0 && !a.settled[j] {
			a.pair(waiting[0], j)
			moved[laterKeys[k]] = waiting[1:]
		}
	}
}

// pairReplaced takes a block rewritten from scratch as an edit, so that two rewrites of it conflict.
func (a *blockAligner) pairReplaced(_, _ []int) {
	typeKey := func(b *Block) uint64 { return maphash.String(alignSeed, string(b.Type)) }
	for gap := range a.pairs.inOrder().gaps(len(a.before)) {
		if gap.twoSided() {
			earlier, later := a.open(gap)
			a.pairInOrder(earlier, later, alignKeys(alignKeysOf(a.before, earlier, typeKey), alignKeysOf(a.after, later, typeKey)))
		}
	}
}

func (a *blockAligner) pairInOrder(earlier, later []int, pairs alignment) {
	for k, partner := range pairs {
		if partner != unpaired {
			a.pair(earlier[partner], later[k])
		}
	}
}

func alignKeysOf[Key any](blocks []Block, indexes []int, key func(*Block) Key) []Key {
	keys := make([]Key, len(indexes))
	for k, i := range indexes {
		keys[k] = key(&blocks[i])
	}
	return keys
}

// alignSeed is random, so that nobody can write two blocks with one key.
var alignSeed = maphash.MakeSeed()

// contentKey is the same for equal blocks, and as good as never for others.
func (b *Block) contentKey() uint64 {
	key := maphash.Comparable(alignSeed, b.scalarFields())
	mix := func(part uint64) { key = maphash.Comparable(alignSeed, [2]uint64{key, part}) }
	mixText := func(text Text) {
		mix(uint64(len(text)))
		for i := range text {
			mix(text[i].styleKey())
			mix(maphash.String(alignSeed, text[i].Text))
		}
	}
	mixText(b.Text)
	for _, align := range b.Align {
		mix(maphash.String(alignSeed, align))
	}
	for _, row := range b.Rows {
		mix(uint64(len(row)))
		for _, cell := range row {
			mixText(cell)
		}
	}
	for i := range b.Blocks {
		mix(b.Blocks[i].contentKey())
	}
	return key
}

// styleKey stands for all of a run but its text.
func (r *Run) styleKey() uint64 {
	key := uint64(r.Marks)
	if r.Type != Words {
		key ^= maphash.String(alignSeed, string(r.Type))
	}
	if r.Link != nil {
		key ^= maphash.Comparable(alignSeed, *r.Link)
	}
	return key
}
