package authoring

import (
	"context"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/internal/database"
)

// origin is where a lesson stood before a move: after which lesson and, in case that one goes, at which position.
type origin struct {
	LessonID     string `db:"lesson_id"`
	SectionID    string `db:"section_id"`
	AfterID      string `db:"after_id"`
	Position     int    `db:"position"`
	Version      int64  `db:"version"` // of the course, which orders its moves
	ConnectionID string `db:"connection_id"`
}

// moveOnRecord is moveLesson, keeping the lesson's origin so that the move can be undone.
func (s *Service) moveOnRecord(ctx context.Context, tx *database.Tx, actor accounts.Actor, lesson Lesson, section string, position int) (to placement, moved bool, err error) {
	var above []string
	err = tx.Select(ctx, &above, `
		SELECT id FROM lessons WHERE section_id = $1 AND trashed_at = 0 AND position < (SELECT position FROM lessons WHERE id = $2)
		ORDER BY position DESC`, lesson.SectionID, lesson.ID)
	if err != nil {
		return to, false, err
	}
	if to, moved, err = moveLesson(ctx, tx, lesson, section, position); err != nil || !moved {
		return to, false, err
	}
	err = tx.Send(ctx, `
		INSERT INTO lesson_moves (course_id, version, lesson_id, section_id, after_id, position, person_id, connection_id, at)
		VALUES ($1, (SELECT version FROM courses WHERE id = $1), $2, $3, $4, $5, $6, $7, $8)`,
		lesson.CourseID, lesson.ID, lesson.SectionID, append(above, "")[0], len(above)+1, actor.Person.ID, actor.Connection.ID, s.now())
	return to, true, err
}
