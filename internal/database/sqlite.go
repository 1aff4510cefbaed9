package database

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/gofrs/flock"
	"github.com/pressly/goose/v3"
	_ "modernc.org/sqlite" // the "sqlite" driver
)

// sqliteFile has one connection that writes, and several that can only read.
type sqliteFile struct{ reader, writer *sqlitePool }

func openSQLite(ctx context.Context, path string, version int64) (engine, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	if err := migrateSQLite(ctx, path, version); err != nil {
		return nil, err
	}
	// secure_delete zeroes what is deleted or overwritten, so that a purged secret does not stay in free pages.
	writer, err := openSQLitePool(sqliteSource(path, "foreign_keys(1)", "secure_delete(1)", "wal_autocheckpoint(4000)")+"&_txlock=immediate", 1)
	if err != nil {
		return nil, err
	}
	reader, err := openSQLitePool(sqliteSource(path, "query_only(1)"), max(4, runtime.GOMAXPROCS(0)))
	if err != nil {
		return nil, errors.Join(err, writer.Close())
	}
	return &sqliteFile{reader, writer}, nil
}

// migrateSQLite holds a file lock, because goose has none for SQLite and several processes may start at once.
// Foreign keys are off meanwhile, or rebuilding a table would delete its children.
func migrateSQLite(ctx context.Context, path string, version int64) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	guard := flock.New(path + ".lock")
	if err := guard.Lock(); err != nil {
		return err
	}
	defer guard.Close()
	// SQLite would make the file readable by everyone, and it gives its journal the same mode.
	if file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600); err == nil {
		_ = file.Close()
	}
	connection, err := sql.Open("sqlite", sqliteSource(path, "journal_mode(WAL)"))
	if err != nil {
		return err
	}
	defer connection.Close()
	if changed, err := migrate(ctx, connection, version, goose.DialectSQLite3); err != nil || !changed {
		return err
	}
	var orphans int
	if err := connection.QueryRowContext(ctx, `SELECT count(*) FROM pragma_foreign_key_check`).Scan(&orphans); err != nil {
		return err
	}
	if orphans > 0 {
		return fmt.Errorf("migrating left %d rows without their parents: restore a backup", orphans)
	}
	return nil
}

func sqliteSource(path string, pragmas ...string) string {
	location := url.URL{
		Scheme:   "file",
		Path:     "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"),
		RawQuery: url.Values{"_pragma": append([]string{"busy_timeout(30000)", "synchronous(FULL)"}, pragmas...)}.Encode(),
	}
	return location.String()
}

func (s *sqliteFile) query(ctx context.Context, query string, args []any) (Rows, error) {
	statement, err := s.reader.prepare(ctx, query)
	if err != nil {
		return nil, err
	}
	return querySQLite(ctx, statement, args)
}

func (s *sqliteFile) exec(ctx context.Context, query string, args []any) (int64, error) {
	statement, err := s.writer.prepare(ctx, query)
	if err != nil {
		return 0, err
	}
	return execSQLite(ctx, statement, args)
}

func (s *sqliteFile) begin(ctx context.Context, readOnly bool) (transaction, error) {
	pool := s.writer
	if readOnly {
		pool = s.reader
	}
	inner, err := pool.BeginTx(ctx, &sql.TxOptions{ReadOnly: readOnly})
	return &sqliteTx{inner: inner, pool: pool, statements: map[string]*sql.Stmt{}}, err
}

func (s *sqliteFile) emptyLog(ctx context.Context) (bool, error) {
	var busy, frames, moved int
	err := s.writer.QueryRowContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`).Scan(&busy, &frames, &moved)
	return busy == 0, err
}

func (s *sqliteFile) pools() []Pool {
	return []Pool{s.reader.describe("sqlite_reader"), s.writer.describe("sqlite_writer")}
}

func (s *sqliteFile) close() error { return errors.Join(s.reader.Close(), s.writer.Close()) }
