package authoring

import (
	"context"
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
		if err := settleWoven(merged.Blocks, ours.Blocks, head.Blocks); err != nil {
			return Content{}, err
		}
		if merged.Quiz != head.Quiz {
			return merged, Explain(quiz.CheckLimits(merged.Quiz))
		}
		return merged, nil
	}
}

// settleWoven normalises, in place, the blocks that hold changes from both sides. Each side was canonical, but what is
// woven of the two, such as a tight list that has gained a second paragraph, may not be.
func settleWoven(merged, ours, theirs blocks.Document) error {
	sides := make(map[string][]*blocks.Block, len(merged))
	for _, side := range []blocks.Document{ours, theirs} {
		for i := range side {
			sides[side[i].ID] = append(sides[side[i].ID], &side[i])
		}
	}
	for i := range merged {
		if slices.ContainsFunc(sides[merged[i].ID], merged[i].Equal) {
			continue
		}
		woven, kinds := merged[i:i+1], map[string]string{}
		for block := range woven.All() {
			kinds[block.MediaID] = block.Kind
		}
		settled, _, err := blocks.Normalize(woven, blocks.Options{Media: func(id string) (string, bool) { return kinds[id], true }})
		if err != nil {
			return Explain(err)
		}
		if len(settled) == 1 {
			merged[i] = settled[0]
		}
	}
	return nil
}
