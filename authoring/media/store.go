package media

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"
	"strings"
	"time"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/internal/database"
	"github.com/lectern/lectern/internal/fault"
)

// The limits on one upload.
const (
	MaxBytes        = 500 << 20
	MaxPictureBytes = 40 << 20
	MaxPixels       = 120_000_000
	maxNameLength   = 150
)

// Store checks a file and stores its bytes, as it reads them. They belong to no course until Attach, and Sweep removes
// them if that never comes. It must not be called inside a transaction.
func Store(ctx context.Context, db *database.DB, clock func() time.Time, name string, body io.Reader) (File, error) {
	file := File{ID: database.NewID(), BlobID: database.NewID(), Name: cleanName(name), CreatedAt: database.At(clock())}
	content, err := file.inspect(bufio.NewReaderSize(body, headBytes))
	if err == nil {
		file.Size, err = writeBlob(ctx, db, clock, file.BlobID, content)
	}
	if errors.Is(err, io.ErrUnexpectedEOF) {
		err = fault.New(fault.Invalid, "Only part of %s arrived. Check the connection and add it again.", file.Name)
	}
	return file, err
}

// inspect fills in what the bytes say of the file, and returns the bytes to keep.
func (f *File) inspect(body *bufio.Reader) (io.Reader, error) {
	head, err := body.Peek(headBytes)
	switch {
	case err != nil && !errors.Is(err, io.EOF):
		return nil, err
	case len(head) == 0:
		return nil, fault.New(fault.Invalid, "%s is empty.", f.Name)
	}
	format := identify(head)
	if format.refusedAs != "" {
		return nil, fault.New(fault.Invalid, "%s is in the %s format, which can hide where a picture was taken and which not every browser shows. "+
			"Save it as JPEG or PNG. To offer the original as a download, put it in a .zip file.", f.Name, format.refusedAs)
	}
	switch f.Kind, f.ContentType = format.kind, format.contentType; {
	case format.clean != nil:
		return f.readPicture(body, format)
	case format.split != nil:
		return &blanker{source: body, next: format.split()}, nil
	}
	return body, nil
}

// readPicture fills in a picture's size, and returns it cleaned.
func (f *File) readPicture(body io.Reader, format format) (io.Reader, error) {
	original, err := io.ReadAll(io.LimitReader(body, MaxPictureBytes+1))
	if err != nil {
		return nil, err
	}
	if len(original) > MaxPictureBytes {
		return nil, fault.New(fault.TooLarge, "%s is over %d MB, the limit for a picture. Save a smaller copy.", f.Name, MaxPictureBytes>>20)
	}
	cleaned, err := format.clean(original)
	switch {
	case err != nil:
		return nil, fault.New(fault.Invalid, "%s cannot be read as a picture: %v. Open it in a picture editor and save it again.", f.Name, err)
	case float64(cleaned.width)*float64(cleaned.height) > MaxPixels:
		return nil, fault.New(fault.TooLarge, "%s is %d by %d pixels, and the limit is %d megapixels. Save a smaller copy.",
			f.Name, cleaned.width, cleaned.height, MaxPixels/1_000_000)
	}
	f.Width, f.Height = cleaned.width, cleaned.height
	return bytes.NewReader(cleaned.bytes), nil
}

// cleanName keeps the last part of a path, on one line. It shortens a long name in the middle, to keep its extension.
func cleanName(typed string) string {
	name := accounts.OneLine(strings.ToValidUTF8(typed[strings.LastIndexAny(typed, `/\`)+1:], "_"), len(typed))
	switch letters := []rune(name); {
	case strings.Trim(name, ". ") == "":
		return "file"
	case len(letters) > maxNameLength:
		const end = 20
		return string(letters[:maxNameLength-end-1]) + "…" + string(letters[len(letters)-end:])
	}
	return name
}

// Attach gives a course a file that Store returned, or an Embed. The caller holds the course's lock.
func Attach(ctx context.Context, tx *database.Tx, courseID string, file File) error {
	if file.BlobID != "" {
		if err := claimBlob(ctx, tx, file.BlobID); err != nil {
			return err
		}
	}
	return Share(ctx, tx, courseID, file)
}

// Share gives a course a file of another course under the same id, without copying its bytes.
// The caller holds both courses' locks.
func Share(ctx context.Context, tx *database.Tx, courseID string, file File) error {
	_, err := tx.Exec(ctx, `
		INSERT INTO media (course_id, id, kind, name, content_type, size, width, height, url, blob_id, created_at)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)`,
		courseID, file.ID, file.Kind, file.Name, file.ContentType, file.Size, file.Width, file.Height, file.URL, file.BlobID, file.CreatedAt)
	return err
}

// Remove takes a file from a course. Unless another course shares its bytes, the next Sweep deletes them.
// The caller keeps other removals waiting, or two might each leave the bytes to the other.
func Remove(ctx context.Context, tx *database.Tx, courseID string, file File) error {
	_, err := tx.Exec(ctx, `DELETE FROM media WHERE course_id = $1 AND id = $2`, courseID, file.ID)
	if err != nil || file.BlobID == "" {
		return err
	}
	_, err = tx.Exec(ctx, `
		INSERT INTO loose_blobs (blob_id, touched_at) SELECT CAST($1 AS TEXT), 0
		WHERE NOT EXISTS (SELECT 1 FROM media WHERE blob_id = $1)`, file.BlobID)
	return err
}
