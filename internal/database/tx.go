package database

import (
	"context"
	"database/sql"

	"github.com/jmoiron/sqlx"
)

// Tx is an open transaction.
type Tx struct {
	inner       *sqlx.Tx
	pool        *pool
	statements  map[string]*sqlx.Stmt
	afterCommit []func()
}

// Get implements Querier.
func (tx *Tx) Get(ctx context.Context, dest any, query string, args ...any) error {
	statement, err := tx.prepare(ctx, query, args)
	if err != nil {
		return err
	}
	return explain(statement.GetContext(unwatched(ctx), dest, args...))
}

// Select implements Querier.
func (tx *Tx) Select(ctx context.Context, dest any, query string, args ...any) error {
	statement, err := tx.prepare(ctx, query, args)
	if err != nil {
		return err
	}
	return explain(statement.SelectContext(unwatched(ctx), dest, args...))
}

// Exec implements Querier.
func (tx *Tx) Exec(ctx context.Context, query string, args ...any) (int64, error) {
	statement, err := tx.prepare(ctx, query, args)
	if err != nil {
		return 0, err
	}
	return rowsAffected(statement.ExecContext(unwatched(ctx), args...))
}

// unwatched spares each statement the goroutines that watch a context. The transaction itself ends with its own.
func unwatched(ctx context.Context) context.Context { return context.WithoutCancel(ctx) }

// Stream runs a query whose rows are too many to hold at once. The caller closes them.
func (tx *Tx) Stream(ctx context.Context, query string) (*sql.Rows, error) {
	rows, err := tx.inner.QueryContext(ctx, query)
	return rows, explain(err)
}

// AfterCommit runs step once the transaction is durable, and never if it is rolled back. Caches are filled this way.
func (tx *Tx) AfterCommit(step func()) {
	tx.afterCommit = append(tx.afterCommit, step)
}

func (tx *Tx) prepare(ctx context.Context, query string, args []any) (*sqlx.Stmt, error) {
	if err := checkText(args); err != nil {
		return nil, err
	}
	if statement := tx.statements[query]; statement != nil {
		return statement, nil
	}
	var statement *sqlx.Stmt
	if kept := tx.pool.prepared(query); kept != nil {
		statement = tx.inner.StmtxContext(ctx, kept)
	} else {
		var err error
		if statement, err = tx.inner.PreparexContext(ctx, query); err != nil {
			return nil, explain(err)
		}
	}
	if tx.statements == nil {
		tx.statements = map[string]*sqlx.Stmt{}
	}
	tx.statements[query] = statement
	return statement, nil
}

// finish releases the connection, and only then has the pool keep new statements: that needs a free connection.
func (tx *Tx) finish(ctx context.Context) {
	_ = tx.inner.Rollback() // already ended when the commit ran
	for query := range tx.statements {
		_, _ = tx.pool.prepare(ctx, query, nil) // on failure the next transaction prepares its own
	}
}
