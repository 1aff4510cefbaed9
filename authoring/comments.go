package authoring

import (
	"context"
	"fmt"
	"slices"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/authoring/internal/revisions"
	"github.com/lectern/lectern/internal/database"
	"github.com/lectern/lectern/internal/fault"
)

const (
	// MaxCommentLength is in characters.
	MaxCommentLength = 4000
	maxReplies       = 100
)

// Comment is one message of a thread. Its text is plain.
type Comment struct {
	Author
	ID       string        `db:"id"`
	ThreadID string        `db:"thread_id"`
	Text     string        `db:"body"`
	At       database.Time `db:"created_at"`
}

// Thread is a conversation about a block, a question or, with neither id, the whole lesson.
type Thread struct {
	ID         string
	BlockID    string
	QuestionID string
	Quote      string // what it was about when it began, kept even if that goes
	Resolved   bool
	Comments   []Comment
}

// Reply adds to a thread. Replying never resolves it: only a person does that.
type Reply struct {
	ID   string `json:"id"`
	Text string `json:"text"`
}

// Threads lists a lesson's threads, oldest first.
func (s *Service) Threads(ctx context.Context, lesson Lesson) ([]Thread, error) {
	return threadsOf(ctx, s.db, lesson.ID)
}

func threadsOf(ctx context.Context, q database.Querier, lessonID string) ([]Thread, error) {
	var rows []struct {
		Comment
		BlockID    string        `db:"block_id"`
		QuestionID string        `db:"question_id"`
		Quote      string        `db:"quote"`
		ResolvedAt database.Time `db:"resolved_at"`
	}
	err := q.Select(ctx, &rows, `
		SELECT w.id, w.thread_id, w.body, w.created_at, w.block_id, w.question_id, w.quote, w.resolved_at,`+revisions.AuthorColumns+`
		FROM comments w`+revisions.AuthorJoins+`WHERE w.lesson_id = $1 ORDER BY w.thread_id, w.id <> w.thread_id, w.id`, lessonID)
	var threads []Thread
	for _, row := range rows {
		if row.ID == row.ThreadID {
			threads = append(threads, Thread{ID: row.ID, BlockID: row.BlockID, QuestionID: row.QuestionID, Quote: row.Quote, Resolved: row.ResolvedAt != 0})
		}
		thread := &threads[len(threads)-1]
		thread.Comments = append(thread.Comments, row.Comment)
	}
	return threads, err
}

func (i *inspection) replies(typed []Reply) []Reply {
	if len(typed) > maxReplies {
		i.Add("comment_replies", "There are %d replies. Send at most %d in one call.", len(typed), maxReplies)
		return nil
	}
	replies := slices.Clone(typed)
	for number := range replies {
		path := fmt.Sprintf("comment_replies[%d].text", number)
		if replies[number].Text = i.plain(path, replies[number].Text, MaxCommentLength); replies[number].Text == "" {
			i.Add(path, "This is blank. Say what you did about the comment.")
		}
	}
	return replies
}

// addReplies skips a reply that only repeats its writer's last word in the thread.
func (s *Service) addReplies(ctx context.Context, tx *database.Tx, actor accounts.Actor, lesson Lesson, replies []Reply) (added bool, err error) {
	if len(replies) == 0 {
		return false, nil
	}
	threads, err := threadsOf(ctx, tx, lesson.ID)
	if err != nil {
		return false, err
	}
	var problems fault.Problems
	for number, reply := range replies {
		at := slices.IndexFunc(threads, func(thread Thread) bool { return thread.ID == reply.ID })
		if at < 0 {
			problems.Add(fmt.Sprintf("comment_replies[%d].id", number), "%s has no comment %.40q. Read its comments for their ids.", lesson.Address(), reply.ID)
			continue
		}
		last := threads[at].Comments[len(threads[at].Comments)-1]
		if last.Text == reply.Text && last.PersonID == actor.Person.ID && last.ConnectionID == actor.Connection.ID {
			continue
		}
		added = true
		err := tx.Send(ctx, `
			INSERT INTO comments (id, thread_id, course_id, lesson_id, block_id, question_id, quote, body, person_id, connection_id, created_at)
			VALUES ($1, $2, $3, $4, '', '', '', $5, $6, $7, $8)`,
			database.NewID(), reply.ID, lesson.CourseID, lesson.ID, reply.Text, actor.Person.ID, actor.Connection.ID, s.now())
		if err != nil {
			return false, err
		}
	}
	if len(problems) > 0 {
		return false, &fault.Error{Code: fault.NotFound, Problems: problems}
	}
	return added, nil
}
