package database

import (
	"context"
	"errors"
	"net/url"
	"os"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"
)

// postgresDefaults stand where the URL is silent. The driver's own sslmode would fall back to no TLS.
var postgresDefaults = []struct{ name, variable, value string }{
	{"sslmode", "PGSSLMODE", "require"},
	{"connect_timeout", "PGCONNECT_TIMEOUT", "10"},
	{"pool_max_conns", "", "16"},
}

// planning has each statement planned once, and along indexes, as SQLite does. Planning anew costs more than running
// does, and a plan that was made while a table was empty, as receipts often is, must still do once it has grown.
// A scan that cannot be avoided then looks so costly that it would be compiled, hence jit.
const planning = `SET plan_cache_mode = force_generic_plan; SET enable_seqscan = off; SET random_page_cost = 1.1; SET jit = off`

type postgres struct{ pool *pgxpool.Pool }

func openPostgres(ctx context.Context, source string, version int64) (engine, error) {
	location, err := url.Parse(source)
	if err != nil {
		return nil, errors.New("its URL is malformed") // err would quote the password
	}
	options := location.Query()
	for _, option := range postgresDefaults {
		if !options.Has(option.name) && os.Getenv(option.variable) == "" {
			options.Set(option.name, option.value)
		}
	}
	location.RawQuery = strings.ReplaceAll(options.Encode(), "+", "%20")
	config, err := pgxpool.ParseConfig(location.String())
	if err != nil {
		return nil, err
	}
	config.AfterConnect = func(ctx context.Context, connection *pgx.Conn) error {
		_, err := connection.Exec(ctx, planning)
		return err
	}
	pool, err := pgxpool.NewWithConfig(ctx, config)
	if err != nil {
		return nil, err
	}
	if err := migratePostgres(ctx, pool, version); err != nil {
		pool.Close()
		if strings.Contains(err.Error(), "refused TLS") {
			err = errors.New("the server offers no TLS: if the way to it is private, add ?sslmode=disable to the URL")
		}
		return nil, err
	}
	return &postgres{pool}, nil
}

func migratePostgres(ctx context.Context, pool *pgxpool.Pool, version int64) error {
	locker, err := lock.NewPostgresSessionLocker(lock.WithLockTimeout(1, 300))
	if err != nil {
		return err
	}
	connection := stdlib.OpenDBFromPool(pool)
	defer connection.Close()
	_, err = migrate(ctx, connection, version, goose.DialectPostgres, goose.WithSessionLocker(locker))
	return err
}

func (p *postgres) query(ctx context.Context, query string, args []any) (Rows, error) {
	rows, err := p.pool.Query(ctx, query, args...)
	return postgresRows{Rows: rows}, err
}

func (p *postgres) exec(ctx context.Context, query string, args []any) (int64, error) {
	done, err := p.pool.Exec(ctx, query, args...)
	return done.RowsAffected(), err
}

func (p *postgres) begin(ctx context.Context, readOnly bool) (transaction, error) {
	connection, err := p.pool.Acquire(ctx)
	tx := &postgresTx{connection: connection}
	if readOnly {
		tx.waiting.Queue(`BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY`)
	} else {
		// Locking relies on each statement seeing what was committed before it, whatever the server's default.
		tx.waiting.Queue(`BEGIN ISOLATION LEVEL READ COMMITTED`)
	}
	return tx, err
}

func (p *postgres) emptyLog(context.Context) (bool, error) { return true, nil }

func (p *postgres) pools() []Pool {
	use := p.pool.Stat()
	return []Pool{{Name: "postgres", Open: int(use.TotalConns()), InUse: int(use.AcquiredConns()), Waited: use.EmptyAcquireWaitTime()}}
}

func (p *postgres) close() error {
	p.pool.Close()
	return nil
}

type postgresRows struct {
	pgx.Rows
	batch pgx.BatchResults // that the rows came in, if any
}

func (r postgresRows) Columns() ([]string, error) {
	names := make([]string, len(r.FieldDescriptions()))
	for i, field := range r.FieldDescriptions() {
		names[i] = field.Name
	}
	return names, nil
}

func (r postgresRows) Types() (names []string, err error) {
	for _, field := range r.FieldDescriptions() {
		known, ok := r.Conn().TypeMap().TypeForOID(field.DataTypeOID)
		if !ok {
			return nil, errors.New("the column " + field.Name + " has an unknown type")
		}
		names = append(names, strings.ToUpper(known.Name))
	}
	return names, nil
}

func (r postgresRows) Close() error {
	r.Rows.Close()
	if r.batch != nil {
		if err := r.batch.Close(); err != nil {
			return err
		}
	}
	return r.Err()
}
