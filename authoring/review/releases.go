package review

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/lectern/lectern/authoring"
	"github.com/lectern/lectern/authoring/published"
	"github.com/lectern/lectern/internal/database"
	"github.com/lectern/lectern/internal/fault"
)

// Record is a release's line in a course's history.
type Record struct {
	ID      string        `db:"id"`
	Number  int64         `db:"number"`
	By      string        `db:"name"`
	At      database.Time `db:"published_at"`
	Note    string        `db:"note"`
	Summary string        `db:"summary"` // how it differs from the release that it replaced
}

// Releases lists up to limit releases with numbers below before, the newest first.
func (s *Service) Releases(ctx context.Context, outline *authoring.Outline, before int64, limit int) (records []Record, err error) {
	err = s.db.Select(ctx, &records, `
		SELECT r.id, r.number, p.name, r.published_at, r.note, r.summary FROM releases r JOIN people p ON p.id = r.person_id
		WHERE r.course_id = $1 AND r.number < $2 ORDER BY r.number DESC LIMIT $3`, outline.ID, before, limit)
	return records, err
}

// Release reads one of a course's releases, current or not.
func (s *Service) Release(ctx context.Context, outline *authoring.Outline, number int64) (*published.Release, error) {
	return s.numbered(ctx, s.db, outline.ID, number)
}

func (s *Service) numbered(ctx context.Context, q database.Querier, courseID string, number int64) (*published.Release, error) {
	var id string
	err := q.Get(ctx, &id, `SELECT id FROM releases WHERE course_id = $1 AND number = $2`, courseID, number)
	if errors.Is(err, database.ErrNoRows) {
		return nil, fault.New(fault.NotFound, "This course has no release %d.", number)
	} else if err != nil {
		return nil, err
	}
	return s.drafts.Library().Release(ctx, q, id)
}

// Summarise puts changes in a few words, such as "2 lessons added, 1 changed, new outline".
func Summarise(changes []authoring.Change) string {
	counts := map[authoring.ChangeKind]int{}
	for _, change := range changes {
		counts[change.Kind]++
	}
	var parts []string
	for _, kind := range []authoring.ChangeKind{authoring.LessonAdded, authoring.LessonChanged, authoring.LessonRemoved} {
		switch count := counts[kind]; {
		case count == 0:
		case len(parts) > 0:
			parts = append(parts, fmt.Sprintf("%d %s", count, kind))
		case count == 1:
			parts = append(parts, fmt.Sprintf("1 lesson %s", kind))
		default:
			parts = append(parts, fmt.Sprintf("%d lessons %s", count, kind))
		}
	}
	for _, kind := range []authoring.ChangeKind{authoring.OutlineChanged, authoring.DetailsChanged} {
		if counts[kind] > 0 {
			parts = append(parts, fmt.Sprintf("new %s", kind))
		}
	}
	return strings.Join(parts, ", ")
}

func sectionOf(manifest published.Manifest, lessonID string) string {
	for _, section := range manifest.Sections {
		for _, lesson := range section.Lessons {
			if lesson.ID == lessonID {
				return section.ID
			}
		}
	}
	return ""
}
