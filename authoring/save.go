package authoring

import (
	"context"
	"slices"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/authoring/internal/scope"
	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/quiz"
)

// Saving is a whole lesson as a person wants it, made from revision Base.
type Saving struct {
	Lesson  string
	Base    int64
	Content Content
	Action  string // for the audit trail, such as "lesson.undo"
}

// Save stores a whole lesson for a person, merging with whatever changed since the base.
// It has no removal guard, since the person sees what they remove.
func (s *Service) Save(ctx context.Context, actor accounts.Actor, request Saving) (Receipt, error) {
	if err := scope.InPerson(actor, "save a whole lesson"); err != nil {
		return Receipt{}, err
	}
	lesson, err := s.Lesson(ctx, actor, request.Lesson)
	if err != nil {
		return Receipt{}, err
	}
	base, err := s.base(ctx, lesson, request.Base)
	if err != nil {
		return Receipt{}, err
	}
	var input inspection
	ours := Content{Title: input.title(request.Content.Title), Pictures: request.Content.Pictures}
	if err := input.Err(); err != nil {
		return Receipt{}, err
	}
	convert := s.converterFor(ctx, lesson.CourseID)
	document, blockNotes, err := convert.document(request.Content.Blocks)
	if err != nil {
		return Receipt{}, err
	}
	ours.Blocks = blocks.MatchIDs(base.Blocks, document)
	valid, quizNotes, err := convert.quiz(request.Content.Quiz)
	if err != nil {
		return Receipt{}, err
	}
	if valid != nil {
		ours.Quiz = new(quiz.MatchIDs(base.Quiz, *valid))
	}
	return s.revise(ctx, actor, lesson, lessonWrite{
		action: request.Action,
		notes:  slices.Concat(input.notes, blockNotes, quizNotes),
		base:   base.Number,
		apply:  merging(base, ours),
	})
}
