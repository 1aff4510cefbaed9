package review

import (
	"context"
	"fmt"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/authoring"
	"github.com/lectern/lectern/authoring/published"
	"github.com/lectern/lectern/internal/database"
	"github.com/lectern/lectern/internal/fault"
)

// RollBack makes another of the course's releases current. The draft stays, and what learners lose waits for review again.
func (s *Service) RollBack(ctx context.Context, actor accounts.Actor, seen Live, number int64) error {
	return s.changeLive(ctx, actor, seen, "roll back", func(tx *database.Tx, outline *authoring.Outline) error {
		target, err := s.numbered(ctx, tx, outline.ID, number)
		if err != nil {
			return err
		}
		if target.ID == outline.ReleaseID {
			return fault.New(fault.Invalid, "Release %d is live already.", number)
		}
		last, err := s.lastSeenByLearners(ctx, tx, outline)
		if err != nil {
			return err
		}
		if err := withdraw(ctx, tx, outline, last.Manifest, target.Manifest); err != nil {
			return err
		}
		return s.makeCurrent(ctx, tx, actor, accounts.Event{
			Action: "release.roll_back", CourseID: outline.ID, SubjectID: target.ID, Detail: fmt.Sprintf("%s, release %d", target.Title, number),
		})
	})
}

// lastSeenByLearners is the live release or, for an unpublished course, its newest.
func (s *Service) lastSeenByLearners(ctx context.Context, tx *database.Tx, outline *authoring.Outline) (*published.Release, error) {
	if outline.Live != nil {
		return outline.Live, nil
	}
	var newest int64
	if err := tx.Get(ctx, &newest, `SELECT MAX(number) FROM releases WHERE course_id = $1`, outline.ID); err != nil {
		return nil, err
	}
	return s.numbered(ctx, tx, outline.ID, newest)
}

// UnpublishLesson makes a release without one lesson, which stays in the draft.
func (s *Service) UnpublishLesson(ctx context.Context, actor accounts.Actor, seen Live, slug string) error {
	return s.changeLive(ctx, actor, seen, "unpublish", func(tx *database.Tx, outline *authoring.Outline) error {
		lesson, ok := outline.Live.Entry(slug)
		if !ok {
			return fault.New(fault.Invalid, "That lesson is not published.")
		}
		if len(outline.Live.Lessons) == 1 {
			return fault.New(fault.Invalid, "This is the only published lesson. Unpublish the course instead.")
		}
		removal := []authoring.Change{{Kind: authoring.LessonRemoved, Key: lesson.ID}}
		manifest := compose(outline.Live, published.Manifest{}, removal)
		if err := withdraw(ctx, tx, outline, outline.Live.Manifest, manifest); err != nil {
			return err
		}
		_, err := s.release(ctx, tx, actor, outline.ID, manifest, Record{Summary: "1 lesson unpublished"})
		return err
	})
}

// Unpublish takes a course away from learners. Its draft and its releases stay.
func (s *Service) Unpublish(ctx context.Context, actor accounts.Actor, seen Live) error {
	return s.changeLive(ctx, actor, seen, "unpublish", func(tx *database.Tx, outline *authoring.Outline) error {
		if outline.Live == nil {
			return fault.New(fault.Invalid, "This course is not published.")
		}
		return s.makeCurrent(ctx, tx, actor, accounts.Event{Action: "release.unpublish", CourseID: outline.ID, Detail: outline.Title})
	})
}
