package quiz

import "strconv"

var trueFalse = kind{
	fields: []string{"answer"},
	keyHow: `set "answer" to true or false`,
	check: func(q *Question, r *report) {
		if q.Answer == nil {
			r.add("answer", "is missing: give true or false")
		}
	},
	show: func(*Question, shuffler, *Shown) {},
	grade: func(q *Question, _ *Shown, a Answer, o *Outcome) share {
		o.Right.Truth = new(q.isTrue())
		return allOrNothing(a.Truth != nil && *a.Truth == q.isTrue())
	},
	key:  func(q *Question) []string { return []string{strconv.FormatBool(q.isTrue())} },
	list: func(q *Question) []string { return []string{"Answer: " + strconv.FormatBool(q.isTrue())} },
}

func (q *Question) isTrue() bool { return q.Answer != nil && *q.Answer }
