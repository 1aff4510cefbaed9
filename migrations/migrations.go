// Package migrations is the schema, as SQL that runs unchanged on SQLite and PostgreSQL.
//
// Times are integer microseconds, with 0 for "never". Ids are made in Go. JSON is text, since jsonb rewrites it.
package migrations

import "embed"

// Files holds the migrations in goose's format.
//
//go:embed *.sql
var Files embed.FS
