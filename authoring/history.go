package authoring

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/authoring/internal/revisions"
	"github.com/lectern/lectern/authoring/internal/scope"
	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/internal/database"
	"github.com/lectern/lectern/internal/fault"
)

const (
	// sittingPause is the longest gap between two autosaves of one sitting.
	sittingPause = 10 * time.Minute
	// historyBatch revisions are read at a time, and one page of history stops after historyReach, even within a sitting.
	historyBatch = 200
	historyReach = 5000
	restoredNote = "restored"
)

// Sitting is a line of a lesson's history: one write of an agent, or a person's run of autosaves.
type Sitting struct {
	Author
	First, Last int64         // revisions
	At          database.Time // of the last
	Notes       []blocks.Note // what the converter altered, once each
	Restored    string        // says which revision this one brought back, if it did
	Live        bool          // learners see the last

	began database.Time
}

// HistoryPage asks for up to Limit lines of history, going back from revision UpTo.
type HistoryPage struct {
	UpTo      int64
	Limit     int
	EverySave bool // a line for each revision
}

// History lists who changed a lesson, the newest first. There is more before the First of the last line, unless that is 1.
func (s *Service) History(ctx context.Context, lesson Lesson, request HistoryPage) (sittings []Sitting, err error) {
	release, err := s.library.Release(ctx, s.db, lesson.ReleaseID)
	if err != nil {
		return nil, err
	}
	live, _ := release.Entry(lesson.Slug)
	newest := min(request.UpTo, lesson.Revision)
	for upTo := newest; upTo > max(0, newest-historyReach); upTo -= historyBatch {
		entries, err := revisions.Log(ctx, s.db, lesson.ID, upTo-historyBatch, upTo)
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			save, err := sittingOf(entry, live.Revision)
			switch last := len(sittings) - 1; {
			case err != nil:
				return nil, err
			case last >= 0 && !request.EverySave && sittings[last].continues(save):
				sittings[last].absorb(save)
			case len(sittings) == request.Limit:
				return sittings, nil
			default:
				sittings = append(sittings, save)
			}
		}
	}
	return sittings, nil
}

func sittingOf(entry revisions.Entry, live int64) (Sitting, error) {
	save := Sitting{Author: entry.Author, First: entry.Number, Last: entry.Number, At: entry.At, began: entry.At, Live: entry.Number == live}
	notes, err := entry.Notes()
	for _, note := range notes {
		if note.Code == restoredNote {
			save.Restored = note.Message
		} else {
			save.Notes = append(save.Notes, note)
		}
	}
	return save, err
}

// continues reports whether the sitting went on from an earlier save. A lesson's first state, its live one and a restored
// one each end a line, so that they can be picked out.
func (s *Sitting) continues(earlier Sitting) bool {
	return s.Author == earlier.Author && s.ConnectionID == "" && s.Restored == "" && earlier.Restored == "" &&
		earlier.First > 1 && !earlier.Live && s.began.Time().Sub(earlier.At.Time()) <= sittingPause
}

func (s *Sitting) absorb(earlier Sitting) {
	s.First, s.began = earlier.First, earlier.At
	for _, note := range earlier.Notes {
		if !slices.Contains(s.Notes, note) {
			s.Notes = append(s.Notes, note)
		}
	}
}

// RestoreRevision makes an earlier revision the head again, as a new one. seen is the head that the person was shown:
// if the lesson has changed since, nothing is restored.
func (s *Service) RestoreRevision(ctx context.Context, actor accounts.Actor, lesson Lesson, number, seen int64) (Receipt, error) {
	if err := scope.InPerson(actor, "restore a revision"); err != nil {
		return Receipt{}, err
	}
	earlier, err := s.Read(ctx, lesson, number)
	if err != nil {
		return Receipt{}, err
	}
	return s.revise(ctx, actor, lesson, lessonWrite{
		action: "lesson.restore",
		notes:  []blocks.Note{{Code: restoredNote, Message: fmt.Sprintf("Restored revision %d", number)}},
		apply: func(_ *database.Tx, head *Revision) (Content, error) {
			if head.Number != seen && !head.Equal(earlier.Content) {
				return Content{}, fault.New(fault.Conflict, "Nothing was restored, because the lesson changed while you were looking. See what is new, then try again.")
			}
			return earlier.Content, nil
		},
	})
}
