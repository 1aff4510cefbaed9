package database

import "context"

// EmptyLog moves SQLite's write-ahead log into its file and empties it, so that deleted rows are left in neither.
// It reports false if a long reader, such as a backup, was in the way. PostgreSQL reuses space in its own time.
func (db *DB) EmptyLog(ctx context.Context) (emptied bool, err error) {
	if db.postgres {
		return true, nil
	}
	var busy, frames, moved int
	err = db.writer.QueryRowContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`).Scan(&busy, &frames, &moved)
	return busy == 0, err
}
