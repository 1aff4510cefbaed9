package authoring

import (
	"context"
	"slices"

	"github.com/lectern/lectern/authoring/internal/byid"
	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/internal/database"
	"github.com/lectern/lectern/quiz"
)

// stillStands reports whether any of an earlier write's effect is left. If none is, sending it again is no retry.
func (s *Service) stillStands(ctx context.Context, tx *database.Tx, lesson Lesson, head *Revision, answer string, wholeQuiz bool) (Receipt, bool, error) {
	first, err := decodeReceipt(answer)
	if err != nil {
		return Receipt{}, false, err
	}
	if first.Revised {
		before, err := s.revisions.Get(ctx, tx, lesson.ID, first.Revision-1)
		if err != nil {
			return Receipt{}, false, err
		}
		after, err := s.revisions.Get(ctx, tx, lesson.ID, first.Revision)
		if err != nil {
			return Receipt{}, false, err
		}
		// Whoever sets a whole quiz again after losing some of it means to have it back.
		if wholeQuiz && slices.ContainsFunc(questionsOf(after.Quiz), func(q quiz.Question) bool { return questionIndex(head.Quiz, q.ID) < 0 }) {
			return first, false, nil
		}
		return first, !undone(before.Content, after.Content, head.Content), nil
	}
	if first.Place == (placement{}) {
		return first, true, nil
	}
	now, err := placementOf(ctx, tx, lesson.ID, lesson.SectionID)
	return first, now == first.Place, err
}

// undone reports whether head has lost everything that after changed in before.
func undone(before, after, head Content) bool {
	if after.Title != before.Title && head.Title != before.Title {
		return false
	}
	if passPercent(after.Quiz) != passPercent(before.Quiz) && passPercent(head.Quiz) == passPercent(after.Quiz) {
		return false
	}
	blockText := func(b *blocks.Block) string { return blocks.ToMarkdown(blocks.Document{*b}) }
	return reverted(before.Blocks, after.Blocks, head.Blocks, byid.Blocks, blockText, (*blocks.Block).Equal) &&
		reverted(questionsOf(before.Quiz), questionsOf(after.Quiz), questionsOf(head.Quiz), byid.Questions, wording, (*quiz.Question).Equal)
}

// reverted reports whether what after added is gone from head, what it changed is gone or as before, and what it removed
// is back. A write that only reordered is reverted once that order is lost.
func reverted[T any](before, after, head []T, id byid.Kind[T], text func(*T) string, equal func(a, b *T) bool) bool {
	byID := func(items []T) map[string]*T {
		index := make(map[string]*T, len(items))
		for i := range items {
			index[id(&items[i])] = &items[i]
		}
		return index
	}
	was, became, is := byID(before), byID(after), byID(head)
	edited := false
	for key, item := range became {
		if was[key] == nil || !equal(was[key], item) {
			edited = true
			if is[key] != nil && (was[key] == nil || !equal(was[key], is[key])) {
				return false
			}
		}
	}
	// Text that was typed in again has a new id.
	typedSince := map[string]bool{}
	for key, item := range is {
		if became[key] == nil {
			typedSince[text(item)] = true
		}
	}
	for key, item := range was {
		if became[key] == nil {
			edited = true
			if is[key] == nil && !typedSince[text(item)] {
				return false
			}
		}
	}
	sameOrder := func(a, b []T) bool { return slices.EqualFunc(a, b, func(x, y T) bool { return id(&x) == id(&y) }) }
	return edited || sameOrder(before, after) || !sameOrder(after, head)
}
