package database

import (
	"context"
	"errors"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
)

// mostWaiting bounds the statements, and so the memory, that a transaction holds back.
const mostWaiting = 64

// postgresTx sends statements in batches, since a round trip costs more than most of them do.
type postgresTx struct {
	connection *pgxpool.Conn
	waiting    pgx.Batch
	failed     error // a waiting statement's failure must stop the commit, whoever was told of it
}

// flush sends the waiting statements and one more, whose result is the next to be read.
func (tx *postgresTx) flush(ctx context.Context, query string, args []any) (pgx.BatchResults, error) {
	if tx.failed != nil {
		return nil, tx.failed
	}
	batch := tx.waiting
	tx.waiting = pgx.Batch{}
	batch.Queue(query, args...)
	results := tx.connection.SendBatch(ctx, &batch)
	for range batch.Len() - 1 {
		if _, tx.failed = results.Exec(); tx.failed != nil {
			_ = results.Close() // gives the same error
			return nil, tx.failed
		}
	}
	return results, nil
}

func (tx *postgresTx) query(ctx context.Context, query string, args []any) (Rows, error) {
	results, err := tx.flush(ctx, query, args)
	if err != nil {
		return nil, err
	}
	rows, err := results.Query()
	if err != nil {
		_ = results.Close()
	}
	return postgresRows{rows, results}, err
}

func (tx *postgresTx) run(ctx context.Context, query string, args []any) (pgconn.CommandTag, error) {
	results, err := tx.flush(ctx, query, args)
	if err != nil {
		return pgconn.CommandTag{}, err
	}
	done, _ := results.Exec() // Close gives its error
	return done, results.Close()
}

func (tx *postgresTx) exec(ctx context.Context, query string, args []any) (int64, error) {
	done, err := tx.run(ctx, query, args)
	return done.RowsAffected(), err
}

func (tx *postgresTx) send(ctx context.Context, query string, args []any) error {
	if tx.waiting.Len() == mostWaiting {
		_, err := tx.run(ctx, query, args)
		return err
	}
	tx.waiting.Queue(query, args...)
	return nil
}

func (tx *postgresTx) commit(ctx context.Context) error {
	done, err := tx.run(ctx, `COMMIT`, nil)
	if err == nil && done.String() != "COMMIT" {
		return errors.New("an earlier statement failed, so nothing was saved")
	}
	return err
}

// release leaves a transaction that it cannot roll back to the pool, which closes its connection.
func (tx *postgresTx) release(ctx context.Context) {
	const idle = 'I'
	if tx.connection.Conn().PgConn().TxStatus() != idle {
		_, _ = tx.connection.Exec(ctx, `ROLLBACK`)
	}
	tx.connection.Release()
}
