package database

import (
	"cmp"
	"context"
	"database/sql"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/jmoiron/sqlx/reflectx"

	"github.com/lectern/lectern/internal/fault"
)

// ErrNoRows is what Get returns when nothing matched.
var ErrNoRows = sql.ErrNoRows

// Querier runs statements, on its own (DB) or inside a transaction (Tx).
// Statements are prepared once and kept, so their text must come from a fixed set.
type Querier interface {
	// Get scans the first row into a struct or a scalar.
	Get(ctx context.Context, dest any, query string, args ...any) error
	// Select scans every row into a slice.
	Select(ctx context.Context, dest any, query string, args ...any) error
	// Exec returns the number of rows affected.
	Exec(ctx context.Context, query string, args ...any) (int64, error)
}

// Rows is a result that is being read.
type Rows interface {
	Columns() ([]string, error)
	// Types names each column's type, in capitals and as its database does.
	Types() ([]string, error)
	Next() bool
	Scan(cells ...any) error
	// Close also reports whatever ended the rows early.
	Close() error
}

// session is a driver's way to run statements.
type session interface {
	query(ctx context.Context, query string, args []any) (Rows, error)
	exec(ctx context.Context, query string, args []any) (int64, error)
}

// querier implements Querier.
type querier struct{ session session }

func (q querier) Get(ctx context.Context, dest any, query string, args ...any) error {
	row := reflect.ValueOf(dest).Elem()
	return q.read(ctx, query, args, row.Type(), func(rows Rows, scan func(reflect.Value) error) error {
		if !rows.Next() {
			return ErrNoRows
		}
		return scan(row)
	})
}

func (q querier) Select(ctx context.Context, dest any, query string, args ...any) error {
	all := reflect.ValueOf(dest).Elem()
	all.SetZero()
	return q.read(ctx, query, args, all.Type().Elem(), func(rows Rows, scan func(reflect.Value) error) (err error) {
		for count := 0; err == nil && rows.Next(); count++ {
			all.Grow(1)
			all.SetLen(count + 1)
			err = scan(all.Index(count))
		}
		return err
	})
}

func (q querier) Exec(ctx context.Context, query string, args ...any) (int64, error) {
	if err := checkText(args); err != nil {
		return 0, err
	}
	count, err := q.session.exec(ctx, query, args)
	return count, explain(err)
}

var structFields = reflectx.NewMapperFunc("db", strings.ToLower)

// read hands take the rows, with a way to scan one into a rowType: a struct by its db tags, or else a single value.
func (q querier) read(ctx context.Context, query string, args []any, rowType reflect.Type, take func(Rows, func(reflect.Value) error) error) (err error) {
	if err := checkText(args); err != nil {
		return err
	}
	rows, err := q.session.query(ctx, query, args)
	if err != nil {
		return explain(err)
	}
	defer func() { err = explain(cmp.Or(rows.Close(), err)) }()
	if rowType.Kind() != reflect.Struct {
		return take(rows, func(row reflect.Value) error { return rows.Scan(row.Addr().Interface()) })
	}
	columns, err := rows.Columns()
	if err != nil {
		return err
	}
	paths, cells := structFields.TraversalsByName(rowType, columns), make([]any, len(columns))
	if missing := slices.IndexFunc(paths, func(path []int) bool { return len(path) == 0 }); missing >= 0 {
		return fmt.Errorf("%s has no field for the column %s", rowType, columns[missing])
	}
	return take(rows, func(row reflect.Value) error {
		for i, path := range paths {
			cells[i] = row.FieldByIndex(path).Addr().Interface()
		}
		return rows.Scan(cells...)
	})
}

// checkText refuses on both databases what PostgreSQL refuses, even in a look-up.
func checkText(args []any) error {
	for _, arg := range args {
		if text, ok := arg.(string); ok && (!utf8.ValidString(text) || strings.IndexByte(text, 0) >= 0) {
			return fault.New(fault.Invalid, "Text must be UTF-8 with no NUL character.")
		}
	}
	return nil
}
