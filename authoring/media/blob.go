package media

import (
	"bytes"
	"context"
	"errors"
	"io"
	"slices"
	"time"

	"github.com/lectern/lectern/internal/database"
	"github.com/lectern/lectern/internal/fault"
)

const (
	// chunksAtOnce bounds an upload's memory, and how long it keeps other writers waiting.
	chunksAtOnce = 8
	// abandonedAfter is how long bytes may wait, untouched, for a course.
	abandonedAfter = 6 * time.Hour
)

var errSwept = fault.New(fault.Conflict, "The upload stood still for so long that it was given up. Add the file again.")

// writeBlob reads outside its transactions, so that a slow sender holds nobody up. On failure it keeps nothing.
func writeBlob(ctx context.Context, db *database.DB, clock func() time.Time, blobID string, content io.Reader) (size int64, err error) {
	var batch bytes.Buffer
	for ended := false; err == nil && !ended; size += int64(batch.Len()) {
		batch.Reset()
		_, err = io.CopyN(&batch, content, chunksAtOnce*chunkSize)
		switch ended = errors.Is(err, io.EOF); {
		case size+int64(batch.Len()) > MaxBytes:
			err = fault.New(fault.TooLarge, "A file can be at most %d MB. For a longer video, embed it from YouTube or Vimeo.", MaxBytes>>20)
		case err == nil || ended:
			err = db.Write(ctx, func(tx *database.Tx) error {
				return writeChunks(ctx, tx, database.At(clock()), blobID, size/chunkSize, batch.Bytes())
			})
		}
	}
	if err != nil {
		return 0, errors.Join(err, deleteBlob(context.WithoutCancel(ctx), db, blobID))
	}
	return size, nil
}

func writeChunks(ctx context.Context, tx *database.Tx, now database.Time, blobID string, number int64, batch []byte) error {
	touch := `UPDATE loose_blobs SET touched_at = $2 WHERE blob_id = $1 AND touched_at <> 0`
	if number == 0 {
		touch = `INSERT INTO loose_blobs (blob_id, touched_at) VALUES ($1, $2)`
	}
	if touched, err := tx.Exec(ctx, touch, blobID, now); err != nil {
		return err
	} else if touched == 0 {
		return errSwept
	}
	for chunk := range slices.Chunk(batch, chunkSize) {
		if _, err := tx.Exec(ctx, `INSERT INTO media_chunks (blob_id, number, bytes) VALUES ($1, $2, $3)`, blobID, number, chunk); err != nil {
			return err
		}
		number++
	}
	return nil
}

// claimBlob takes a blob out of the sweeper's reach, unless it is too late.
func claimBlob(ctx context.Context, tx *database.Tx, blobID string) error {
	claimed, err := tx.Exec(ctx, `DELETE FROM loose_blobs WHERE blob_id = $1 AND touched_at <> 0`, blobID)
	if err == nil && claimed == 0 {
		return errSwept
	}
	return err
}

// Discard deletes the bytes of a file that Store returned, without waiting for Sweep. One that a course has is left alone.
func Discard(ctx context.Context, db *database.DB, file File) error {
	loose, err := db.Exec(ctx, `UPDATE loose_blobs SET touched_at = 0 WHERE blob_id = $1`, file.BlobID)
	if err != nil || loose == 0 {
		return err
	}
	return deleteBlob(ctx, db, file.BlobID)
}

// Sweep deletes the bytes of abandoned uploads and of removed files.
func Sweep(ctx context.Context, db *database.DB, now time.Time) error {
	if _, err := db.Exec(ctx, `UPDATE loose_blobs SET touched_at = 0 WHERE touched_at < $1`, database.At(now.Add(-abandonedAfter))); err != nil {
		return err
	}
	var blobIDs []string
	err := db.Select(ctx, &blobIDs, `SELECT blob_id FROM loose_blobs WHERE touched_at = 0`)
	for i := 0; err == nil && i < len(blobIDs); i++ {
		err = deleteBlob(ctx, db, blobIDs[i])
	}
	return err
}

// deleteBlob works in short steps, and forgets the blob last, so that a later Sweep finishes what it could not.
func deleteBlob(ctx context.Context, db *database.DB, blobID string) error {
	for {
		deleted, err := db.Exec(ctx, `
			DELETE FROM media_chunks WHERE blob_id = $1
			AND number IN (SELECT number FROM media_chunks WHERE blob_id = $1 LIMIT $2)`, blobID, chunksAtOnce)
		if err != nil {
			return err
		}
		if deleted == 0 {
			_, err := db.Exec(ctx, `DELETE FROM loose_blobs WHERE blob_id = $1`, blobID)
			return err
		}
	}
}
