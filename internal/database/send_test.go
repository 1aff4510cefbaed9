package database_test

import (
	"context"
	"errors"
	"net/url"
	"strings"
	"testing"

	"github.com/lectern/lectern/internal/database"
	"github.com/lectern/lectern/internal/dbtest"
	"github.com/lectern/lectern/internal/fault"
)

func countChunks(t *testing.T, q database.Querier) (count int) {
	t.Helper()
	if err := q.Get(t.Context(), &count, `SELECT count(*) FROM media_chunks`); err != nil {
		t.Fatal(err)
	}
	return count
}

func TestSentStatementsRunInOrderBeforeTheNextReadAndTheCommit(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, source string) {
		db := dbtest.Open(t, source)
		err := db.Write(t.Context(), func(tx *database.Tx) (err error) {
			for number := range 200 {
				err = errors.Join(err, tx.Send(t.Context(), addChunk, "blob", number, []byte{0}))
			}
			err = errors.Join(err, tx.Send(t.Context(), `DELETE FROM media_chunks WHERE number >= $1`, 150))
			if inside := countChunks(t, tx); inside != 150 {
				t.Errorf("the transaction sees %d rows", inside)
			}
			return errors.Join(err, tx.Send(t.Context(), addChunk, "last", 1, []byte{0}))
		})
		if stored := countChunks(t, db); err != nil || stored != 151 {
			t.Fatalf("error %v, %d rows", err, stored)
		}
	})
}

func TestAFailedSendSavesNothingEvenIfItsErrorIsIgnored(t *testing.T) {
	db := dbtest.Open(t, dbtest.Source(t, "postgres"))
	failures := map[string]func(*database.Tx){
		"at the commit": func(tx *database.Tx) { _ = tx.Send(t.Context(), addChunk, "blob", 1, []byte{0}) },
		"in a later statement": func(tx *database.Tx) {
			_ = tx.Send(t.Context(), addChunk, "blob", 1, []byte{0})
			_, _ = tx.Exec(t.Context(), addChunk, "blob", 2, []byte{0})
		},
		"before anything is sent": func(tx *database.Tx) { _ = tx.Get(t.Context(), new(int), `SELECT nonsense`) },
		"as the statement itself": func(tx *database.Tx) { _, _ = tx.Exec(t.Context(), addChunk, "blob", 1, []byte{0}) },
	}
	for name, fail := range failures {
		err := db.Write(t.Context(), func(tx *database.Tx) error {
			_ = tx.Send(t.Context(), addChunk, "blob", 1, []byte{0})
			fail(tx)
			_ = tx.Send(t.Context(), addChunk, "other", 1, []byte{0})
			return nil
		})
		if stored := countChunks(t, db); err == nil || stored != 0 {
			t.Errorf("failing %s: error %v, %d rows", name, err, stored)
		}
	}
}

func TestAnAbandonedWriteLeavesNothingAndHoldsNothing(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, source string) {
		db := dbtest.Open(t, source)
		for range 20 { // more than the pool holds
			ctx, abandon := context.WithCancel(t.Context())
			err := db.Write(ctx, func(tx *database.Tx) error {
				defer abandon()
				_, err := tx.Exec(ctx, addChunk, "blob", 1, []byte{0})
				return err
			})
			if err == nil {
				t.Fatal("the write was committed")
			}
		}
		if added, err := db.Exec(t.Context(), addChunk, "blob", 1, []byte{0}); err != nil || added != 1 {
			t.Fatalf("error %v, %d rows", err, added)
		}
	})
}

func TestPostgresRunningOutOfRoomIsAnOutage(t *testing.T) {
	db := dbtest.Open(t, dbtest.Source(t, "postgres"))
	err := db.Write(t.Context(), func(tx *database.Tx) error {
		return tx.Send(t.Context(), `DO $$ BEGIN RAISE disk_full; END $$`)
	})
	if message, _ := fault.OutageMessage(err); !strings.Contains(message, "disk is full") {
		t.Fatalf("got %v", err)
	}
}

func TestPostgresIsReachedOverTLSUnlessTheURLSaysOtherwise(t *testing.T) {
	t.Setenv("PGSSLMODE", "")
	location, _ := url.Parse(dbtest.Source(t, "postgres"))
	options := location.Query()
	options.Del("sslmode")
	location.RawQuery = options.Encode()
	db, err := database.Open(t.Context(), location.String())
	if err != nil {
		if !strings.Contains(err.Error(), "sslmode=disable") {
			t.Fatalf("the error does not say what to do: %v", err)
		}
		return
	}
	defer db.Close()
	var encrypted bool
	if err := db.Get(t.Context(), &encrypted, `SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()`); err != nil || !encrypted {
		t.Fatalf("connected without TLS: %v", err)
	}
}
