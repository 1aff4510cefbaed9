// Package media holds the pictures, video, audio, files and embeds of courses. Only a person adds them.
// Their bytes are immutable and live in the database, in chunks, so that replicas and backups need nothing else.
package media

import (
	"context"
	"errors"

	"github.com/lectern/lectern/internal/database"
	"github.com/lectern/lectern/internal/fault"
)

// File describes one piece of media.
type File struct {
	ID          string        `db:"id"`
	Kind        string        `db:"kind"` // image, video, audio, file or embed
	Name        string        `db:"name"`
	ContentType string        `db:"content_type"` // decided by the bytes
	Size        int64         `db:"size"`
	Width       int           `db:"width"`
	Height      int           `db:"height"`
	URL         string        `db:"url"` // an embed's player; it has no bytes
	BlobID      string        `db:"blob_id"`
	CreatedAt   database.Time `db:"created_at"`
}

const selectFiles = `SELECT id, kind, name, content_type, size, width, height, url, blob_id, created_at FROM media WHERE course_id = $1 `

// ErrNotFound answers for media that does not exist or may not be seen.
var ErrNotFound = fault.New(fault.NotFound, "There is no such picture or file in this course.")

// Find describes the course's media with that id. The caller has checked that its reader may see it.
func Find(ctx context.Context, q database.Querier, courseID, id string) (File, error) {
	var file File
	err := q.Get(ctx, &file, selectFiles+`AND id = $2`, courseID, id)
	if errors.Is(err, database.ErrNoRows) {
		return File{}, ErrNotFound
	}
	return file, err
}

// List describes all of a course's media, the oldest first. The caller has checked that its reader may see it.
func List(ctx context.Context, q database.Querier, courseID string) (files []File, err error) {
	err = q.Select(ctx, &files, selectFiles+`ORDER BY created_at, id`, courseID)
	return files, err
}
