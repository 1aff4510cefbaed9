package database

import (
	"context"
	"fmt"
)

// Tx is an open transaction.
type Tx struct {
	querier
	inner       transaction
	afterCommit []func()
}

// transaction is a driver's side of a Tx.
type transaction interface {
	session
	send(ctx context.Context, query string, args []any) error
	commit(ctx context.Context) error
	// release rolls back whatever was not committed, and frees the connection.
	release(ctx context.Context)
}

// Write runs work in one transaction, which is on disk when Write returns nil.
// Inside work, use only tx: SQLite has one writing connection, and asking a full pool for a second can deadlock.
func (db *DB) Write(ctx context.Context, work func(tx *Tx) error) error {
	return db.transact(ctx, false, work)
}

// Snapshot runs work in a read-only transaction that sees one state of the database.
func (db *DB) Snapshot(ctx context.Context, work func(tx *Tx) error) error {
	return db.transact(ctx, true, work)
}

func (db *DB) transact(ctx context.Context, readOnly bool, work func(tx *Tx) error) error {
	inner, err := db.engine.begin(ctx, readOnly)
	if err != nil {
		return fmt.Errorf("begin transaction: %w", explain(err))
	}
	defer inner.release(ctx)
	tx := &Tx{querier: querier{inner}, inner: inner}
	if err := work(tx); err != nil {
		return err
	}
	if err := inner.commit(ctx); err != nil {
		return fmt.Errorf("commit: %w", explain(err))
	}
	for _, step := range tx.afterCommit {
		step()
	}
	return nil
}

// Send is Exec for a caller who needs no count. On PostgreSQL the statement waits, in order, for the next one that has
// to be answered, and travels with it. So args must not change meanwhile, and a failure may show only at the commit.
func (tx *Tx) Send(ctx context.Context, query string, args ...any) error {
	if err := checkText(args); err != nil {
		return err
	}
	return explain(tx.inner.send(ctx, query, args))
}

// Stream runs a query whose rows are too many to hold at once. The caller closes them.
func (tx *Tx) Stream(ctx context.Context, query string) (Rows, error) {
	rows, err := tx.inner.query(ctx, query, nil)
	return rows, explain(err)
}

// AfterCommit runs step once the transaction is durable, and never if it is rolled back. Caches are filled this way.
func (tx *Tx) AfterCommit(step func()) {
	tx.afterCommit = append(tx.afterCommit, step)
}
