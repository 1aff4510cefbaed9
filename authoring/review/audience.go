package review

import (
	"context"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/authoring/internal/scope"
	"github.com/lectern/lectern/internal/database"
)

// SetPublic opens a course's releases to anyone, or keeps them for people who are signed in.
func (s *Service) SetPublic(ctx context.Context, actor accounts.Actor, address string, public bool) error {
	if err := scope.InPerson(actor, "choose who reads a course"); err != nil {
		return err
	}
	course, err := s.drafts.Course(ctx, actor, address)
	if err != nil {
		return err
	}
	event := accounts.Event{Action: "course.make_private", CourseID: course.ID, SubjectID: course.ID, Detail: course.Title}
	if public {
		event.Action = "course.make_public"
	}
	return s.db.Write(ctx, func(tx *database.Tx) error {
		if err := scope.Lock(ctx, tx, s.now(), actor, course.ID); err != nil {
			return err
		}
		if err := tx.Send(ctx, `UPDATE courses SET public = $2 WHERE id = $1`, course.ID, public); err != nil {
			return err
		}
		return accounts.Record(ctx, tx, s.now(), actor, event)
	})
}
