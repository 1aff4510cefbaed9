package database

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"math"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/gofrs/flock"
	_ "github.com/lib/pq" // the "postgres" driver
	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"
	_ "modernc.org/sqlite" // the "sqlite" driver

	"github.com/lectern/lectern/migrations"
)

const postgresConnections = 16

// Open connects to a postgres:// URL, or else to the SQLite file at that path, and migrates it.
func Open(ctx context.Context, source string) (*DB, error) {
	return OpenAt(ctx, source, math.MaxInt64)
}

// OpenAt is Open that migrates no further than a version of the schema, which is how an older backup is restored.
func OpenAt(ctx context.Context, source string, version int64) (*DB, error) {
	if IsPostgresURL(source) {
		return openPostgres(ctx, source, version)
	}
	return openSQLite(ctx, source, version)
}

// SchemaVersion is the number of the last migration that ran.
func SchemaVersion(ctx context.Context, q Querier) (version int64, err error) {
	err = q.Get(ctx, &version, `SELECT max(version_id) FROM goose_db_version`)
	return version, err
}

// IsPostgresURL reports whether source names a PostgreSQL database.
func IsPostgresURL(source string) bool {
	return strings.HasPrefix(source, "postgres://") || strings.HasPrefix(source, "postgresql://")
}

func openPostgres(ctx context.Context, source string, version int64) (*DB, error) {
	connections, err := openPool("postgres", source, postgresConnections)
	if err != nil {
		return nil, fmt.Errorf("connect to PostgreSQL: %w", err)
	}
	locker, err := lock.NewPostgresSessionLocker(lock.WithLockTimeout(1, 300))
	if err == nil {
		err = migrate(ctx, connections.DB.DB, version, goose.DialectPostgres, goose.WithSessionLocker(locker))
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("open PostgreSQL: %w", err), connections.Close())
	}
	return &DB{reader: connections, writer: connections, postgres: true}, nil
}

func openSQLite(ctx context.Context, path string, version int64) (*DB, error) {
	path, err := filepath.Abs(path)
	if err == nil {
		err = migrateSQLite(ctx, path, version)
	}
	if err != nil {
		return nil, fmt.Errorf("open %s: %w", path, err)
	}
	// secure_delete zeroes what is deleted or overwritten, so that a purged secret does not stay in free pages.
	writer, err := openPool("sqlite", sqliteSource(path, "foreign_keys(1)")+"&_pragma=secure_delete(1)&_pragma=wal_autocheckpoint(4000)&_txlock=immediate", 1)
	if err != nil {
		return nil, err
	}
	reader, err := openPool("sqlite", sqliteSource(path, "query_only(1)"), max(4, runtime.GOMAXPROCS(0)))
	if err != nil {
		return nil, errors.Join(err, writer.Close())
	}
	return &DB{reader: reader, writer: writer}, nil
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
	return migrate(ctx, connection, version, goose.DialectSQLite3)
}

func sqliteSource(path, pragma string) string {
	location := url.URL{
		Scheme:   "file",
		Path:     "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"),
		RawQuery: url.Values{"_pragma": {"busy_timeout(30000)", "synchronous(FULL)", pragma}}.Encode(),
	}
	return location.String()
}

func migrate(ctx context.Context, connection *sql.DB, version int64, dialect goose.Dialect, options ...goose.ProviderOption) error {
	provider, err := goose.NewProvider(dialect, connection, migrations.Files, options...)
	if err != nil {
		return err
	}
	applied, err := provider.UpTo(ctx, version)
	if err != nil {
		return err
	}
	stored, known, err := provider.GetVersions(ctx)
	if err != nil {
		return err
	}
	if stored > known {
		return fmt.Errorf("the schema is version %d and this Lectern knows only %d: upgrade Lectern", stored, known)
	}
	if dialect != goose.DialectSQLite3 || len(applied) == 0 {
		return nil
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
