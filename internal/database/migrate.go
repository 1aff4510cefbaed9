package database

import (
	"context"
	"database/sql"
	"fmt"

	"github.com/pressly/goose/v3"

	"github.com/lectern/lectern/migrations"
)

// SchemaVersion is the number of the last migration that ran.
func SchemaVersion(ctx context.Context, q Querier) (version int64, err error) {
	err = q.Get(ctx, &version, `SELECT max(version_id) FROM goose_db_version`)
	return version, err
}

// migrate brings the schema up to version, and refuses one that is newer than this program.
func migrate(ctx context.Context, connection *sql.DB, version int64, dialect goose.Dialect, options ...goose.ProviderOption) (changed bool, err error) {
	provider, err := goose.NewProvider(dialect, connection, migrations.Files, options...)
	if err != nil {
		return false, err
	}
	applied, err := provider.UpTo(ctx, version)
	if err != nil {
		return false, err
	}
	stored, known, err := provider.GetVersions(ctx)
	if err == nil && stored > known {
		err = fmt.Errorf("the schema is version %d and this Lectern knows only %d: upgrade Lectern", stored, known)
	}
	return len(applied) > 0, err
}
