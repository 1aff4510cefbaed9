package media

import (
	"context"

	"github.com/lectern/lectern/internal/database"
)

// Discard deletes the bytes of a file that Store returned, without waiting for Sweep. One that a course has is left alone.
func Discard(ctx context.Context, db *database.DB, file File) error {
	loose, err := db.Exec(ctx, `UPDATE loose_blobs SET touched_at = 0 WHERE blob_id = $1`, file.BlobID)
	if err != nil || loose == 0 {
		return err
	}
	return deleteBlob(ctx, db, file.BlobID)
}
