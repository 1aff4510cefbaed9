package database

import (
	"cmp"
	"context"
	"database/sql"
	"fmt"
	"sync"
)

// sqlitePool is a set of connections with the statements prepared on them.
type sqlitePool struct {
	*sql.DB
	statements sync.Map // query text → *sql.Stmt
}

func openSQLitePool(source string, size int) (*sqlitePool, error) {
	connections, err := sql.Open("sqlite", source)
	if err != nil {
		return nil, err
	}
	connections.SetMaxOpenConns(size)
	connections.SetMaxIdleConns(size)
	return &sqlitePool{DB: connections}, nil
}

func (p *sqlitePool) describe(name string) Pool {
	use := p.Stats()
	return Pool{Name: name, Open: use.OpenConnections, InUse: use.InUse, Waited: use.WaitDuration}
}

func (p *sqlitePool) prepared(query string) *sql.Stmt {
	kept, _ := p.statements.Load(query)
	statement, _ := kept.(*sql.Stmt)
	return statement
}

func (p *sqlitePool) prepare(ctx context.Context, query string) (*sql.Stmt, error) {
	if statement := p.prepared(query); statement != nil {
		return statement, nil
	}
	statement, err := p.PrepareContext(ctx, query)
	if err != nil {
		return nil, fmt.Errorf("prepare %.60q: %w", query, err)
	}
	if _, raced := p.statements.LoadOrStore(query, statement); raced {
		return p.prepared(query), statement.Close()
	}
	return statement, nil
}

// querySQLite spares the query the goroutines that watch a context, since a read of a local file does not hang.
func querySQLite(ctx context.Context, statement *sql.Stmt, args []any) (Rows, error) {
	rows, err := statement.QueryContext(context.WithoutCancel(ctx), args...)
	return sqliteRows{rows}, err
}

func execSQLite(ctx context.Context, statement *sql.Stmt, args []any) (int64, error) {
	result, err := statement.ExecContext(ctx, args...)
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}

type sqliteRows struct{ *sql.Rows }

func (r sqliteRows) Types() (names []string, err error) {
	types, err := r.ColumnTypes()
	for _, column := range types {
		names = append(names, column.DatabaseTypeName())
	}
	return names, err
}

func (r sqliteRows) Close() error { return cmp.Or(r.Rows.Close(), r.Err()) }

// sqliteTx ends with the context that it began with, so its statements need not watch one.
type sqliteTx struct {
	inner      *sql.Tx
	pool       *sqlitePool
	statements map[string]*sql.Stmt
}

func (tx *sqliteTx) prepare(ctx context.Context, query string) (statement *sql.Stmt, err error) {
	if statement = tx.statements[query]; statement != nil {
		return statement, nil
	}
	if kept := tx.pool.prepared(query); kept != nil {
		statement = tx.inner.StmtContext(ctx, kept)
	} else if statement, err = tx.inner.PrepareContext(ctx, query); err != nil {
		return nil, err
	}
	tx.statements[query] = statement
	return statement, nil
}

func (tx *sqliteTx) query(ctx context.Context, query string, args []any) (Rows, error) {
	statement, err := tx.prepare(ctx, query)
	if err != nil {
		return nil, err
	}
	return querySQLite(ctx, statement, args)
}

func (tx *sqliteTx) exec(ctx context.Context, query string, args []any) (int64, error) {
	statement, err := tx.prepare(ctx, query)
	if err != nil {
		return 0, err
	}
	return execSQLite(context.WithoutCancel(ctx), statement, args)
}

func (tx *sqliteTx) send(ctx context.Context, query string, args []any) error {
	_, err := tx.exec(ctx, query, args)
	return err
}

func (tx *sqliteTx) commit(context.Context) error { return tx.inner.Commit() }

// release has the pool keep new statements only now, since that needs a free connection.
func (tx *sqliteTx) release(ctx context.Context) {
	_ = tx.inner.Rollback() // already ended when the commit ran
	for query := range tx.statements {
		_, _ = tx.pool.prepare(ctx, query) // on failure the next transaction prepares its own
	}
}
