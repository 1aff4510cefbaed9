package quiz

import "slices"

var matching = kind{
	fields: []string{"pairs", "distractors"},
	keyHow: `list what belongs together in "pairs", as {"left", "right"}`,
	check:  checkPairs,
	show:   showPairs,
	grade: func(q *Question, shown *Shown, a Answer, o *Outcome) share {
		for i, left := range shown.Left {
			pair := q.Pairs[slices.IndexFunc(q.Pairs, func(p Pair) bool { return p.Left == left })]
			right := slices.Index(shown.Choices, pair.Right)
			o.Right.Choices = append(o.Right.Choices, right)
			o.Parts = append(o.Parts, i < len(a.Choices) && a.Choices[i] == right)
		}
		return shareOf(o.Parts)
	},
	key: func(q *Question) []string { return slices.Sorted(slices.Values(listPairs(q))) },
	list: func(q *Question) []string {
		lines := listPairs(q)
		for _, text := range q.Distractors {
			lines = append(lines, "Distractor: "+text)
		}
		return lines
	},
}

func checkPairs(q *Question, r *report) {
	r.count("pairs", len(q.Pairs), 2, maxListed)
	r.count("distractors", len(q.Distractors), 0, maxListed)
	lefts, rights := distinct{}, distinct{}
	for i, pair := range q.Pairs {
		path := index("pairs", i)
		lefts.check(r, path+".left", pair.Left)
		if !r.filled(path+".right", pair.Right) {
			continue
		}
		// Pairs may share a right side. They are then given one spelling, so that it is offered once.
		if earlier, repeated := rights.add(path+".right", pair.Right); repeated {
			q.Pairs[i].Right = earlier.text
		}
	}
	for i, text := range q.Distractors {
		rights.check(r, index("distractors", i), text)
	}
}

func showPairs(q *Question, s shuffler, shown *Shown) {
	shown.Choices = slices.Clone(q.Distractors)
	for _, pair := range q.Pairs {
		shown.Left = append(shown.Left, pair.Left)
		shown.Choices = append(shown.Choices, pair.Right)
	}
	if !q.KeepOrder {
		s.shuffle("left", shown.Left)
	}
	s.shuffle("right", shown.Choices)
	shown.Choices = slices.Compact(shown.Choices)
}

func listPairs(q *Question) []string {
	lines := make([]string, len(q.Pairs))
	for i, pair := range q.Pairs {
		lines[i] = pair.Left + " → " + pair.Right
	}
	return lines
}
