package authoring

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/authoring/internal/scope"
	"github.com/lectern/lectern/internal/database"
)

// standingsBatch bounds how long storing standings keeps other writers waiting.
const standingsBatch = 200

// Standing is a course's line in the overview.
type Standing struct {
	Course
	Lessons      int  `db:"lessons"`
	Awaiting     int  `db:"awaiting"`
	OpenComments int  `db:"open_comments"`
	Teaching     bool `db:"teaching"` // the actor is one of its instructors

	CountedAt int64 `db:"course_version"` // the Version that the counts are of
}

// Awaiting counts the changes that wait for review. A course that learners cannot see has its lessons to show, or nothing.
func (o *Outline) Awaiting() int {
	if o.Live == nil {
		return len(o.Lessons)
	}
	return len(o.Changes)
}

// Standings lists all of the actor's courses, the last changed first, without their descriptions.
// It reads the outlines only of those that changed since anyone last asked.
func (s *Service) Standings(ctx context.Context, actor accounts.Actor) (standings []Standing, err error) {
	err = s.db.Select(ctx, &standings, `
		SELECT c.id, c.slug, c.title, c.language, c.public, c.version, c.release_id, c.updated_at,
			COALESCE(t.course_version, 0) AS course_version, COALESCE(t.lessons, 0) AS lessons,
			COALESCE(t.awaiting, 0) AS awaiting, COALESCE(t.open_comments, 0) AS open_comments,
			EXISTS (SELECT 1 FROM course_members own WHERE own.course_id = c.id AND own.person_id = $1) AS teaching
		FROM courses c LEFT JOIN course_standings t ON t.course_id = c.id WHERE`+scope.Listed(actor)+`
		ORDER BY c.updated_at DESC, c.id`, scope.Args(actor)...)
	if err != nil {
		return nil, err
	}
	var recounted []*Standing
	for i := range standings {
		standing := &standings[i]
		if standing.CountedAt == standing.Version {
			continue
		}
		outline, err := s.outlineOf(ctx, standing.Course)
		if errors.Is(err, scope.ErrNoCourse) {
			continue
		} else if err != nil {
			return nil, err
		}
		standing.CountedAt, standing.Lessons = outline.Version, len(outline.Lessons)
		standing.Awaiting, standing.OpenComments = outline.Awaiting(), outline.OpenComments
		recounted = append(recounted, standing)
	}
	return standings, s.storeStandings(ctx, recounted)
}

// storeStandings writes in the order of ids, so that two who store the same courses cannot deadlock.
func (s *Service) storeStandings(ctx context.Context, standings []*Standing) error {
	slices.SortFunc(standings, func(a, b *Standing) int { return strings.Compare(a.ID, b.ID) })
	for batch := range slices.Chunk(standings, standingsBatch) {
		err := s.db.Write(ctx, func(tx *database.Tx) error {
			for _, standing := range batch {
				err := tx.Send(ctx, `
					INSERT INTO course_standings (course_id, course_version, lessons, awaiting, open_comments)
					SELECT id, $2, $3, $4, $5 FROM courses WHERE id = $1
					ON CONFLICT (course_id) DO UPDATE SET course_version = excluded.course_version, lessons = excluded.lessons,
						awaiting = excluded.awaiting, open_comments = excluded.open_comments`,
					standing.ID, standing.CountedAt, standing.Lessons, standing.Awaiting, standing.OpenComments)
				if err != nil {
					return err
				}
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}
