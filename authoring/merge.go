package authoring

import (
	"slices"

	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/internal/database"
	"github.com/lectern/lectern/quiz"
)

// Conflicts is what both sides of a merge changed, differently.
type Conflicts struct {
	Title     bool
	Blocks    []blocks.Conflict
	Questions []quiz.Conflict
}

// Any reports whether there is a conflict.
func (c Conflicts) Any() bool { return c.Title || len(c.Blocks)+len(c.Questions) > 0 }

// Merge puts together what ours and theirs each changed in base. Where they conflict, the result holds ours.
func Merge(base, ours, theirs Content) (Content, Conflicts) {
	merged := Content{Title: theirs.Title, Quiz: theirs.Quiz, Pictures: ours.Pictures}
	var conflicts Conflicts
	if ours.Title != base.Title {
		merged.Title, conflicts.Title = ours.Title, theirs.Title != base.Title && theirs.Title != ours.Title
	}
	merged.Blocks, conflicts.Blocks = blocks.Merge(base.Blocks, ours.Blocks, theirs.Blocks)
	if ours.Quiz != base.Quiz {
		merged.Quiz, conflicts.Questions = quiz.Merge(base.Quiz, withoutTwins(base.Quiz, ours.Quiz, theirs.Quiz), theirs.Quiz)
	}
	return merged, conflicts
}

// merging applies a write that was made against base.
func merging(base *Revision, ours Content) func(*database.Tx, *Revision) (Content, error) {
	return func(_ *database.Tx, head *Revision) (Content, error) {
		if head.Number == base.Number {
			return ours, nil
		}
		merged, conflicts := Merge(base.Content, ours, head.Content)
		if conflicts.Any() {
			return Content{}, &clash{base, head, conflicts}
		}
		if merged.Quiz != head.Quiz {
			return merged, Explain(quiz.CheckLimits(merged.Quiz))
		}
		return merged, nil
	}
}

// withoutTwins leaves out of ours the questions that both sides added word for word, under different ids.
func withoutTwins(base, ours, theirs *quiz.Quiz) *quiz.Quiz {
	added := map[string]string{}
	for _, question := range questionsOf(theirs) {
		if questionIndex(base, question.ID) < 0 {
			added[wording(&question)] = question.ID
		}
	}
	if ours == nil || len(added) == 0 {
		return ours
	}
	return &quiz.Quiz{PassPercent: ours.PassPercent, Questions: slices.DeleteFunc(slices.Clone(ours.Questions), func(question quiz.Question) bool {
		return added[wording(&question)] != "" && questionIndex(base, question.ID) < 0 && questionIndex(theirs, question.ID) < 0
	})}
}
