package search

import (
	"context"
	"slices"

	"github.com/lectern/lectern/authoring/internal/revisions"
	"github.com/lectern/lectern/internal/database"
)

// indexBatch bounds how long indexing keeps other writers waiting.
const indexBatch = 50

// Index searches drafts. Writes do not maintain it: it catches up in the background, and before each search.
// It checks no rights: its caller names the courses.
type Index struct {
	db        *database.DB
	revisions *revisions.Store
}

// NewIndex makes an index over the database's lessons.
func NewIndex(db *database.DB, store *revisions.Store) *Index {
	return &Index{db: db, revisions: store}
}

// CatchUp indexes what changed since it last ran.
func (x *Index) CatchUp(ctx context.Context) error {
	var stale []struct {
		ID      string `db:"id"`
		Version int64  `db:"version"`
	}
	err := x.db.Select(ctx, &stale, `
		SELECT c.id, c.version FROM courses c LEFT JOIN search_courses s ON s.course_id = c.id
		WHERE c.version <> COALESCE(s.course_version, 0)`)
	for i := 0; err == nil && i < len(stale); i++ {
		err = x.indexCourse(ctx, stale[i].ID, stale[i].Version)
	}
	return err
}

type staleLesson struct {
	ID        string `db:"id"`
	Revision  int64  `db:"revision"`
	folded    string
	signature []byte
}

func (x *Index) indexCourse(ctx context.Context, courseID string, version int64) error {
	var stale []staleLesson
	err := x.db.Select(ctx, &stale, `
		SELECT l.id, l.revision FROM lessons l LEFT JOIN search_signatures s ON s.lesson_id = l.id
		WHERE l.course_id = $1 AND l.revision <> COALESCE(s.revision, 0) ORDER BY l.id`, courseID)
	if err != nil {
		return err
	}
	for batch := range slices.Chunk(stale, indexBatch) {
		if err := x.indexLessons(ctx, slices.Clone(batch)); err != nil {
			return err
		}
	}
	_, err = x.db.Exec(ctx, `
		INSERT INTO search_courses (course_id, course_version) SELECT id, $2 FROM courses WHERE id = $1
		ON CONFLICT (course_id) DO UPDATE SET course_version = excluded.course_version`, courseID, version)
	return err
}

func (x *Index) indexLessons(ctx context.Context, lessons []staleLesson) error {
	for i, lesson := range lessons {
		head, err := x.revisions.Get(ctx, x.db, lesson.ID, lesson.Revision)
		if err != nil {
			return err
		}
		lessons[i].folded = Fold(staffText(head.Content))
		lessons[i].signature = sign(lessons[i].folded)
	}
	return x.db.Write(ctx, func(tx *database.Tx) error {
		for _, lesson := range lessons {
			// Another process may have indexed a later revision meanwhile, or purged the lesson.
			newer, err := tx.Exec(ctx, `
				INSERT INTO search_signatures (lesson_id, course_id, revision, signature)
				SELECT id, course_id, $2, $3 FROM lessons WHERE id = $1
				ON CONFLICT (lesson_id) DO UPDATE SET revision = excluded.revision, signature = excluded.signature
				WHERE excluded.revision > search_signatures.revision`, lesson.ID, lesson.Revision, lesson.signature)
			if err == nil && newer > 0 {
				err = tx.Send(ctx, `
					INSERT INTO search_texts (lesson_id, folded) VALUES ($1, $2)
					ON CONFLICT (lesson_id) DO UPDATE SET folded = excluded.folded`, lesson.ID, lesson.folded)
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
}
