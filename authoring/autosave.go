package authoring

import (
	"context"
	"errors"
	"slices"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/authoring/internal/revisions"
	"github.com/lectern/lectern/authoring/internal/scope"
	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/internal/database"
	"github.com/lectern/lectern/internal/fault"
	"github.com/lectern/lectern/quiz"
)

// Typing is what a person has changed in an open editor.
type Typing struct {
	Base int64
	// Accepted is what the editor saved since Base, when it has not yet taken in what that was merged with.
	Accepted Parts
	Changed  Parts // since Base and Accepted
	Pictures []WantedPicture
	Choices  map[string]Choice // by Dispute.Key
}

// Autosaved is what became of Typing.
type Autosaved struct {
	Disputes []Dispute // if there are any, nothing was stored
	Revision *Revision
	Authors  []Author // of the revisions since the base, latest first

	// Typed is the person's content in stored form, and Merged is that with everyone else's changes.
	// An editor that shows Typed catches up by applying the difference.
	Typed, Merged Content

	// Problems are in the title or the quiz. What has one was left as it was, and the rest was stored.
	Problems fault.Problems
	Notes    []blocks.Note
}

var errDisputed = errors.New("the person has to choose")

// Autosave stores a person's changes, merged with everyone else's. With no changes it only reads.
func (s *Service) Autosave(ctx context.Context, actor accounts.Actor, lesson Lesson, typing Typing) (Autosaved, error) {
	if err := scope.InPerson(actor, "save from the editor"); err != nil {
		return Autosaved{}, err
	}
	base, err := s.base(ctx, lesson, typing.Base)
	if err != nil {
		return Autosaved{}, err
	}
	convert := s.converterFor(ctx, lesson.CourseID)
	from, err := convert.overlay(base.Content, typing.Accepted)
	if err != nil {
		return Autosaved{}, err
	}
	ours, err := convert.overlay(from.Content, typing.Changed)
	if err != nil {
		return Autosaved{}, err
	}
	ours.Pictures = typing.Pictures

	var merged settlement
	var head *Revision
	merge := func(_ *database.Tx, latest *Revision) (Content, error) {
		head, merged = latest, settle(from.Content, ours, latest.Content, typing.Choices)
		if len(merged.disputes) > 0 {
			return Content{}, errDisputed
		}
		return merged.Content, Explain(quiz.CheckLimits(merged.Quiz))
	}
	var receipt Receipt
	if !ours.Equal(from.Content) {
		receipt, err = s.revise(ctx, actor, lesson, lessonWrite{action: "lesson.edit", notes: ours.notes, base: base.Number, apply: merge})
	} else if head, err = s.Read(ctx, lesson, lesson.Revision); err == nil {
		_, err = merge(nil, head)
	}
	if err != nil && !errors.Is(err, errDisputed) {
		return Autosaved{}, err
	}
	saved := Autosaved{Disputes: merged.disputes, Typed: merged.typed, Merged: merged.Content, Problems: ours.problems, Notes: ours.notes}
	if saved.Revision, err = s.revisions.Get(ctx, s.db, lesson.ID, max(head.Number, receipt.Revision)); err != nil {
		return Autosaved{}, err
	}
	saved.Authors, err = s.authorsBetween(ctx, lesson, base.Number, head.Number)
	return saved, err
}

func (s *Service) authorsBetween(ctx context.Context, lesson Lesson, after, upTo int64) (authors []Author, err error) {
	const revisionsSearched = 50
	if after == upTo {
		return nil, nil
	}
	log, err := revisions.Log(ctx, s.db, lesson.ID, max(after, upTo-revisionsSearched), upTo)
	for _, entry := range log {
		if !slices.Contains(authors, entry.Author) {
			authors = append(authors, entry.Author)
		}
	}
	return authors, err
}
