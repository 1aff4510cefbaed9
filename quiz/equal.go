package quiz

import "slices"

// Equal reports whether two quizzes are the same, ids included. A quiz without questions equals nil.
func (q *Quiz) Equal(other *Quiz) bool {
	a, b := q.questions(), other.questions()
	if len(a) == 0 || len(b) == 0 {
		return len(a) == len(b)
	}
	return q.PassPercent == other.PassPercent && slices.EqualFunc(a, b, func(a, b Question) bool { return a.Equal(&b) })
}

// Equal reports whether two questions are the same, ids included. Either may be nil.
func (q *Question) Equal(other *Question) bool {
	if q == nil || other == nil {
		return q == other
	}
	return q.ID == other.ID && q.sameContent(other)
}

func (q *Question) sameContent(o *Question) bool {
	return q.Type == o.Type && q.Prompt == o.Prompt && q.Explanation == o.Explanation &&
		q.Worth() == o.Worth() && q.KeepOrder == o.KeepOrder && q.CaseSensitive == o.CaseSensitive &&
		(q.Answer == nil) == (o.Answer == nil) && q.isTrue() == o.isTrue() &&
		q.Value == o.Value && q.Tolerance == o.Tolerance && q.Unit == o.Unit &&
		slices.Equal(q.Options, o.Options) && slices.Equal(q.Accepted, o.Accepted) && slices.Equal(q.Items, o.Items) &&
		slices.Equal(q.Pairs, o.Pairs) && slices.Equal(q.Distractors, o.Distractors) &&
		slices.EqualFunc(q.Blanks, o.Blanks, func(a, b Blank) bool { return slices.Equal(a.Accepted, b.Accepted) })
}
