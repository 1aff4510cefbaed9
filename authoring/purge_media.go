package authoring

import (
	"bytes"
	"context"
	"slices"
	"time"

	"github.com/lectern/lectern/authoring/media"
	"github.com/lectern/lectern/internal/database"
)

// beingPlaced is how long a new file that no revision shows may be waiting in someone's open editor.
const beingPlaced = 24 * time.Hour

// mediaUnusedWithout lists the course's media that no revision would show once the lessons with those ids are gone.
func (s *Service) mediaUnusedWithout(ctx context.Context, tx *database.Tx, courseID string, gone map[string]bool) ([]media.File, error) {
	files, err := media.List(ctx, tx, courseID)
	if err != nil || len(files) == 0 {
		return nil, err
	}
	var lessonIDs []string
	if err := tx.Select(ctx, &lessonIDs, `SELECT id FROM lessons WHERE course_id = $1`, courseID); err != nil {
		return nil, err
	}
	type use struct{ byGone, byKept bool }
	uses := make(map[string]*use, len(files))
	for _, file := range files {
		uses[file.ID] = &use{}
	}
	for _, lessonID := range lessonIDs {
		var bodies [][]byte
		if err := tx.Select(ctx, &bodies, `SELECT body FROM revisions WHERE lesson_id = $1`, lessonID); err != nil {
			return nil, err
		}
		// Every block and question that a revision has stands whole in some body, with its media's id as a word of its own.
		for _, body := range bodies {
			for word := range bytes.FieldsFuncSeq(body, func(r rune) bool { return (r < '0' || r > '9') && (r < 'a' || r > 'z') }) {
				if used := uses[string(word)]; used != nil {
					used.byGone, used.byKept = used.byGone || gone[lessonID], used.byKept || !gone[lessonID]
				}
			}
		}
	}
	recently := database.At(s.clock().Add(-beingPlaced))
	return slices.DeleteFunc(files, func(file media.File) bool {
		return uses[file.ID].byKept || !uses[file.ID].byGone && file.CreatedAt > recently
	}), nil
}

func removeMedia(ctx context.Context, tx *database.Tx, courseID string, files []media.File) error {
	for _, file := range files {
		if err := media.Remove(ctx, tx, courseID, file); err != nil {
			return err
		}
		if err := tx.Send(ctx, `UPDATE audit_entries SET detail = '' WHERE subject_id = $1 AND course_id = $2`, file.ID, courseID); err != nil {
			return err
		}
	}
	return nil
}
