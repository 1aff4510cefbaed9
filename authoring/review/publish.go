package review

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/authoring"
	"github.com/lectern/lectern/authoring/internal/scope"
	"github.com/lectern/lectern/authoring/published"
	"github.com/lectern/lectern/internal/database"
	"github.com/lectern/lectern/internal/fault"
)

const maxNoteLength = 2000

// Publication asks for the changes that a person ticked, exactly as they were shown.
type Publication struct {
	Course    string
	ReleaseID string            // the release that was live when the page was drawn
	Ticked    map[string]string // each change's Key and Pin
	Note      string
}

// Everything is the publication of all of an outline's changes.
func Everything(outline *authoring.Outline) Publication {
	all := Publication{Course: outline.Slug, ReleaseID: outline.ReleaseID, Ticked: map[string]string{}}
	for _, change := range outline.Changes {
		all.Ticked[change.Key] = change.Pin
	}
	return all
}

// Publish makes a release of the current one plus the ticked changes, and returns its number.
// It is a Conflict if one of them, or the current release, is no longer what was shown.
func (s *Service) Publish(ctx context.Context, actor accounts.Actor, request Publication) (number int64, err error) {
	if err := scope.InPerson(actor, "publish"); err != nil {
		return 0, err
	}
	course, err := s.drafts.Course(ctx, actor, request.Course)
	if err != nil {
		return 0, err
	}
	if utf8.RuneCountInString(request.Note) > maxNoteLength {
		problems := fault.Problems{{Path: "note", Message: fmt.Sprintf("Shorten the note to %d characters.", maxNoteLength)}}
		return 0, problems.Err()
	}
	err = s.db.Write(ctx, func(tx *database.Tx) error {
		outline, err := s.drafts.LockOutline(ctx, tx, actor, course.ID)
		if err != nil {
			return err
		}
		ticked, err := request.pinnedIn(outline)
		if err != nil {
			return err
		}
		manifest := compose(outline.Live, outline.Manifest(), ticked)
		if len(manifest.Sections) == 0 {
			return fault.New(fault.Invalid, "That would leave learners a course with no lessons. Tick at least one lesson, or unpublish the course.")
		}
		number, err = s.release(ctx, tx, actor, course.ID, manifest, strings.TrimSpace(request.Note))
		return err
	})
	return number, err
}

func (p Publication) pinnedIn(outline *authoring.Outline) ([]authoring.Change, error) {
	if p.ReleaseID != outline.ReleaseID {
		return nil, fault.New(fault.Conflict, "Nothing was published: someone changed what is live after this page was drawn.")
	}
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
		return nil, fault.New(fault.Conflict, "Nothing was published: some of what you ticked changed after this page was drawn.")
	case len(ticked) == 0:
		return nil, fault.New(fault.Invalid, "Tick at least one change to publish.")
	}
	return ticked, nil
}

// release stores a manifest and makes it what learners see. The caller holds the course's lock.
func (s *Service) release(ctx context.Context, tx *database.Tx, actor accounts.Actor, courseID string, manifest published.Manifest, note string) (number int64, err error) {
	encoded, err := json.Marshal(manifest)
	if err != nil {
		return 0, err
	}
	id := database.NewID()
	err = tx.Get(ctx, &number, `
		INSERT INTO releases (id, course_id, number, person_id, published_at, note, manifest)
		VALUES ($1, $2, (SELECT COALESCE(MAX(number), 0) + 1 FROM releases WHERE course_id = $2), $3, $4, $5, $6) RETURNING number`,
		id, courseID, actor.Person.ID, s.now(), note, string(encoded))
	if err != nil {
		return 0, err
	}
	if _, err := tx.Exec(ctx, `UPDATE courses SET release_id = $2 WHERE id = $1`, courseID, id); err != nil {
		return 0, err
	}
	event := accounts.Event{Action: "release.publish", CourseID: courseID, SubjectID: id, Detail: fmt.Sprintf("%s, release %d", manifest.Title, number)}
	return number, accounts.Record(ctx, tx, s.now(), actor, event)
}
