package database

import "context"

// EmptyLog moves SQLite's write-ahead log into its file and empties it, so that deleted rows are left in neither.
// PostgreSQL reuses the space of deleted rows in its own time.
func (db *DB) EmptyLog(ctx context.Context) error {
	if db.postgres {
		return nil
	}
	_, err := db.Exec(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`)
	return err
}
