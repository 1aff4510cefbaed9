package quiz

import "slices"

// Conflict is something that both sides changed, in different ways. A side that lacks the question holds nil.
type Conflict struct {
	ID                 string
	Base, Ours, Theirs *Question
	// Setting is "pass_percent" or "order" when the conflict is about the whole quiz. The other fields are then empty.
	Setting string
}

// Merge combines two quizzes that were both made from base, question by question. Any of them may be nil, and the
// result is nil when no question is left. Where there is a conflict the result holds ours. Questions that both sides
// added in one place come theirs first. The result can be too large: see [CheckLimits].
func Merge(base, ours, theirs *Quiz) (*Quiz, []Conflict) {
	var merged Quiz
	var conflicts []Conflict
	order, agreed := mergeOrder(base.ids(), ours.ids(), theirs.ids())
	for _, id := range order {
		b, o, t := base.find(id), ours.find(id), theirs.find(id)
		kept := o
		switch {
		case o.Equal(b):
			kept = t
		case !t.Equal(b) && !t.Equal(o):
			conflicts = append(conflicts, Conflict{ID: id, Base: b, Ours: o, Theirs: t})
		}
		if kept != nil {
			merged.Questions = append(merged.Questions, *kept)
		}
	}
	if len(merged.Questions) == 0 {
		return nil, conflicts
	}
	if !agreed {
		conflicts = append(conflicts, Conflict{Setting: "order"})
	}
	b := base.passPercentOr(DefaultPassPercent)
	o, t := ours.passPercentOr(b), theirs.passPercentOr(b)
	merged.PassPercent = o
	switch {
	case o == b:
		merged.PassPercent = t
	case t != b && t != o:
		conflicts = append(conflicts, Conflict{Setting: "pass_percent"})
	}
	return &merged, conflicts
}

// mergeOrder returns every id of either side. It follows the side that moved questions, or ours if they disagree.
func mergeOrder(base, ours, theirs []string) (order []string, agreed bool) {
	moved := func(a, b []string) bool { return !slices.Equal(shared(a, b), shared(b, a)) }
	if !moved(base, ours) {
		return weave(theirs, ours), true
	}
	return weave(ours, theirs), !moved(base, theirs) || !moved(ours, theirs)
}

// weave adds to lead the ids that only other has, each after its neighbour in other and after what only lead has there.
func weave(lead, other []string) []string {
	order := slices.Clone(lead)
	at := 0
	for _, id := range other {
		if found := slices.Index(order, id); found >= 0 {
			at = found + 1
			continue
		}
		for at < len(order) && !slices.Contains(other, order[at]) {
			at++
		}
		order = slices.Insert(order, at, id)
		at++
	}
	return order
}

// shared returns the ids of a that b has too, in the order of a.
func shared(a, b []string) []string {
	return slices.DeleteFunc(slices.Clone(a), func(id string) bool { return !slices.Contains(b, id) })
}

func (q *Quiz) ids() []string {
	ids := make([]string, len(q.questions()))
	for i := range ids {
		ids[i] = q.Questions[i].ID
	}
	return ids
}

func (q *Quiz) find(id string) *Question {
	for i := range q.questions() {
		if q.Questions[i].ID == id {
			return &q.Questions[i]
		}
	}
	return nil
}

func (q *Quiz) passPercentOr(fallback int) int {
	if len(q.questions()) == 0 {
		return fallback
	}
	return q.PassPercent
}
