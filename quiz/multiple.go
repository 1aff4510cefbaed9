package quiz

var multiple = kind{
	fields: []string{"options"},
	keyHow: `set "correct": true on each right option`,
	check:  func(q *Question, r *report) { checkOptions(q, r) },
	show:   showOptions,
	grade: func(q *Question, shown *Shown, a Answer, o *Outcome) share {
		right, wrong := markOptions(q, shown, a, o)
		return share{max(0, right-wrong), len(o.Right.Choices)}
	},
	key:  correctTexts,
	list: listOptions,
}
