package quiz

import "slices"

// Change is what became of one question. Before is nil when it was added, and After when it was removed.
type Change struct {
	Before, After *Question
	Unchanged     bool // the same content in the same place
	Moved         bool // among the fewest questions whose moving explains the new order
	KeyChanged    bool // on both sides, and the right answer differs, if only in its wording
}

// Diff pairs the questions of two quizzes by id, in the order of after, with removed ones where they stood.
// Either quiz may be nil. The pass mark is the caller's to compare.
func Diff(before, after *Quiz) []Change {
	var changes []Change
	beforeIDs, afterIDs := before.ids(), after.ids()
	stayed := longestInOrder(shared(afterIDs, beforeIDs), beforeIDs)
	for _, id := range weave(afterIDs, beforeIDs) {
		c := Change{Before: before.find(id), After: after.find(id)}
		if c.Before != nil && c.After != nil {
			equal := c.Before.Equal(c.After)
			c.Moved = !slices.Contains(stayed, id)
			c.Unchanged = equal && !c.Moved
			c.KeyChanged = !equal && !sameKey(c.Before, c.After)
		}
		changes = append(changes, c)
	}
	return changes
}

func sameKey(a, b *Question) bool {
	k := kinds[a.Type]
	return a.Type == b.Type && (k == nil || slices.Equal(k.key(a), k.key(b)))
}

// longestInOrder returns the longest subsequence of ids that has the order of reference.
func longestInOrder(ids, reference []string) []string {
	at := positions(ids, reference)
	endingAt := make([][]string, len(ids))
	var longest []string
	for i, id := range ids {
		var best []string
		for j := range i {
			if at[j] < at[i] && len(endingAt[j]) > len(best) {
				best = endingAt[j]
			}
		}
		if endingAt[i] = append(slices.Clip(best), id); len(endingAt[i]) > len(longest) {
			longest = endingAt[i]
		}
	}
	return longest
}
