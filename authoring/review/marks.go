package review

import (
	"context"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/authoring"
	"github.com/lectern/lectern/authoring/internal/scope"
	"github.com/lectern/lectern/internal/database"
)

type mark struct {
	LessonID     string `db:"lesson_id"`
	LiveRevision int64  `db:"live_revision"`
	Revision     int64  `db:"revision"`
	Digest       string `db:"digest"` // empty if the lesson had moved on by the time it was marked
}

// Mark records that the person has read how a lesson differs from its live revision, span.From, or takes that back.
func (s *Service) Mark(ctx context.Context, actor accounts.Actor, outline *authoring.Outline, span Span, reviewed bool) error {
	if err := scope.InPerson(actor, "mark a lesson as reviewed"); err != nil {
		return err
	}
	lesson, err := span.lessonIn(outline)
	if err != nil {
		return err
	}
	if span.To != lesson.Revision {
		lesson.Digest = ""
	}
	return s.db.Write(ctx, func(tx *database.Tx) (err error) {
		if err := scope.Lock(ctx, tx, s.now(), actor, outline.ID); err != nil {
			return err
		}
		event := accounts.Event{Action: "review.mark", CourseID: outline.ID, SubjectID: lesson.ID, Detail: lesson.Title}
		if reviewed {
			err = tx.Send(ctx, `
				INSERT INTO review_marks (course_id, person_id, lesson_id, live_revision, revision, digest) VALUES ($1, $2, $3, $4, $5, $6)
				ON CONFLICT (course_id, person_id, lesson_id)
				DO UPDATE SET live_revision = excluded.live_revision, revision = excluded.revision, digest = excluded.digest
				WHERE review_marks.revision <> excluded.revision OR review_marks.live_revision <> excluded.live_revision`,
				outline.ID, actor.Person.ID, lesson.ID, span.From, span.To, lesson.Digest)
		} else {
			event.Action = "review.unmark"
			err = tx.Send(ctx, `DELETE FROM review_marks WHERE course_id = $1 AND person_id = $2 AND lesson_id = $3`, outline.ID, actor.Person.ID, lesson.ID)
		}
		if err != nil {
			return err
		}
		return accounts.Record(ctx, tx, s.now(), actor, event)
	})
}

func (s *Service) marks(ctx context.Context, actor accounts.Actor, courseID string) (map[string]mark, error) {
	var rows []mark
	err := s.db.Select(ctx, &rows, `SELECT lesson_id, live_revision, revision, digest FROM review_marks WHERE course_id = $1 AND person_id = $2`,
		courseID, actor.Person.ID)
	byLesson := make(map[string]mark, len(rows))
	for _, row := range rows {
		byLesson[row.LessonID] = row
	}
	return byLesson, err
}
