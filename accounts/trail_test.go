package accounts_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/internal/database"
)

func TestEveryMixOfFiltersPagesThroughExactlyWhatPasses(t *testing.T) {
	each(t, func(t *testing.T, in *installation) {
		admin, random := in.add("admin", accounts.Admin, ""), rand.New(rand.NewPCG(1, 1))
		// Each is a prefix of the next, which a range could confuse.
		some := func() string { return []string{"a", "ab", "abc"}[random.IntN(3)] }
		subjects := map[database.Time]string{}
		check(in.db.Write(t.Context(), func(tx *database.Tx) error {
			for at := range database.Time(300) {
				writer := accounts.Actor{Person: accounts.Person{ID: some()}, Connection: accounts.Connection{ID: some()}}
				subjects[at] = some()
				check(accounts.Record(t.Context(), tx, at, writer, accounts.Event{Action: "test", CourseID: some(), SubjectID: subjects[at]}))
			}
			return nil
		}))
		all := must(in.AuditTrail(t.Context(), admin, accounts.AuditFilter{}, 1000))
		for mix := range 1 << 4 {
			used := func(bit int) string { return []string{"", "ab"}[mix>>bit&1] }
			filter := accounts.AuditFilter{PersonID: used(0), ConnectionID: used(1), CourseID: used(2)}
			if used(3) != "" {
				filter.From, filter.Until = 50, 250
			}
			want := slices.DeleteFunc(slices.Clone(all), func(e accounts.AuditEntry) bool {
				return filter.PersonID != "" && e.PersonID != "ab" || filter.CourseID != "" && e.CourseID != "ab" ||
					filter.ConnectionID != "" && e.ConnectionID != "ab" && subjects[e.At] != "ab" || filter.From != 0 && (e.At < 50 || e.At >= 250)
			})
			var got []accounts.AuditEntry
			for range 1 + len(want)/7 {
				if got = append(got, must(in.AuditTrail(t.Context(), admin, filter, 7))...); len(got) > 0 {
					filter.Before = got[len(got)-1].ID
				}
			}
			if len(want) == 0 || !slices.Equal(got, want) {
				t.Errorf("%+v: got %d entries, want %d", filter, len(got), len(want))
			}
		}
	})
}
