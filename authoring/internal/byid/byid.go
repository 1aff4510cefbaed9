// Package byid carries one block or question from one version of a lesson into another.
package byid

import (
	"slices"

	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/quiz"
)

// Kind is how a kind of item gives its id.
type Kind[T any] func(*T) string

// The two kinds.
var (
	Blocks    Kind[blocks.Block]  = func(b *blocks.Block) string { return b.ID }
	Questions Kind[quiz.Question] = func(q *quiz.Question) string { return q.ID }
)

// Index is -1 when no item has the id.
func (idOf Kind[T]) Index(items []T, id string) int {
	for i := range items {
		if idOf(&items[i]) == id {
			return i
		}
	}
	return -1
}

// Only gives the item with the id as a list of one, or nil.
func (idOf Kind[T]) Only(items []T, id string) []T {
	if i := idOf.Index(items, id); i >= 0 {
		return []T{items[i]}
	}
	return nil
}

// Without gives a copy of items that lacks the one with the id.
func (idOf Kind[T]) Without(items []T, id string) []T { return idOf.Take(nil, "", items, id) }

// Take gives a copy of items in which the one with id has made way for source's, if source has one.
// When items has none, source's goes after the nearest neighbour above it that both have.
func (idOf Kind[T]) Take(source []T, sourceID string, items []T, id string) []T {
	taken, items := idOf.Only(source, sourceID), slices.Clone(items)
	if at := idOf.Index(items, id); at >= 0 {
		return slices.Replace(items, at, at+1, taken...)
	}
	placeAfter := make(map[string]int, len(items))
	for i := range items {
		placeAfter[idOf(&items[i])] = i + 1
	}
	place := 0
	for i := idOf.Index(source, sourceID) - 1; i >= 0 && place == 0; i-- {
		place = placeAfter[idOf(&source[i])]
	}
	return slices.Insert(items, place, taken...)
}
