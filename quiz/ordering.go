package quiz

import (
	"slices"
	"strconv"
)

var ordering = kind{
	fields: []string{"items"},
	keyHow: `list "items" in the right order`,
	check: func(q *Question, r *report) {
		r.count("items", len(q.Items), 3, maxListed)
		seen := distinct{}
		for i, item := range q.Items {
			seen.check(r, index("items", i), item)
		}
	},
	show: showItems,
	grade: func(q *Question, shown *Shown, a Answer, o *Outcome) share {
		o.Right.Choices = positions(q.Items, shown.Choices)
		return allOrNothing(slices.Equal(a.Choices, o.Right.Choices))
	},
	key: func(q *Question) []string { return q.Items },
	list: func(q *Question) []string {
		lines := make([]string, len(q.Items))
		for i, item := range q.Items {
			lines[i] = "(" + strconv.Itoa(i+1) + ") " + item
		}
		return lines
	},
}

// showItems shows an odd permutation of the items, which is never the solved order. Showing every order but the
// solved one would give it away to someone who reloads until only one is missing. This way half of all orders never
// appear, and each of them would give exactly the same sheets if it were the answer.
func showItems(q *Question, s shuffler, shown *Shown) {
	items := slices.Clone(q.Items)
	s.shuffle("items", items)
	if len(items) > 1 && isEven(positions(q.Items, items)) {
		items[0], items[1] = items[1], items[0]
	}
	shown.Choices = items
}

// positions returns where each item is in shown.
func positions(items, shown []string) []int {
	found := make([]int, len(items))
	for i, item := range items {
		found[i] = slices.Index(shown, item)
	}
	return found
}

func isEven(permutation []int) bool {
	even := true
	for i, p := range permutation {
		for _, later := range permutation[i+1:] {
			if later < p {
				even = !even
			}
		}
	}
	return even
}
