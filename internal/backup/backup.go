// Package backup copies a whole installation to one file and back, between either kind of database.
//
// A backup is zstd-compressed JSON lines: a header, then for each table a line that describes it and an array for each
// row, and last a line that counts the rows. Bytes are base64. It names its schema version, so a later Lectern restores
// it at that version and migrates from there.
package backup

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/klauspost/compress/zstd"

	"github.com/lectern/lectern/internal/database"
)

const (
	product = "lectern-backup"
	format  = 1
)

type header struct {
	Product string `json:"product"`
	Format  int    `json:"format"`
	Schema  int64  `json:"schema"`
}

// marker starts a table or, with End, closes the file.
type marker struct {
	Table   string   `json:"table,omitempty"`
	Columns []column `json:"columns,omitempty"`
	End     bool     `json:"end,omitempty"`
	Rows    int      `json:"rows,omitempty"`
}

type column struct {
	Name string `json:"name"`
	Kind string `json:"kind"`
}

// kinds maps each database's names for the four column types that the schema uses.
var kinds = map[string]string{
	"TEXT": "text", "BIGINT": "integer", "INT8": "integer", "BOOLEAN": "boolean", "BOOL": "boolean", "BYTEA": "bytes",
}

// cellsFor makes somewhere to put each value of a row.
func cellsFor(columns []column) ([]any, error) {
	cells := make([]any, len(columns))
	for i, column := range columns {
		switch column.Kind {
		case "text":
			cells[i] = new(*string)
		case "integer":
			cells[i] = new(*int64)
		case "boolean":
			cells[i] = new(*bool)
		case "bytes":
			cells[i] = new([]byte)
		default:
			return nil, fmt.Errorf("the column %s has a type that backups do not hold", column.Name)
		}
	}
	return cells, nil
}

// Write copies one consistent state of the database, while others go on writing.
func Write(ctx context.Context, db *database.DB, out io.Writer) error {
	compressed, err := zstd.NewWriter(out, zstd.WithEncoderLevel(zstd.SpeedFastest))
	if err != nil {
		return err
	}
	lines := json.NewEncoder(compressed)
	lines.SetEscapeHTML(false)
	err = db.Snapshot(ctx, func(tx *database.Tx) error {
		rows := 0
		schema, err := database.SchemaVersion(ctx, tx)
		if err == nil {
			err = lines.Encode(header{Product: product, Format: format, Schema: schema})
		}
		for i := 0; err == nil && i < len(Tables); i++ {
			err = writeTable(ctx, tx, Tables[i], lines, &rows)
		}
		if err != nil {
			return err
		}
		return lines.Encode(marker{End: true, Rows: rows})
	})
	return errors.Join(err, compressed.Close())
}

func writeTable(ctx context.Context, tx *database.Tx, table string, lines *json.Encoder, count *int) (err error) {
	rows, err := tx.Stream(ctx, `SELECT * FROM `+table)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, rows.Close()) }()
	columns, err := columnsOf(rows)
	if err != nil {
		return err
	}
	cells, err := cellsFor(columns)
	if err == nil {
		err = lines.Encode(marker{Table: table, Columns: columns})
	}
	for ; err == nil && rows.Next(); *count++ {
		if err = rows.Scan(cells...); err == nil {
			err = lines.Encode(cells)
		}
	}
	return err
}

func columnsOf(rows database.Rows) ([]column, error) {
	names, err := rows.Columns()
	if err != nil {
		return nil, err
	}
	types, err := rows.Types()
	columns := make([]column, len(types))
	for i := range types {
		columns[i] = column{Name: names[i], Kind: kinds[types[i]]}
	}
	return columns, err
}
