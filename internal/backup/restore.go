package backup

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"github.com/klauspost/compress/zstd"

	"github.com/lectern/lectern/internal/database"
)

// ErrNotBackup is the answer for a file that Write did not make.
var ErrNotBackup = errors.New("this is not a Lectern backup")

// sqlName is all that a file may put into a statement.
var sqlName = regexp.MustCompile(`^[a-z][a-z_0-9]*$`)

// File is a backup whose header has been read.
type File struct {
	header
	compressed *zstd.Decoder
	lines      *json.Decoder
}

// Read starts reading a backup. The caller closes it.
func Read(in io.Reader) (*File, error) {
	compressed, err := zstd.NewReader(in)
	if err != nil {
		return nil, err
	}
	file := &File{compressed: compressed, lines: json.NewDecoder(compressed)}
	if err := file.lines.Decode(&file.header); err != nil || file.Product != product || file.Schema < 1 {
		file.Close()
		return nil, fmt.Errorf("%w, or its start is damaged", ErrNotBackup)
	}
	return file, nil
}

// Close releases the decompressor.
func (f *File) Close() { f.compressed.Close() }

// Restore fills the database at source, which must hold no people, with all of the backup or none of it.
// The database is left at the backup's schema version, and opening it migrates it.
func (f *File) Restore(ctx context.Context, source string) (rows int, err error) {
	db, err := database.OpenAt(ctx, source, f.Schema)
	if err != nil {
		return 0, err
	}
	defer db.Close()
	err = db.Write(ctx, func(tx *database.Tx) error {
		if err := f.checkTarget(ctx, tx); err != nil {
			return err
		}
		rows, err = f.load(ctx, tx)
		return err
	})
	return rows, err
}

func (f *File) checkTarget(ctx context.Context, tx *database.Tx) error {
	schema, err := database.SchemaVersion(ctx, tx)
	if err != nil {
		return err
	}
	inUse, err := InUse(ctx, tx)
	switch {
	case err != nil:
		return err
	case f.Format != format || schema < f.Schema:
		return errors.New("a newer Lectern made this backup: upgrade Lectern to restore it")
	case inUse || schema > f.Schema:
		return errors.New("this database is not empty: name a new one with LECTERN_DATA or LECTERN_DATABASE_URL")
	}
	return nil
}

// InUse reports whether anyone has an account. Without one, a database holds nothing of value.
func InUse(ctx context.Context, q database.Querier) (inUse bool, err error) {
	err = q.Get(ctx, &inUse, `SELECT EXISTS (SELECT 1 FROM people)`)
	return inUse, err
}

func (f *File) load(ctx context.Context, tx *database.Tx) (rows int, err error) {
	var insert string
	var cells []any
	for {
		var line json.RawMessage
		if err := f.lines.Decode(&line); err != nil {
			return 0, damaged(err)
		}
		if line[0] == '[' {
			row := append([]any{}, cells...)
			if err := json.Unmarshal(line, &row); err != nil || len(row) != len(cells) {
				return 0, damaged(err)
			}
			if _, err := tx.Exec(ctx, insert, row...); err != nil {
				return 0, fmt.Errorf("nothing was restored: %w", err)
			}
			rows++
			continue
		}
		var next marker
		if err := json.Unmarshal(line, &next); err != nil {
			return 0, damaged(err)
		}
		if next.End {
			// Only at the end does the decompressor compare its checksum.
			if err := f.lines.Decode(&line); !errors.Is(err, io.EOF) || next.Rows != rows {
				return 0, damaged(err)
			}
			return rows, nil
		}
		if insert, cells, err = startTable(ctx, tx, next); err != nil {
			return 0, err
		}
	}
}

// startTable also clears what starting a server once has left, such as a set-up link.
func startTable(ctx context.Context, tx *database.Tx, table marker) (insert string, cells []any, err error) {
	var names, places []string
	for i, column := range table.Columns {
		if !sqlName.MatchString(column.Name) || !sqlName.MatchString(table.Table) {
			return "", nil, damaged(nil)
		}
		names, places = append(names, column.Name), append(places, fmt.Sprint("$", i+1))
	}
	if cells, err = cellsFor(table.Columns); err != nil || len(cells) == 0 {
		return "", nil, damaged(err)
	}
	_, err = tx.Exec(ctx, `DELETE FROM `+table.Table)
	return fmt.Sprintf(`INSERT INTO %s (%s) VALUES (%s)`, table.Table, strings.Join(names, ", "), strings.Join(places, ", ")), cells, err
}

func damaged(cause error) error {
	if cause == nil {
		cause = errors.New("its contents do not add up")
	}
	return fmt.Errorf("the backup is damaged or cut short (%w), so nothing was restored: use another copy", cause)
}
