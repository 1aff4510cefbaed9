package authoring

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/lectern/lectern/authoring/internal/byid"
	"github.com/lectern/lectern/authoring/internal/revisions"
	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/internal/fault"
)

const (
	conflictsShown    = 5
	conflictTextShown = 1500
)

// clash is a merge that failed. It is put into words after the transaction, since that reads history.
type clash struct {
	base, head *Revision
	conflicts  Conflicts
}

func (*clash) Error() string { return "the changes conflict" }

// dispute is one conflict: what it is about, how that reads now, and whether a revision has it as it is now.
type dispute struct {
	subject, current string
	isCurrent        func(*Revision) bool
}

func disputesOf(conflicts Conflicts, head *Revision) []dispute {
	var disputes []dispute
	if conflicts.Title {
		disputes = append(disputes, dispute{"The title", head.Title, func(r *Revision) bool { return r.Title == head.Title }})
	}
	for _, conflict := range conflicts.Blocks[:min(len(conflicts.Blocks), conflictsShown)] {
		find := func(r *Revision) blocks.Document { return byid.Blocks.Only(r.Blocks, conflict.ID) }
		subject := "A block"
		if conflict.Base != nil {
			subject = fmt.Sprintf("The %s %q", conflict.Base.Type, excerpt(oneLine(conflict.Base.Plain()), 40))
		}
		now := find(head)
		disputes = append(disputes, dispute{subject, blocks.ToMarkdown(now), func(r *Revision) bool { return find(r).Equal(now) }})
	}
	for _, conflict := range conflicts.Questions[:min(len(conflicts.Questions), conflictsShown)] {
		find := func(r *Revision) string {
			switch conflict.Setting {
			case "pass_percent":
				return fmt.Sprint(passPercent(r.Quiz))
			case "order":
				var ids []string
				for _, question := range questionsOf(r.Quiz) {
					ids = append(ids, question.ID)
				}
				return strings.Join(ids, ", ")
			}
			if i := questionIndex(r.Quiz, conflict.ID); i >= 0 {
				encoded, _ := json.Marshal(r.Quiz.Questions[i]) // a stored question came from JSON
				return string(encoded)
			}
			return ""
		}
		subject, now := "Question "+conflict.ID, find(head)
		if conflict.Setting != "" {
			subject = "The quiz's " + conflict.Setting
		}
		disputes = append(disputes, dispute{subject, now, func(r *Revision) bool { return find(r) == now }})
	}
	return disputes
}

// authorOf bisects for a revision that made a dispute's subject read as it does now.
func (s *Service) authorOf(ctx context.Context, lesson Lesson, refused *clash, about dispute) (string, error) {
	before, since := refused.base.Number, refused.head.Number
	for since-before > 1 {
		middle, err := s.revisions.Get(ctx, s.db, lesson.ID, (before+since)/2)
		if err != nil {
			return "", err
		}
		if about.isCurrent(middle) {
			since = middle.Number
		} else {
			before = middle.Number
		}
	}
	log, err := revisions.Log(ctx, s.db, lesson.ID, before, since)
	if len(log) == 0 {
		return "someone", err
	}
	return fmt.Sprintf("%s in revision %d", log[0].Author, since), err
}

func (s *Service) explain(ctx context.Context, lesson Lesson, refused *clash) error {
	var text strings.Builder
	for _, dispute := range disputesOf(refused.conflicts, refused.head) {
		author, err := s.authorOf(ctx, lesson, refused, dispute)
		if err != nil {
			return err
		}
		if current := strings.TrimSpace(dispute.current); current == "" {
			fmt.Fprintf(&text, "\n\n%s was deleted by %s.", dispute.subject, author)
		} else {
			fmt.Fprintf(&text, "\n\n%s was changed by %s. It now reads:\n%s", dispute.subject, author, excerpt(current, conflictTextShown))
		}
	}
	return fault.New(fault.Conflict, "Nothing was changed: the lesson is now at revision %d, and what you changed in revision %d has changed too.%s",
		refused.head.Number, refused.base.Number, text.String())
}
