package blocks

import (
	"cmp"
	"math"
	"slices"
	"unicode"
)

const (
	similarInPlace   = 0.3 // the likeness that makes a block an edit of one in the same place
	similarElsewhere = 0.6 // and of one in another place
	similarRounds    = 3   // how often a block that lost its best partner looks again

	// A block is compared with similarReach blocks on either side of its place,
	// or with more while the comparisons stay under similarBudget.
	similarReach  = 16
	similarBudget = 1 << 13

	sketchSize = 48
)

// similarSeeker is a later block in search of the earlier one that it is an edit of.
type similarSeeker struct {
	index  int
	gap    alignGap
	place  int // where among the open earlier blocks its partner would be, had nothing been added or removed
	sketch wordSketch
	best   int
	score  float64
}

// pairSimilar pairs blocks that share many words, the most alike first.
func (a *blockAligner) pairSimilar(earlier, later []int) {
	sketches := alignKeysOf(a.before, earlier, (*Block).wordSketch)
	seekers := make([]similarSeeker, 0, len(later))
	for gap := range a.pairs.inOrder().gaps(len(a.before)) {
		place, _ := slices.BinarySearch(earlier, gap.beforeStart)
		for ; len(later) > 0 && later[0] < gap.afterEnd; later, place = later[1:], place+1 {
			seekers = append(seekers, similarSeeker{
				index: later[0], gap: gap, place: min(place, len(earlier)-1), sketch: a.after[later[0]].wordSketch(),
			})
		}
	}
	reach := max(similarReach, similarBudget/len(seekers))
	for range similarRounds {
		for s := range seekers {
			a.findSimilar(&seekers[s], earlier, sketches, reach)
		}
		seekers = slices.DeleteFunc(seekers, func(s similarSeeker) bool { return s.best == unpaired })
		slices.SortFunc(seekers, func(x, y similarSeeker) int { return cmp.Or(cmp.Compare(y.score, x.score), x.index-y.index) })
		for _, s := range seekers {
			if !a.taken[s.best] {
				a.pair(s.best, s.index)
			}
		}
		seekers = slices.DeleteFunc(seekers, func(s similarSeeker) bool { return a.settled[s.index] })
	}
}

func (a *blockAligner) findSimilar(s *similarSeeker, earlier []int, sketches []wordSketch, reach int) {
	const otherTypeWeight, distanceCost = 0.8, 1e-9
	s.best, s.score = unpaired, 0
	for k := max(0, s.place-reach); k < min(len(earlier), s.place+reach); k++ {
		i := earlier[k]
		if a.taken[i] {
			continue
		}
		score, needed := s.sketch.likeness(sketches[k]), similarElsewhere
		if s.gap.beforeStart <= i && i < s.gap.beforeEnd {
			needed = similarInPlace
		}
		if a.before[i].Type != a.after[s.index].Type {
			score *= otherTypeWeight
		}
		if score < needed {
			continue
		}
		if score -= distanceCost * float64(max(k-s.place, s.place-k)); score > s.score {
			s.best, s.score = i, score
		}
	}
}

// wordSketch is a sample of a block's words: the lowest of their hashes, sorted.
// The hash is fixed, so that the same texts are always matched the same way.
type wordSketch []uint32

func (b *Block) wordSketch() wordSketch {
	const basis, prime = 2166136261, 16777619 // FNV-1a
	var sketch wordSketch
	hash := uint32(basis)
	endWord := func() {
		if hash != basis {
			sketch = sketch.with(hash * 0x9E3779B1) // spreads short words over the whole range
			hash = basis
		}
	}
	read := func(piece string) {
		for _, r := range piece {
			if !unicode.IsLetter(r) && !unicode.IsDigit(r) {
				endWord()
				continue
			}
			hash = (hash ^ uint32(unicode.ToLower(r))) * prime
			if isWordByItself(r) {
				endWord()
			}
		}
	}
	Document{*b}.plainPieces(read)
	read(b.MediaID)
	endWord()
	return sketch
}

func (s wordSketch) with(hash uint32) wordSketch {
	if len(s) == sketchSize && hash >= s[sketchSize-1] {
		return s
	}
	at, found := slices.BinarySearch(s, hash)
	if found {
		return s
	}
	return slices.Insert(s[:min(len(s), sketchSize-1)], at, hash)
}

// likeness estimates the cosine of two sets of words: 0 when they share none, and 1 when they are the same.
func (s wordSketch) likeness(other wordSketch) float64 {
	i, j, shared := 0, 0, 0
	for i < len(s) && j < len(other) {
		switch {
		case s[i] < other[j]:
			i++
		case s[i] > other[j]:
			j++
		default:
			i, j, shared = i+1, j+1, shared+1
		}
	}
	if shared == 0 {
		return 0
	}
	// Past the end of a full sketch nothing is known, so the comparison stops there.
	if i < sketchSize && j < sketchSize {
		i, j = len(s), len(other)
	}
	return float64(shared) / math.Sqrt(float64(i*j))
}
