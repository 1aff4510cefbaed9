package review

import (
	"context"
	"slices"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/authoring"
	"github.com/lectern/lectern/authoring/internal/byid"
	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/internal/fault"
	"github.com/lectern/lectern/quiz"
)

var errMovedOn = fault.New(fault.Conflict, "Nothing was undone, because this lesson changed after you opened the page. Check for new changes, then try again.")

// Part names one thing in a lesson: its "title" or "pass_mark", or a "block" or "question" with an id.
type Part struct{ Kind, ID string }

// UndoLesson undoes a whole span: a new lesson goes to the trash, a removed one comes back, and a changed one is
// as it was, in a new revision. span.To must still be the head.
func (s *Service) UndoLesson(ctx context.Context, actor accounts.Actor, outline *authoring.Outline, span Span) error {
	lesson := outline.Lesson(span.Lesson)
	switch {
	case span.To == 0:
		return s.drafts.RestoreLesson(ctx, actor, outline.Slug, span.Lesson)
	case span.From != 0:
		return s.rewrite(ctx, actor, outline, span, func(before, _ authoring.Content) authoring.Content { return before })
	case lesson == nil || lesson.Revision != span.To || lesson.Status != authoring.Draft:
		return errMovedOn
	}
	return s.drafts.TrashLesson(ctx, actor, lesson.Lesson)
}

// UndoPart puts one part of a lesson back as it was at span.From, in a new revision. span.To must still be the head.
func (s *Service) UndoPart(ctx context.Context, actor accounts.Actor, outline *authoring.Outline, span Span, part Part) error {
	return s.rewrite(ctx, actor, outline, span, func(before, after authoring.Content) authoring.Content {
		switch part.Kind {
		case "title":
			after.Title = before.Title
		case "block":
			after.Blocks = putBack(byid.Blocks, before.Blocks, after.Blocks, part.ID, blockMoved(before.Blocks, after.Blocks, part.ID))
		case "pass_mark":
			if before.Quiz != nil && after.Quiz != nil {
				after.Quiz = &quiz.Quiz{PassPercent: before.Quiz.PassPercent, Questions: after.Quiz.Questions}
			}
		case "question":
			after.Quiz = questionPutBack(before.Quiz, after.Quiz, part.ID)
		}
		return after
	})
}

func (s *Service) rewrite(ctx context.Context, actor accounts.Actor, outline *authoring.Outline, span Span, undo func(before, after authoring.Content) authoring.Content) error {
	lesson := outline.Lesson(span.Lesson)
	if lesson == nil || lesson.Revision != span.To {
		return errMovedOn
	}
	comparison, err := s.Compare(ctx, outline, span)
	if err != nil {
		return err
	}
	_, err = s.drafts.Save(ctx, actor, authoring.Saving{
		Lesson: lesson.Address(), Base: span.To, Content: undo(comparison.Before, comparison.After), Action: "lesson.undo",
	})
	return err
}

// blockMoved also sees the move of a block that was edited as well, which a diff calls only changed.
func blockMoved(before, after blocks.Document, id string) bool {
	return slices.ContainsFunc(blocks.Diff(bare(before), bare(after)), func(c blocks.Change) bool { return c.Op == blocks.Moved && c.After.ID == id })
}

func bare(document blocks.Document) blocks.Document {
	ids := make(blocks.Document, len(document))
	for i := range document {
		ids[i] = blocks.Block{ID: document[i].ID, Type: blocks.Divider}
	}
	return ids
}

func questionPutBack(before, after *quiz.Quiz, id string) *quiz.Quiz {
	moved := slices.ContainsFunc(quiz.Diff(before, after), func(c quiz.Change) bool { return c.Moved && c.After.ID == id })
	if before == nil {
		before = &quiz.Quiz{}
	}
	if after == nil {
		after = &quiz.Quiz{PassPercent: before.PassPercent}
	}
	return &quiz.Quiz{PassPercent: after.PassPercent, Questions: putBack(byid.Questions, before.Questions, after.Questions, id, moved)}
}

// putBack returns after with one item as before has it: gone, in its place, or behind its old neighbour.
func putBack[T any](kind byid.Kind[T], before, after []T, id string, moved bool) []T {
	if moved {
		after = kind.Without(after, id)
	}
	return kind.Take(before, id, after, id)
}
