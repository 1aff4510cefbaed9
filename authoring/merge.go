package authoring

import (
	"context"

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
		merged.Quiz, conflicts.Questions = quiz.Merge(base.Quiz, ours.Quiz, theirs.Quiz)
	}
	return merged, conflicts
}

// merging applies a write that was made against base. With oursWins, a conflict is settled instead of refused.
func (s *Service) merging(ctx context.Context, lesson Lesson, base *Revision, ours Content, oursWins bool) func(*database.Tx, *Revision) (Content, error) {
	return func(tx *database.Tx, head *Revision) (Content, error) {
		if head.Number == base.Number {
			return ours, nil
		}
		merged, conflicts := Merge(base.Content, ours, head.Content)
		if conflicts.Any() && !oursWins {
			return Content{}, s.explainConflicts(ctx, tx, lesson, base, head, conflicts)
		}
		if merged.Quiz != head.Quiz {
			return merged, Explain(quiz.CheckLimits(merged.Quiz))
		}
		return merged, nil
	}
}
