package database

import (
	"context"
	"database/sql"
	"fmt"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/jmoiron/sqlx"

	"github.com/lectern/lectern/internal/fault"
)

// pool is a set of connections with the statements prepared on them.
type pool struct {
	*sqlx.DB
	statements sync.Map // query text → *sqlx.Stmt
}

func openPool(driver, source string, size int) (*pool, error) {
	connections, err := sqlx.Open(driver, source)
	if err != nil {
		return nil, err
	}
	connections.SetMaxOpenConns(size)
	connections.SetMaxIdleConns(size)
	return &pool{DB: connections}, nil
}

func (p *pool) prepared(query string) *sqlx.Stmt {
	kept, _ := p.statements.Load(query)
	statement, _ := kept.(*sqlx.Stmt)
	return statement
}

func (p *pool) prepare(ctx context.Context, query string, args []any) (*sqlx.Stmt, error) {
	if err := checkText(args); err != nil {
		return nil, err
	}
	if statement := p.prepared(query); statement != nil {
		return statement, nil
	}
	statement, err := p.PreparexContext(ctx, query)
	if err != nil {
		return nil, fmt.Errorf("prepare %.60q: %w", query, explain(err))
	}
	if _, raced := p.statements.LoadOrStore(query, statement); raced {
		return p.prepared(query), statement.Close()
	}
	return statement, nil
}

func (p *pool) transact(ctx context.Context, options *sql.TxOptions, work func(tx *Tx) error) error {
	inner, err := p.BeginTxx(ctx, options)
	if err != nil {
		return fmt.Errorf("begin transaction: %w", explain(err))
	}
	tx := &Tx{inner: inner, pool: p}
	defer tx.finish(ctx)
	if err := work(tx); err != nil {
		return err
	}
	if err := inner.Commit(); err != nil {
		return fmt.Errorf("commit: %w", explain(err))
	}
	for _, step := range tx.afterCommit {
		step()
	}
	return nil
}

// checkText refuses on both databases what PostgreSQL refuses, even in a look-up.
func checkText(args []any) error {
	for _, arg := range args {
		if text, ok := arg.(string); ok && (!utf8.ValidString(text) || strings.IndexByte(text, 0) >= 0) {
			return fault.New(fault.Invalid, "Text must be UTF-8 with no NUL character.")
		}
	}
	return nil
}
