// Package database opens SQLite or PostgreSQL behind one small interface, so that each query is written once.
// Queries use $1, $2 placeholders, which both accept. It knows nothing of what the tables mean.
package database

import (
	"context"
	"fmt"
	"math"
	"strings"
	"time"
)

// DB is an open, migrated database. Its Get and Select cannot write: use Exec or Write.
type DB struct {
	querier
	engine engine
}

// engine is all that differs between the two databases.
type engine interface {
	session
	begin(ctx context.Context, readOnly bool) (transaction, error)
	emptyLog(ctx context.Context) (emptied bool, err error)
	pools() []Pool
	close() error
}

// Pool is how a set of connections is being used.
type Pool struct {
	Name        string
	Open, InUse int
	Waited      time.Duration // for a free connection, in all
}

// Open connects to a postgres:// URL, or else to the SQLite file at that path, and migrates it.
func Open(ctx context.Context, source string) (*DB, error) {
	return OpenAt(ctx, source, math.MaxInt64)
}

// OpenAt is Open that migrates no further than a version of the schema, which is how an older backup is restored.
func OpenAt(ctx context.Context, source string, version int64) (*DB, error) {
	open, name := openSQLite, source
	if IsPostgresURL(source) {
		open, name = openPostgres, "PostgreSQL"
	}
	opened, err := open(ctx, source, version)
	if err != nil {
		return nil, fmt.Errorf("open %s: %w", name, err)
	}
	return &DB{querier{opened}, opened}, nil
}

// IsPostgresURL reports whether source names a PostgreSQL database.
func IsPostgresURL(source string) bool {
	return strings.HasPrefix(source, "postgres://") || strings.HasPrefix(source, "postgresql://")
}

// IsPostgres reports which kind of database this is.
func (db *DB) IsPostgres() bool {
	_, ok := db.engine.(*postgres)
	return ok
}

// Ping reports whether the database answers a query.
func (db *DB) Ping(ctx context.Context) error {
	var one int
	return db.Get(ctx, &one, `SELECT 1`)
}

// EmptyLog moves SQLite's write-ahead log into its file and empties it, so that deleted rows are left in neither.
// It reports false if a long reader, such as a backup, was in the way. PostgreSQL reuses space in its own time.
func (db *DB) EmptyLog(ctx context.Context) (emptied bool, err error) { return db.engine.emptyLog(ctx) }

// Pools describes the connections, for metrics.
func (db *DB) Pools() []Pool { return db.engine.pools() }

// Close releases every connection.
func (db *DB) Close() error { return db.engine.close() }
