package authoring

import (
	"context"
	"slices"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/authoring/internal/revisions"
	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/internal/database"
)

// successor is a lesson's next revision, worked out but not stored. When nothing changes, next is head.
type successor struct {
	head, next *Revision
	summary    summary
	blocks     Counts
}

func (w lessonWrite) plan(tx *database.Tx, head *Revision) (successor, error) {
	content, err := w.apply(tx, head)
	if err != nil {
		return successor{}, err
	}
	if content.Equal(head.Content) {
		return successor{head: head, next: head}, nil
	}
	return successorOf(head, content)
}

func successorOf(head *Revision, content Content) (successor, error) {
	// Parts that each passed the converter can break a limit once they are put together.
	if err := Explain(blocks.CheckLimits(content.Blocks)); err != nil {
		return successor{}, err
	}
	content.Pictures = stillWanted(content.Blocks, slices.Concat(head.Pictures, content.Pictures))
	planned := successor{head: head, next: head.Next(content)}
	top, bottom := head.Blocks.SharedEnds(content.Blocks)
	changes := blocks.Diff(head.Blocks[top:len(head.Blocks)-bottom], content.Blocks[top:len(content.Blocks)-bottom])
	planned.blocks.Added, planned.blocks.Changed, planned.blocks.Removed = blocks.Count(changes)
	var err error
	if planned.summary, err = summarise(planned.next); err != nil {
		return successor{}, err
	}
	return planned, nil
}

// advance stores content as the lesson's next revision.
func (s *Service) advance(ctx context.Context, tx *database.Tx, actor accounts.Actor, lesson Lesson, head *Revision, content Content, notes []blocks.Note) error {
	planned, err := successorOf(head, content)
	if err != nil {
		return err
	}
	return s.take(ctx, tx, actor, lesson, planned, notes)
}

// take stores a successor from the lesson's head. The caller holds the course's lock.
func (s *Service) take(ctx context.Context, tx *database.Tx, actor accounts.Actor, lesson Lesson, planned successor, notes []blocks.Note) error {
	if title := planned.next.Title; title != planned.head.Title {
		if err := tx.Send(ctx, `UPDATE lessons SET title = $2, title_key = $3 WHERE id = $1`, lesson.ID, title, titleKey(title)); err != nil {
			return err
		}
	}
	err := tx.Send(ctx, `UPDATE lessons SET revision = $2, words = $3, questions = $4, digest = $5, facts = $6, updated_at = $7 WHERE id = $1`,
		lesson.ID, planned.next.Number, planned.summary.words, planned.summary.questions, planned.summary.digest, planned.summary.facts, s.now())
	if err != nil {
		return err
	}
	return s.revisions.Add(ctx, tx, lesson.ID, planned.head, planned.next, revisions.Origin{Actor: actor, At: s.now(), Notes: notes})
}
