package accounts_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/internal/dbtest"
	"github.com/lectern/lectern/internal/fault"
)

func TestATokenIsItsPersonOrLess(t *testing.T) {
	each(t, func(t *testing.T, in *installation) {
		ctx, editor, admin := t.Context(), in.add("editor", accounts.Editor, ""), in.add("admin", accounts.Admin, "")
		token := in.token(editor, accounts.Limits{ReadOnly: true, CourseIDs: []string{"b", "a", "b"}, EndsAt: accounts.EndOfDay(in.Now().Time())})
		check(in.SetRole(ctx, admin, editor.Person.ID, accounts.Instructor))
		agent := must(in.replica.Authenticate(ctx, token))
		if agent.Person.Role != accounts.Instructor || agent.SignedIn() || !agent.Connection.ReadOnly || !agent.Connection.Limited {
			t.Errorf("it acts as %+v", agent)
		}
		if listed := must(in.Connections(ctx, editor)); !slices.Equal(listed[0].CourseIDs, []string{"a", "b"}) || !listed[0].Live {
			t.Errorf("listed as %+v", listed)
		}
		student := in.add("student", accounts.Student, "")
		for what, err := range map[string]error{
			"by a token":          errorOf(in.CreateToken(ctx, agent, editor.Person.ID, "Wider", accounts.Limits{})),
			"by an administrator": errorOf(in.CreateToken(ctx, admin, editor.Person.ID, "Disguise", accounts.Limits{})),
			"for a student":       errorOf(in.CreateToken(ctx, operator, student.Person.ID, "Script", accounts.Limits{})),
			"stdio for a student": errorOf(in.LocalActor(ctx, student.Person.Email, accounts.Stdio, "stdio")),
		} {
			wantFault(t, what, fault.Forbidden, err)
		}
		in.wait(24*time.Hour - time.Second)
		must(in.Authenticate(ctx, token))
		in.wait(time.Second)
		wantFault(t, "after its last day", fault.Unauthorized, errorOf(in.Authenticate(ctx, token)))
		if listed := must(in.Connections(ctx, editor)); listed[0].Live || listed[0].Why != accounts.Lapsed {
			t.Errorf("listed as %+v", listed)
		}
	})
}

func TestRevokingBitesOnEveryReplica(t *testing.T) {
	each(t, func(t *testing.T, in *installation) {
		ctx, owner, other := t.Context(), in.add("owner", accounts.Instructor, ""), in.add("other", accounts.Editor, "")
		for _, by := range []accounts.Actor{owner, in.add("admin", accounts.Admin, "")} {
			token := in.token(owner, accounts.Limits{})
			id := must(in.replica.Authenticate(ctx, token)).Connection.ID
			wantFault(t, "revoked by a colleague", fault.NotFound, in.Revoke(ctx, other, id))
			check(in.Revoke(ctx, by, id))
			wantFault(t, "the next call", fault.Unauthorized, errorOf(in.replica.Authenticate(ctx, token)))
		}
		if seen := must(in.Connections(ctx, other)); len(seen) != 0 {
			t.Errorf("a colleague sees %+v", seen)
		}
	})
}

func TestNothingSurvivesDisablingEvenIfMadeAtThatMoment(t *testing.T) {
	each(t, func(t *testing.T, in *installation) {
		ctx := t.Context()
		for round := range 15 {
			owner := in.add(fmt.Sprint("owner", round), accounts.Editor, "")
			earlier := in.token(owner, accounts.Limits{})
			var token, cookie string
			together(t,
				func() error { return in.Disable(ctx, operator, owner.Person.ID) },
				func() (err error) { cookie, err = in.replica.StartSignIn(ctx, owner.Person.ID, laptop); return err },
				func() (err error) {
					token, err = in.replica.CreateToken(ctx, owner, owner.Person.ID, "Late", accounts.Limits{})
					return err
				})
			check(in.Enable(ctx, operator, owner.Person.ID))
			for _, err := range []error{errorOf(in.Authenticate(ctx, earlier)), errorOf(in.Authenticate(ctx, token)), errorOf(in.SignedIn(ctx, cookie))} {
				wantFault(t, "after enabling again", fault.Unauthorized, err)
			}
		}
	})
}

func TestLastUseIsWrittenOnceAMinute(t *testing.T) {
	each(t, func(t *testing.T, in *installation) {
		owner := in.add("owner", accounts.Editor, "")
		token, start := in.token(owner, accounts.Limits{}), in.Now().Time()
		for _, step := range []struct{ wait, want time.Duration }{{0, 0}, {59 * time.Second, 0}, {time.Second, time.Minute}} {
			in.wait(step.wait)
			must(in.Authenticate(t.Context(), token))
			if got := must(in.Connections(t.Context(), owner))[0].LastUsedAt.Time().Sub(start); got != step.want {
				t.Errorf("last used at %v, want %v", got, step.want)
			}
		}
	})
}

func TestLocalActorReusesItsConnectionUntilRevoked(t *testing.T) {
	each(t, func(t *testing.T, in *installation) {
		ctx, first := t.Context(), in.add("zed", accounts.Admin, "")
		in.add("abe", accounts.Admin, "")
		one, two := must(in.LocalActor(ctx, "", accounts.Stdio, "stdio")), must(in.replica.LocalActor(ctx, "ZED@example.com", accounts.Stdio, "stdio"))
		if one != two || one.Person != first.Person || one.Administers() {
			t.Errorf("got %+v and %+v", one, two)
		}
		check(in.Revoke(ctx, first, one.Connection.ID))
		if must(in.LocalActor(ctx, "", accounts.Stdio, "stdio")) == one {
			t.Error("a revoked connection was reused")
		}
	})
}

func TestSweepKeepsOnlyWhatStillWorks(t *testing.T) {
	each(t, func(t *testing.T, in *installation) {
		ctx, owner := t.Context(), in.add("owner", accounts.Editor, "")
		lasting := in.token(owner, accounts.Limits{})
		in.token(owner, accounts.Limits{EndsAt: in.Now() + 1})
		must(in.PasswordLink(ctx, operator, owner.Person.ID))
		wantFault(t, "a guess", fault.Unauthorized, errorOf(in.SignIn(ctx, "a@example.com", password, laptop)))
		in.wait(accounts.SignInLifetime)
		check(in.Sweep(ctx))
		for table, want := range map[string]int{"tokens": 1, "sign_ins": 0, "password_links": 0, "throttles": 0} {
			var rows int
			if check(in.db.Get(ctx, &rows, `SELECT count(*) FROM `+table)); rows != want {
				t.Errorf("%s has %d rows, want %d", table, rows, want)
			}
		}
		must(in.Authenticate(ctx, lasting))
	})
}

func BenchmarkAuthenticate(b *testing.B) {
	for _, kind := range dbtest.Kinds {
		b.Run(kind, func(b *testing.B) {
			service := accounts.New(dbtest.Open(b, dbtest.Source(b, kind)), time.Now)
			person := must(service.AddPerson(b.Context(), operator, accounts.NewPerson{Email: "a@example.com", Name: "Editor", Role: accounts.Editor}))
			token := must(service.CreateToken(b.Context(), operator, person.ID, "Script", accounts.Limits{}))
			for b.Loop() {
				must(service.Authenticate(b.Context(), token))
			}
		})
	}
}
