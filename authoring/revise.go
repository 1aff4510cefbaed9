package authoring

import (
	"context"
	"errors"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/authoring/internal/scope"
	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/internal/database"
	"github.com/lectern/lectern/internal/fault"
	"github.com/lectern/lectern/quiz"
)

// lessonWrite is a converted, validated write that is waiting for the course's lock.
type lessonWrite struct {
	action string
	retry  retry
	notes  []blocks.Note
	base   int64 // the revision that the writer saw; 0 when the write needs none
	// apply gives the lesson's next content, from its head under the lock.
	apply     func(tx *database.Tx, head *Revision) (Content, error)
	early     bool // apply needs no transaction and changes nothing, so it can be tried before the lock
	advise    bool
	wholeQuiz bool // the write sets all of the quiz, from no base
	section   string
	place     int
	replies   []Reply
}

// revise is the one path by which an existing lesson changes.
func (s *Service) revise(ctx context.Context, actor accounts.Actor, found Lesson, w lessonWrite) (Receipt, error) {
	receipt, err := s.store(ctx, actor, found, w)
	if refused, ok := errors.AsType[*clash](err); ok {
		return Receipt{}, s.explain(ctx, found, refused)
	}
	return receipt, err
}

func (s *Service) store(ctx context.Context, actor accounts.Actor, found Lesson, w lessonWrite) (Receipt, error) {
	// Most writes find the head as it was, so their work is done while others hold the lock.
	var planned successor
	if head, err := s.revisions.Get(ctx, s.db, found.ID, found.Revision); err == nil && w.early {
		planned, _ = w.plan(nil, head) // a failure shows again under the lock, unless this is a retry
	}
	return s.write(ctx, func(tx *database.Tx) (Receipt, error) {
		lesson, firstAnswer, err := s.lockLesson(ctx, tx, actor, found, w.retry)
		if err != nil {
			return Receipt{}, err
		}
		head, err := s.revisions.Get(ctx, tx, lesson.ID, lesson.Revision)
		if err != nil {
			return Receipt{}, err
		}
		if firstAnswer != "" {
			if first, stands, err := s.stillStands(ctx, tx, lesson, head, firstAnswer, w.wholeQuiz); err != nil || stands {
				return first, err
			}
		}
		if planned.head == nil || planned.head.Number != head.Number {
			if planned, err = w.plan(tx, head); err != nil {
				return Receipt{}, err
			}
		}
		content := planned.next.Content
		receipt := Receipt{
			Course: lesson.CourseSlug, Lesson: lesson.Slug, SubjectID: lesson.ID, Revision: head.Number,
			Merged: w.base != 0 && w.base != head.Number, Revised: planned.next != planned.head, Blocks: planned.blocks, Notes: w.notes,
		}
		if w.advise && content.Quiz != nil {
			receipt.Advice = quiz.Advise(content.Quiz)
		}
		if w.advise {
			receipt.Questions = countQuestions(head.Quiz, content.Quiz)
		}
		if content.Title != head.Title {
			receipt.Title = content.Title
		}
		if receipt.Revised {
			receipt.Revision++
			if err := s.take(ctx, tx, actor, lesson, planned, w.notes); err != nil {
				return Receipt{}, err
			}
		}
		var moved bool
		if w.section != "" || w.place != 0 {
			if receipt.Place, moved, err = s.moveOnRecord(ctx, tx, actor, lesson, w.section, w.place); err != nil {
				return Receipt{}, err
			}
		}
		if moved {
			receipt.Position = receipt.Place.Position
			if err := tx.Get(ctx, &receipt.Section, `SELECT slug FROM sections WHERE id = $1`, receipt.Place.SectionID); err != nil {
				return Receipt{}, err
			}
		}
		replied, err := s.addReplies(ctx, tx, actor, lesson, w.replies)
		if err != nil {
			return Receipt{}, err
		}
		event := accounts.Event{Action: w.action, CourseID: lesson.CourseID, Detail: content.Title}
		switch {
		case receipt.Revised:
		case moved:
			event.Action = "lesson.move"
		case replied:
			event.Action = "comment.reply"
		default:
			return receipt, nil
		}
		return s.record(ctx, tx, actor, w.retry, receipt, event)
	})
}

// lockLesson locks the lesson's course and reads it again, with the answer to this same write if it was made before.
func (s *Service) lockLesson(ctx context.Context, tx *database.Tx, actor accounts.Actor, found Lesson, id retry) (Lesson, string, error) {
	if err := scope.LockUnchecked(ctx, tx, s.now(), actor, found.CourseID); err != nil {
		return Lesson{}, "", err
	}
	var row struct {
		Lesson
		FirstAnswer string `db:"first_answer"`
	}
	err := tx.Get(ctx, &row, `SELECT `+lessonColumns+`,
		COALESCE((SELECT answer FROM receipts WHERE fingerprint = $4 AND at > $5), '') AS first_answer`+
		fromLessons+`l.id = $3 AND`+scope.Visible(actor), scope.Args(actor, found.ID, string(id), s.retriesSince())...)
	if errors.Is(err, database.ErrNoRows) {
		err = fault.New(fault.NotFound, "%s is no longer one of your lessons.", found.Address())
	}
	return row.Lesson, row.FirstAnswer, err
}

// base reads the revision that a writer says they saw.
func (s *Service) base(ctx context.Context, lesson Lesson, number int64) (*Revision, error) {
	if number < 1 || number > lesson.Revision {
		var problems fault.Problems
		problems.Add("base_revision", "%s has no revision %d; it is at revision %d. Use the revision that you last read.",
			lesson.Address(), number, lesson.Revision)
		return nil, problems.Err()
	}
	return s.Read(ctx, lesson, number)
}
