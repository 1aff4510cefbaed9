package review

import (
	"context"
	"slices"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/authoring"
	"github.com/lectern/lectern/authoring/internal/revisions"
	"github.com/lectern/lectern/internal/database"
)

// Item is a change as one reviewer finds it.
type Item struct {
	authoring.Change
	Authors   []Contribution // the latest first
	Withdrawn bool           // it was rolled back or unpublished, and has not changed since
	Reviewed  bool
	// LastReviewed is the revision that the reviewer marked, when the lesson has changed since. Otherwise it is 0.
	LastReviewed int64
}

// Contribution is an author's latest part in something.
type Contribution struct {
	authoring.Author
	SubjectID string        `db:"subject_id"`
	Revision  int64         `db:"revision"`
	Action    string        `db:"action"`
	At        database.Time `db:"at"`
}

// Items describes each change of an outline that the actor has read.
func (s *Service) Items(ctx context.Context, actor accounts.Actor, outline *authoring.Outline) ([]Item, error) {
	marks, err := s.marks(ctx, actor, outline.ID)
	if err != nil {
		return nil, err
	}
	withdrawn, err := s.withdrawn(ctx, outline.ID)
	if err != nil {
		return nil, err
	}
	credits, err := s.credits(ctx, outline)
	if err != nil {
		return nil, err
	}
	items := make([]Item, len(outline.Changes))
	for i, change := range outline.Changes {
		items[i] = Item{Change: change, Authors: credits.of(change, outline), Withdrawn: withdrawn.holds(change, outline)}
		// A mark says nothing of how the lesson differs from another live revision.
		if mark, ok := marks[change.Key]; ok && mark.LiveRevision == change.Live.Revision {
			items[i].Reviewed = mark.Revision == change.Draft.Revision || mark.Digest != "" && mark.Digest == change.Draft.Digest
			if !items[i].Reviewed && mark.Revision < change.Draft.Revision {
				items[i].LastReviewed = mark.Revision
			}
		}
	}
	return items, nil
}

// credits holds who wrote each lesson, and who did the things that leave no revision. Each list has the latest first.
type credits struct {
	writers, trashers map[string][]Contribution
	details, outline  []Contribution
}

func (s *Service) credits(ctx context.Context, outline *authoring.Outline) (credits, error) {
	var rows []Contribution
	err := s.db.Select(ctx, &rows, `SELECT w.subject_id, w.action, w.revision, w.at,`+revisions.AuthorColumns+`FROM (
			SELECT r.lesson_id AS subject_id, '' AS action, r.person_id, r.connection_id, MAX(r.number) AS revision, MAX(r.created_at) AS at
			FROM lessons l JOIN revisions r ON r.lesson_id = l.id WHERE l.course_id = $1 GROUP BY r.lesson_id, r.person_id, r.connection_id
			UNION ALL
			SELECT subject_id, action, person_id, connection_id, 0, MAX(at) FROM audit_entries WHERE course_id = $1
			AND action IN ('course.create', 'course.edit', 'section.rename', 'section.move', 'section.trash', 'lesson.trash')
			GROUP BY subject_id, action, person_id, connection_id
			UNION ALL
			SELECT '', 'lesson.move', person_id, connection_id, 0, MAX(at) FROM lesson_moves WHERE course_id = $1 GROUP BY person_id, connection_id
		) w`+revisions.AuthorJoins+`ORDER BY w.at DESC`, outline.ID)
	found := credits{writers: map[string][]Contribution{}, trashers: map[string][]Contribution{}}
	for _, row := range rows {
		switch row.Action {
		case "":
			found.writers[row.SubjectID] = append(found.writers[row.SubjectID], row)
		case "course.create", "course.edit":
			found.details = append(found.details, row)
		case "section.trash", "lesson.trash":
			found.trashers[row.SubjectID] = append(found.trashers[row.SubjectID], row)
		default:
			found.outline = append(found.outline, row)
		}
	}
	return found, err
}

func (c credits) of(change authoring.Change, outline *authoring.Outline) []Contribution {
	switch change.Kind {
	case authoring.DetailsChanged:
		return sinceRelease(c.details, outline)
	case authoring.OutlineChanged:
		return sinceRelease(c.outline, outline)
	case authoring.LessonRemoved:
		trashers := c.trashers[change.Key]
		if len(trashers) == 0 {
			trashers = c.trashers[sectionOf(outline.Live.Manifest, change.Key)]
		}
		return trashers[:min(1, len(trashers))]
	default:
		return slices.DeleteFunc(c.writers[change.Key], func(w Contribution) bool { return w.Revision <= change.Live.Revision })
	}
}

// sinceRelease names once each author who acted after the live release, or else the last who did before it.
func sinceRelease(all []Contribution, outline *authoring.Outline) (recent []Contribution) {
	for i, one := range all {
		late := i == 0 || outline.Live == nil || one.At > outline.Live.PublishedAt
		if late && !slices.ContainsFunc(recent, func(named Contribution) bool { return named.Author == one.Author }) {
			recent = append(recent, one)
		}
	}
	return recent
}
