package review

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/authoring"
	"github.com/lectern/lectern/authoring/internal/scope"
	"github.com/lectern/lectern/authoring/published"
	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/internal/database"
	"github.com/lectern/lectern/internal/fault"
)

// MaxNoteLength is in characters.
const MaxNoteLength = 2000

// Live names a course, and the release that was current when a page about it was drawn.
type Live struct{ Course, ReleaseID string }

// Publication asks for the changes that a person ticked, exactly as they were shown.
type Publication struct {
	Live
	Ticked map[string]string // each change's Key and Pin
	Note   string
}

// Everything is the publication of all of an outline's changes.
func Everything(outline *authoring.Outline) Publication {
	all := Publication{Live: Live{outline.Slug, outline.ReleaseID}, Ticked: map[string]string{}}
	for _, change := range outline.Changes {
		all.Ticked[change.Key] = change.Pin
	}
	return all
}

// Publish makes a release of the current one plus the ticked changes, and returns its number.
// It is a Conflict if one of them, or the current release, is no longer what was shown.
func (s *Service) Publish(ctx context.Context, actor accounts.Actor, request Publication) (number int64, err error) {
	err = s.changeLive(ctx, actor, request.Live, "publish", func(tx *database.Tx, outline *authoring.Outline) error {
		ticked, err := request.pinnedIn(outline)
		if err != nil {
			return err
		}
		note, err := cleanNote(request.Note)
		if err != nil {
			return err
		}
		manifest := compose(outline.Live, outline.Manifest(), ticked)
		if len(manifest.Sections) == 0 {
			return fault.New(fault.Invalid, "That would leave learners a course with no lessons. Tick at least one lesson, or unpublish the course.")
		}
		if err := reinstate(ctx, tx, outline.ID, ticked); err != nil {
			return err
		}
		if outline.Live == nil {
			ticked = slices.DeleteFunc(ticked, func(change authoring.Change) bool { return change.Kind == authoring.DetailsChanged })
		}
		number, err = s.release(ctx, tx, actor, outline.ID, manifest, Record{Note: note, Summary: Summarise(ticked)})
		return err
	})
	return number, err
}

// changeLive is the one way to change which release learners get: in person, under the lock, from the release that was seen.
func (s *Service) changeLive(ctx context.Context, actor accounts.Actor, seen Live, what string, work func(*database.Tx, *authoring.Outline) error) error {
	if err := scope.InPerson(actor, what); err != nil {
		return err
	}
	course, err := s.drafts.Course(ctx, actor, seen.Course)
	if err != nil {
		return err
	}
	return s.db.Write(ctx, func(tx *database.Tx) error {
		outline, err := s.drafts.LockOutline(ctx, tx, actor, course.ID)
		if err != nil {
			return err
		}
		if seen.ReleaseID != outline.ReleaseID {
			return fault.New(fault.Conflict, "Nothing was done, because someone changed what learners see after you opened this page.")
		}
		return work(tx, outline)
	})
}

func cleanNote(typed string) (string, error) {
	var problems fault.Problems
	note, _ := blocks.CleanText(strings.ReplaceAll(strings.ToValidUTF8(typed, "\uFFFD"), "\r\n", "\n"))
	if note = strings.TrimSpace(note); utf8.RuneCountInString(note) > MaxNoteLength {
		problems.Add("note", "Shorten the note to %d characters.", MaxNoteLength)
	}
	return note, problems.Err()
}

func (p Publication) pinnedIn(outline *authoring.Outline) ([]authoring.Change, error) {
	var ticked []authoring.Change
	for _, change := range outline.Changes {
		if p.Ticked[change.Key] == change.Pin {
			ticked = append(ticked, change)
		} else if change.Kind == authoring.DetailsChanged && outline.Live == nil && p.Ticked[change.Key] == "" {
			return nil, fault.New(fault.Invalid, "A course's first release needs its title and details. Tick them too.")
		}
	}
	switch {
	case len(ticked) < len(p.Ticked):
		return nil, fault.New(fault.Conflict, "Nothing was published, because some of what you ticked changed after you opened this page.")
	case len(ticked) == 0:
		return nil, fault.New(fault.Invalid, "Tick at least one change to publish.")
	}
	return ticked, nil
}

// release stores a manifest and makes it what learners see. The caller holds the course's lock.
func (s *Service) release(ctx context.Context, tx *database.Tx, actor accounts.Actor, courseID string, manifest published.Manifest, record Record) (number int64, err error) {
	encoded, err := json.Marshal(manifest)
	if err != nil {
		return 0, err
	}
	id := database.NewID()
	err = tx.Get(ctx, &number, `
		INSERT INTO releases (id, course_id, number, person_id, published_at, note, summary, manifest)
		VALUES ($1, $2, (SELECT COALESCE(MAX(number), 0) + 1 FROM releases WHERE course_id = $2), $3, $4, $5, $6, $7) RETURNING number`,
		id, courseID, actor.Person.ID, s.now(), record.Note, record.Summary, string(encoded))
	if err != nil {
		return 0, err
	}
	return number, s.makeCurrent(ctx, tx, actor, accounts.Event{
		Action: "release.publish", CourseID: courseID, SubjectID: id, Detail: fmt.Sprintf("%s, release %d", manifest.Title, number),
	})
}

// makeCurrent gives learners the release that is the event's subject, or nothing if it has none.
func (s *Service) makeCurrent(ctx context.Context, tx *database.Tx, actor accounts.Actor, event accounts.Event) error {
	if err := tx.Send(ctx, `UPDATE courses SET release_id = $2 WHERE id = $1`, event.CourseID, event.SubjectID); err != nil {
		return err
	}
	return accounts.Record(ctx, tx, s.now(), actor, event)
}
