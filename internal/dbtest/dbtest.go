// Package dbtest gives tests a real, empty database of each kind.
package dbtest

import (
	"context"
	"database/sql"
	"net/url"
	"os"
	"path/filepath"
	"testing"

	"github.com/lectern/lectern/internal/database"
)

// Kinds names the databases that Lectern runs on.
var Kinds = []string{"sqlite", "postgres"}

// Each runs test once on each kind of database, giving it the source to open.
func Each(t *testing.T, test func(t *testing.T, source string)) {
	t.Helper()
	for _, kind := range Kinds {
		t.Run(kind, func(t *testing.T) { test(t, Source(t, kind)) })
	}
}

// Source makes an empty database that is removed after the test.
// On PostgreSQL it is a schema in the database that LECTERN_TEST_POSTGRES names.
func Source(t testing.TB, kind string) string {
	t.Helper()
	if kind == "sqlite" {
		return filepath.Join(t.TempDir(), "lectern.db")
	}
	server := os.Getenv("LECTERN_TEST_POSTGRES")
	if server == "" {
		Missing(t, "PostgreSQL (set LECTERN_TEST_POSTGRES to its URL)")
	}
	schema := "test_" + database.NewID()
	administer(t, server, "CREATE SCHEMA "+schema)
	t.Cleanup(func() { administer(t, server, "DROP SCHEMA "+schema+" CASCADE") })
	location, err := url.Parse(server)
	if err != nil {
		t.Fatal(err)
	}
	query := location.Query()
	query.Set("search_path", schema)
	location.RawQuery = query.Encode()
	return location.String()
}

// Open opens and migrates source, and closes it after the test.
func Open(t testing.TB, source string) *database.DB {
	t.Helper()
	db, err := database.Open(context.Background(), source)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = db.Close() })
	return db
}

// Missing skips a test that needs a program which is not here. In CI it fails instead.
func Missing(t testing.TB, what string) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatalf("CI needs %s", what)
	}
	t.Skipf("skipped: needs %s", what)
}

func administer(t testing.TB, server, statement string) {
	t.Helper()
	connection, err := sql.Open("pgx", server)
	if err != nil {
		t.Fatal(err)
	}
	defer connection.Close()
	if _, err := connection.ExecContext(context.Background(), statement); err != nil {
		t.Fatal(err)
	}
}
