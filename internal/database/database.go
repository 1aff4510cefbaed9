// Package database opens SQLite or PostgreSQL behind one small interface, so that each query is written once.
// Queries use $1, $2 placeholders, which both accept. It knows nothing of what the tables mean.
package database

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
)

// ErrNoRows is what Get returns when nothing matched.
var ErrNoRows = sql.ErrNoRows

// Querier runs statements, on its own (DB) or inside a transaction (Tx).
// Statements are prepared once and kept, so their text must come from a fixed set.
type Querier interface {
	// Get scans one row into a struct or a scalar.
	Get(ctx context.Context, dest any, query string, args ...any) error
	// Select scans every row into a slice.
	Select(ctx context.Context, dest any, query string, args ...any) error
	// Exec returns the number of rows affected.
	Exec(ctx context.Context, query string, args ...any) (int64, error)
}

// DB is an open, migrated database. Its Get and Select cannot write: use Exec or Write.
type DB struct {
	reader, writer *pool
	postgres       bool
}

// IsPostgres reports which kind of database this is.
func (db *DB) IsPostgres() bool { return db.postgres }

// Get implements Querier.
func (db *DB) Get(ctx context.Context, dest any, query string, args ...any) error {
	statement, err := db.reader.prepare(ctx, query, args)
	if err != nil {
		return err
	}
	return explain(statement.GetContext(db.forRead(ctx), dest, args...))
}

// Select implements Querier.
func (db *DB) Select(ctx context.Context, dest any, query string, args ...any) error {
	statement, err := db.reader.prepare(ctx, query, args)
	if err != nil {
		return err
	}
	return explain(statement.SelectContext(db.forRead(ctx), dest, args...))
}

// forRead keeps the context only where a read can hang, which is over a network.
func (db *DB) forRead(ctx context.Context) context.Context {
	if db.postgres {
		return ctx
	}
	return unwatched(ctx)
}

// Exec implements Querier. It must not be called from inside Write: SQLite has one writing connection.
func (db *DB) Exec(ctx context.Context, query string, args ...any) (int64, error) {
	statement, err := db.writer.prepare(ctx, query, args)
	if err != nil {
		return 0, err
	}
	return rowsAffected(statement.ExecContext(ctx, args...))
}

// Write runs work in one transaction, which is on disk when Write returns nil.
// Inside work, use only tx: asking db for a second connection can deadlock a full pool.
func (db *DB) Write(ctx context.Context, work func(tx *Tx) error) error {
	return db.writer.transact(ctx, nil, work)
}

// Snapshot runs work in a read-only transaction that sees one state of the database.
func (db *DB) Snapshot(ctx context.Context, work func(tx *Tx) error) error {
	options := &sql.TxOptions{ReadOnly: true}
	if db.postgres {
		options.Isolation = sql.LevelRepeatableRead
	}
	return db.reader.transact(ctx, options, work)
}

// Ping reports whether the database answers a query.
func (db *DB) Ping(ctx context.Context) error {
	var one int
	return db.Get(ctx, &one, `SELECT 1`)
}

// Pools names the connection pools, for metrics.
func (db *DB) Pools() map[string]*sql.DB {
	if db.postgres {
		return map[string]*sql.DB{"postgres": db.writer.DB.DB}
	}
	return map[string]*sql.DB{"sqlite_reader": db.reader.DB.DB, "sqlite_writer": db.writer.DB.DB}
}

// Close releases every connection.
func (db *DB) Close() error {
	return errors.Join(db.reader.Close(), db.writer.Close())
}

func rowsAffected(result sql.Result, err error) (int64, error) {
	if err != nil {
		return 0, explain(err)
	}
	count, err := result.RowsAffected()
	if err != nil {
		return 0, fmt.Errorf("count affected rows: %w", err)
	}
	return count, nil
}
