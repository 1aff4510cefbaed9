package backup_test

import (
	"slices"
	"testing"

	"github.com/lectern/lectern/internal/backup"
	"github.com/lectern/lectern/internal/dbtest"
)

func TestEveryTableIsBackedUpAfterItsParentsOrRebuilt(t *testing.T) {
	db := dbtest.Open(t, dbtest.Source(t, "sqlite"))
	var tables []string
	if err := db.Select(t.Context(), &tables, `SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY name`); err != nil {
		t.Fatal(err)
	}
	if listed := slices.Sorted(slices.Values(slices.Concat(backup.Tables, backup.Rebuilt))); !slices.Equal(tables, listed) {
		t.Fatalf("the schema has\n%v\nbut tables.go lists\n%v", tables, listed)
	}
	for i, table := range backup.Tables {
		var parents []string
		if err := db.Select(t.Context(), &parents, `SELECT "table" FROM pragma_foreign_key_list($1)`, table); err != nil {
			t.Fatal(err)
		}
		for _, parent := range parents {
			if !slices.Contains(backup.Tables[:i], parent) {
				t.Errorf("%s must come after %s", table, parent)
			}
		}
	}
}
