package authoring

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/lectern/lectern/authoring/internal/revisions"
	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/internal/database"
	"github.com/lectern/lectern/internal/fault"
)

const (
	conflictsShown    = 5
	conflictTextShown = 1500
	revisionsSearched = 50
)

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
		find := func(r *Revision) blocks.Document {
			if i := slices.IndexFunc(r.Blocks, func(b blocks.Block) bool { return b.ID == conflict.ID }); i >= 0 {
				return r.Blocks[i : i+1]
			}
			return nil
		}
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

func (s *Service) explainConflicts(ctx context.Context, tx *database.Tx, lesson Lesson, base, head *Revision, conflicts Conflicts) error {
	log, err := revisions.Log(ctx, tx, lesson.ID, max(base.Number, head.Number-revisionsSearched), head.Number)
	if err != nil {
		return err
	}
	var text strings.Builder
	for _, dispute := range disputesOf(conflicts, head) {
		author := "someone"
		for _, entry := range log {
			before, err := s.revisions.Get(ctx, tx, lesson.ID, entry.Number-1)
			if err != nil {
				return err
			}
			if !dispute.isCurrent(before) {
				author = fmt.Sprintf("%s in revision %d", entry.Author, entry.Number)
				break
			}
		}
		if current := strings.TrimSpace(dispute.current); current == "" {
			fmt.Fprintf(&text, "\n\n%s was deleted by %s.", dispute.subject, author)
		} else {
			fmt.Fprintf(&text, "\n\n%s was changed by %s. It now reads:\n%s", dispute.subject, author, excerpt(current, conflictTextShown))
		}
	}
	return fault.New(fault.Conflict, "Nothing was changed: the lesson is now at revision %d, and what you changed in revision %d has changed too.%s",
		head.Number, base.Number, text.String())
}
