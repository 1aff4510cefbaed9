package quiz

import (
	"fmt"
	"slices"
)

// kind is everything that differs between question types. Each type's file defines one.
type kind struct {
	fields []string // its own JSON fields; the first holds the answer key
	keyHow string   // how to give the answer key, for an author who put it elsewhere
	check  func(q *Question, r *report)
	show   func(q *Question, s shuffler, shown *Shown)
	grade  func(q *Question, shown *Shown, a Answer, o *Outcome) share
	key    func(q *Question) []string // equal for two questions that take the same answers
	list   func(q *Question) []string // its lines in Markdown's listing
}

// share is the part of a question that was answered rightly.
type share struct{ right, of int }

func allOrNothing(right bool) share {
	if right {
		return share{1, 1}
	}
	return share{0, 1}
}

func shareOf(parts []bool) share {
	s := share{of: len(parts)}
	for _, right := range parts {
		if right {
			s.right++
		}
	}
	return s
}

var kinds = map[Type]*kind{
	Single: &single, Multiple: &multiple, TrueFalse: &trueFalse, ShortAnswer: &shortAnswer,
	Numeric: &numeric, Matching: &matching, Ordering: &ordering, Cloze: &cloze,
}

// Types returns every question type.
func Types() []Type {
	return []Type{Single, Multiple, TrueFalse, ShortAnswer, Numeric, Matching, Ordering, Cloze}
}

// commonFields belong to every type.
var commonFields = []string{"id", "type", "prompt", "points", "explanation", "keep_order"}

// typeFields belong to some types only.
var typeFields = []struct {
	name string
	set  func(q *Question) bool
}{
	{"options", func(q *Question) bool { return len(q.Options) > 0 }},
	{"answer", func(q *Question) bool { return q.Answer != nil }},
	{"accepted", func(q *Question) bool { return len(q.Accepted) > 0 }},
	{"case_sensitive", func(q *Question) bool { return q.CaseSensitive }},
	{"value", func(q *Question) bool { return q.Value != "" }},
	{"tolerance", func(q *Question) bool { return q.Tolerance != "" }},
	{"unit", func(q *Question) bool { return q.Unit != "" }},
	{"pairs", func(q *Question) bool { return len(q.Pairs) > 0 }},
	{"distractors", func(q *Question) bool { return len(q.Distractors) > 0 }},
	{"items", func(q *Question) bool { return len(q.Items) > 0 }},
	{"blanks", func(q *Question) bool { return len(q.Blanks) > 0 }},
}

// foreign reports whether t is a type that has no such field.
func (t Type) foreign(field string) bool {
	k := kinds[t]
	return k != nil && !slices.Contains(k.fields, field) && !slices.Contains(commonFields, field)
}

func (t Type) foreignMessage(field string) string {
	if field == "answer" || field == "accepted" || field == "value" {
		return fmt.Sprintf("is not a field of %s questions: remove it, and %s", t, kinds[t].keyHow)
	}
	return fmt.Sprintf("is not a field of %s questions, which take %s: remove it or change the type",
		t, joinNames(kinds[t].fields))
}
