package database_test

import (
	"errors"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/lectern/lectern/internal/database"
	"github.com/lectern/lectern/internal/dbtest"
	"github.com/lectern/lectern/internal/fault"
)

const addChunk = `INSERT INTO media_chunks (blob_id, number, bytes) VALUES ($1, $2, $3)`

func TestProcessesThatStartTogetherAllMigrate(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, source string) {
		var starts errgroup.Group
		for number := range 4 {
			starts.Go(func() error {
				db, err := database.Open(t.Context(), source)
				if err != nil {
					return err
				}
				defer db.Close()
				_, err = db.Exec(t.Context(), addChunk, "blob", number, []byte{0})
				return err
			})
		}
		if err := starts.Wait(); err != nil {
			t.Fatal(err)
		}
	})
}

func TestNewerSchemaIsRefused(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, source string) {
		db := dbtest.Open(t, source)
		if _, err := db.Exec(t.Context(), `INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, TRUE)`); err != nil {
			t.Fatal(err)
		}
		if _, err := database.Open(t.Context(), source); err == nil || !strings.Contains(err.Error(), "upgrade Lectern") {
			t.Fatalf("got %v", err)
		}
	})
}

func TestFailedWriteLeavesNothing(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, source string) {
		db := dbtest.Open(t, source)
		stop := errors.New("stop")
		err := db.Write(t.Context(), func(tx *database.Tx) error {
			tx.AfterCommit(func() { t.Error("ran a step for a transaction that was rolled back") })
			_, err := tx.Exec(t.Context(), addChunk, "blob", 1, []byte{0})
			return errors.Join(err, stop)
		})
		var rows int
		if !errors.Is(err, stop) || db.Get(t.Context(), &rows, `SELECT count(*) FROM media_chunks`) != nil || rows != 0 {
			t.Fatalf("error %v, %d rows", err, rows)
		}
	})
}

func TestTextThatPostgresRefusesIsInvalidOnBoth(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, source string) {
		db := dbtest.Open(t, source)
		for _, text := range []string{"a\x00b", "\xff"} {
			var id string
			if err := db.Get(t.Context(), &id, `SELECT id FROM courses WHERE slug = $1`, text); !fault.Is(err, fault.Invalid) {
				t.Errorf("%q: got %v", text, err)
			}
		}
	})
}
