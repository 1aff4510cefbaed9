package accounts_test

import (
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/internal/database"
	"github.com/lectern/lectern/internal/dbtest"
	"github.com/lectern/lectern/internal/fault"
)

const password = "four quite plain words"

var (
	operator = accounts.Operator
	laptop   = accounts.Browser{Address: "192.0.2.1", UserAgent: "Test"}
)

// installation is two replicas on one database, with a clock that the test moves.
type installation struct {
	*accounts.Service
	t       *testing.T
	db      *database.DB
	replica *accounts.Service
	elapsed atomic.Int64
}

func each(t *testing.T, test func(t *testing.T, in *installation)) {
	t.Parallel()
	dbtest.Each(t, func(t *testing.T, source string) {
		in := &installation{t: t, db: dbtest.Open(t, source)}
		now := func() time.Time {
			return time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC).Add(time.Duration(in.elapsed.Load()))
		}
		in.Service, in.replica = accounts.New(in.db, now), accounts.New(dbtest.Open(t, source), now)
		test(t, in)
	})
}

func (in *installation) wait(d time.Duration) { in.elapsed.Add(int64(d)) }

// add makes a person, and signs them in.
func (in *installation) add(name string, role accounts.Role, password string) accounts.Actor {
	in.t.Helper()
	person := must(in.AddPerson(in.t.Context(), operator, accounts.NewPerson{Email: name + "@example.com", Name: name, Role: role, Password: password}))
	return must(in.SignedIn(in.t.Context(), must(in.StartSignIn(in.t.Context(), person.ID, laptop))))
}

func (in *installation) token(owner accounts.Actor, limits accounts.Limits) string {
	return must(in.CreateToken(in.t.Context(), owner, owner.Person.ID, "Script", limits))
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func errorOf[T any](_ T, err error) error { return err }

func wantFault(t *testing.T, what string, code fault.Code, err error) {
	t.Helper()
	if !fault.Is(err, code) {
		t.Errorf("%s: got %v, want %s", what, err, code)
	}
}

// together runs the steps at once, and counts those that succeed. Any that fails must have a reason to show.
func together(t *testing.T, steps ...func() error) int {
	var succeeded atomic.Int64
	var group sync.WaitGroup
	for _, step := range steps {
		group.Go(func() {
			if err := step(); err == nil {
				succeeded.Add(1)
			} else if fault.As(err) == nil {
				t.Errorf("an internal error: %v", err)
			}
		})
	}
	group.Wait()
	return int(succeeded.Load())
}
