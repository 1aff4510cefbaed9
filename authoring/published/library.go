package published

import (
	"context"
	"errors"

	"github.com/maypok86/otter/v2"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/authoring/internal/memo"
	"github.com/lectern/lectern/authoring/internal/revisions"
	"github.com/lectern/lectern/internal/database"
	"github.com/lectern/lectern/internal/fault"
)

// Library reads the current releases of courses.
type Library struct {
	db        *database.DB
	revisions *revisions.Store
	releases  *otter.Cache[string, *Release]
	texts     *otter.Cache[string, lessonText]
}

// NewLibrary makes a library.
func NewLibrary(db *database.DB, store *revisions.Store) *Library {
	return &Library{
		db:        db,
		revisions: store,
		releases:  memo.New[string](8, func(r *Release) int { return 256 + 3*r.storedBytes }),
		texts:     memo.New[string](12, func(t lessonText) int { return 128 + len(t.plain) + len(t.folded) }),
	}
}

// Course is a course as learners see it now.
type Course struct {
	ID      string
	Slug    string
	Public  bool
	Release *Release
}

type courseRow struct {
	ID        string `db:"id"`
	Slug      string `db:"slug"`
	Public    bool   `db:"public"`
	ReleaseID string `db:"release_id"`
}

// readable holds for a course c that a reader may see: $1 is whether they are known, $2 their connection if it is limited.
const readable = `
	SELECT c.id, c.slug, c.public, c.release_id FROM courses c
	WHERE c.release_id <> '' AND c.trashed_at = 0 AND (c.public OR $1) AND ($2 = '' OR
		EXISTS (SELECT 1 FROM connection_courses kc WHERE kc.connection_id = $2 AND kc.course_id = c.id))`

func readerArgs(reader accounts.Actor, own ...any) []any {
	limitedConnection := ""
	if reader.Connection.Limited {
		limitedConnection = reader.Connection.ID
	}
	return append([]any{reader.Person.ID != "", limitedConnection}, own...)
}

// Course finds a published course. The zero Actor is a visitor, who is asked to sign in for any course that is not
// public, so that they cannot learn which exist.
func (l *Library) Course(ctx context.Context, reader accounts.Actor, slug string) (Course, error) {
	var row courseRow
	err := l.db.Get(ctx, &row, readable+` AND c.slug = $3`, readerArgs(reader, slug)...)
	switch {
	case errors.Is(err, database.ErrNoRows) && reader.Person.ID == "":
		return Course{}, fault.New(fault.Unauthorized, "Sign in to read this course.")
	case errors.Is(err, database.ErrNoRows):
		return Course{}, fault.New(fault.NotFound, "There is no published course at this address.")
	case err != nil:
		return Course{}, err
	}
	return l.course(ctx, row)
}

// Courses lists up to limit published courses whose slugs come after the given one, and the slug to go on from, if any.
func (l *Library) Courses(ctx context.Context, reader accounts.Actor, after string, limit int) (courses []Course, next string, err error) {
	var rows []courseRow
	err = l.db.Select(ctx, &rows, readable+` AND c.slug > $3 ORDER BY c.slug LIMIT $4`, readerArgs(reader, after, limit+1)...)
	if err != nil {
		return nil, "", err
	}
	if len(rows) > limit {
		rows, next = rows[:limit], rows[limit-1].Slug
	}
	courses = make([]Course, len(rows))
	for i, row := range rows {
		if courses[i], err = l.course(ctx, row); err != nil {
			return nil, "", err
		}
	}
	return courses, next, nil
}

func (l *Library) course(ctx context.Context, row courseRow) (Course, error) {
	release, err := l.Release(ctx, l.db, row.ReleaseID)
	return Course{ID: row.ID, Slug: row.Slug, Public: row.Public, Release: release}, err
}
