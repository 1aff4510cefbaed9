package authoring

import (
	"cmp"
	"context"
	"slices"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/authoring/internal/byid"
	"github.com/lectern/lectern/authoring/internal/scope"
	"github.com/lectern/lectern/internal/database"
	"github.com/lectern/lectern/internal/fault"
)

const (
	maxQuoteLength  = 200
	maxAnchorLength = 100
)

var errNoThread = fault.New(fault.NotFound, "This lesson has no such comment.")

// NewThread asks for a thread about a block, a question or, with neither id, the whole lesson.
// Without a Quote, it quotes the start of what it is about.
type NewThread struct {
	BlockID, QuestionID string
	Quote, Text         string
}

// StartThread adds a person's comment to a lesson.
func (s *Service) StartThread(ctx context.Context, actor accounts.Actor, lesson Lesson, typed NewThread) error {
	var input inspection
	thread := NewThread{
		BlockID: input.plain("block", typed.BlockID, maxAnchorLength), QuestionID: input.plain("question", typed.QuestionID, maxAnchorLength),
		Quote: input.plain("quote", excerpt(oneLine(typed.Quote), maxQuoteLength), maxQuoteLength+1), Text: input.comment(typed.Text),
	}
	if thread.BlockID != "" && thread.QuestionID != "" {
		input.Add("question", "A comment is about a block or a question, not both.")
	}
	if err := input.Err(); err != nil {
		return err
	}
	return s.discuss(ctx, actor, lesson, "comment.start", func(tx *database.Tx, lesson Lesson) (bool, error) {
		head, err := s.revisions.Get(ctx, tx, lesson.ID, lesson.Revision)
		if err != nil {
			return false, err
		}
		quote, found := QuoteOf(head.Content, thread.BlockID, thread.QuestionID)
		if !found && thread.Quote == "" {
			return false, fault.New(fault.Conflict, "That part is no longer in the lesson. Comment on the whole lesson instead.")
		}
		err = tx.Send(ctx, `
			INSERT INTO comments (id, thread_id, course_id, lesson_id, block_id, question_id, quote, body, person_id, connection_id, created_at)
			VALUES ($1, $1, $2, $3, $4, $5, $6, $7, $8, '', $9)`,
			database.NewID(), lesson.CourseID, lesson.ID, thread.BlockID, thread.QuestionID, cmp.Or(thread.Quote, quote), thread.Text, actor.Person.ID, s.now())
		return true, err
	})
}

// QuoteOf gives the start of a block or a question, and whether content has it. With neither id there is no quote.
func QuoteOf(content Content, blockID, questionID string) (quote string, found bool) {
	if at := byid.Blocks.Index(content.Blocks, blockID); at >= 0 {
		return excerpt(cmp.Or(oneLine(content.Blocks[at].Plain()), string(content.Blocks[at].Type)), maxQuoteLength), true
	}
	if at := questionIndex(content.Quiz, questionID); at >= 0 {
		return excerpt(oneLine(content.Quiz.Questions[at].Prompt), maxQuoteLength), true
	}
	return "", blockID == "" && questionID == ""
}

// ReplyTo adds a person's reply to a thread.
func (s *Service) ReplyTo(ctx context.Context, actor accounts.Actor, lesson Lesson, threadID, typed string) error {
	var input inspection
	reply := Reply{ID: threadID, Text: input.comment(typed)}
	if err := input.Err(); err != nil {
		return err
	}
	return s.discuss(ctx, actor, lesson, "comment.reply", func(tx *database.Tx, lesson Lesson) (bool, error) {
		added, err := s.addReplies(ctx, tx, actor, lesson, []Reply{reply})
		if fault.Is(err, fault.NotFound) {
			err = errNoThread
		}
		return added, err
	})
}

// Resolve closes a thread, which takes it out of agents' sight, or opens it again.
func (s *Service) Resolve(ctx context.Context, actor accounts.Actor, lesson Lesson, threadID string, resolved bool) error {
	action, at := "comment.reopen", database.Time(0)
	if resolved {
		action, at = "comment.resolve", s.now()
	}
	return s.discuss(ctx, actor, lesson, action, func(tx *database.Tx, lesson Lesson) (bool, error) {
		threads, err := threadsOf(ctx, tx, lesson.ID)
		if err != nil {
			return false, err
		}
		index := slices.IndexFunc(threads, func(thread Thread) bool { return thread.ID == threadID })
		if index < 0 {
			return false, errNoThread
		}
		err = tx.Send(ctx, `UPDATE comments SET resolved_at = $2 WHERE id = $1`, threadID, at)
		return threads[index].Resolved != resolved, err
	})
}

// discuss runs a person's write to a lesson's comments, and keeps it if work says that it changed something.
func (s *Service) discuss(ctx context.Context, actor accounts.Actor, found Lesson, action string, work func(*database.Tx, Lesson) (bool, error)) error {
	if err := scope.InPerson(actor, "start, resolve or reopen a thread"); err != nil {
		return err
	}
	_, err := s.write(ctx, func(tx *database.Tx) (Receipt, error) {
		lesson, _, err := s.lockLesson(ctx, tx, actor, found, "")
		if err != nil {
			return Receipt{}, err
		}
		if changed, err := work(tx, lesson); err != nil || !changed {
			return Receipt{}, err
		}
		return s.record(ctx, tx, actor, "", Receipt{SubjectID: lesson.ID}, accounts.Event{Action: action, CourseID: lesson.CourseID, Detail: lesson.Title})
	})
	return err
}

func (i *inspection) comment(typed string) string {
	before := len(i.Problems)
	text := i.plain("text", typed, MaxCommentLength)
	if text == "" && len(i.Problems) == before {
		i.Add("text", "Write the comment first.")
	}
	return text
}
