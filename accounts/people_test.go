package accounts_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/internal/fault"
)

func TestAddingAPersonChecksEveryField(t *testing.T) {
	each(t, func(t *testing.T, in *installation) {
		add := func(p accounts.NewPerson) (accounts.Person, error) { return in.AddPerson(t.Context(), operator, p) }
		_, err := add(accounts.NewPerson{Email: "nobody", Name: " \x00", Role: "king", Password: "short"})
		if shown := fault.As(err); shown == nil || len(shown.Problems) != 4 {
			t.Errorf("want four problems, got %v", err)
		}
		person := must(add(accounts.NewPerson{Email: " Écrivain@Example.COM ", Name: "An\n\u202Eeditor", Role: accounts.Editor}))
		if person.Email != "écrivain@example.com" || person.Name != "An editor" {
			t.Errorf("stored as %+v", person)
		}
		wantFault(t, "the address in another case", fault.AlreadyExists,
			errorOf(add(accounts.NewPerson{Email: "ÉCRIVAIN@example.com", Name: "Twin", Role: accounts.Student})))
		wantFault(t, "a long name", fault.Invalid,
			errorOf(add(accounts.NewPerson{Email: "a@example.com", Name: strings.Repeat("n", 100) + " x", Role: accounts.Student})))
	})
}

func TestOnlyAnAdministratorInPersonManagesPeople(t *testing.T) {
	each(t, func(t *testing.T, in *installation) {
		ctx, admin, former := t.Context(), in.add("admin", accounts.Admin, ""), in.add("former", accounts.Admin, "")
		id := in.add("student", accounts.Student, "").Person.ID
		check(in.SetRole(ctx, admin, former.Person.ID, accounts.Editor))
		for who, by := range map[string]accounts.Actor{
			"nobody":                   {},
			"an editor":                in.add("editor", accounts.Editor, ""),
			"an administrator's token": must(in.Authenticate(ctx, in.token(admin, accounts.Limits{}))),
			"one demoted mid-request":  former,
		} {
			newcomer := accounts.NewPerson{Email: "new@example.com", Name: "New", Role: accounts.Admin}
			for _, err := range []error{
				errorOf(in.AddPerson(ctx, by, newcomer)), errorOf(in.Invite(ctx, by, []accounts.NewPerson{newcomer})),
				in.SetRole(ctx, by, id, accounts.Admin), in.Disable(ctx, by, id), in.Enable(ctx, by, id), in.Delete(ctx, by, id),
				in.SetPassword(ctx, by, id, password), errorOf(in.PasswordLink(ctx, by, id)),
			} {
				wantFault(t, who, fault.Forbidden, err)
			}
		}
	})
}

func TestTheLastAdministratorStays(t *testing.T) {
	each(t, func(t *testing.T, in *installation) {
		ctx, last := t.Context(), in.add("first", accounts.Admin, "").Person.ID
		for _, err := range []error{in.SetRole(ctx, operator, last, accounts.Editor), in.Disable(ctx, operator, last), in.Delete(ctx, operator, last)} {
			wantFault(t, "removing the only one", fault.Conflict, err)
		}
		for round := range 15 {
			other := in.add(fmt.Sprint("admin", round), accounts.Admin, "").Person.ID
			if removed := together(t,
				func() error { return in.Disable(ctx, operator, last) },
				func() error { return in.replica.SetRole(ctx, operator, other, accounts.Editor) },
			); removed != 1 {
				t.Fatalf("two replicas at once removed %d of two administrators", removed)
			}
			last = must(in.LocalActor(ctx, "", accounts.Stdio, "stdio")).Person.ID
		}
	})
}

func TestDeletingErasesDetailsAndFreesTheAddress(t *testing.T) {
	each(t, func(t *testing.T, in *installation) {
		ctx, leaver := t.Context(), in.add("leaver", accounts.Instructor, password)
		token, link := in.token(leaver, accounts.Limits{}), must(in.PasswordLink(ctx, operator, leaver.Person.ID))
		check(in.Delete(ctx, operator, leaver.Person.ID))
		wantFault(t, "their token", fault.Unauthorized, errorOf(in.replica.Authenticate(ctx, token)))
		wantFault(t, "their link", fault.NotFound, errorOf(in.LinkOwner(ctx, link)))
		wantFault(t, "enabling them", fault.NotFound, in.Enable(ctx, operator, leaver.Person.ID))
		var row string
		check(in.db.Get(ctx, &row, `SELECT email || name || password_hash FROM people`))
		left := row + fmt.Sprint(must(in.AuditTrail(ctx, operator, accounts.AuditFilter{}, 100)), must(in.Connections(ctx, operator)))
		if strings.Contains(left, "leaver") || strings.Contains(left, laptop.Address) || strings.Contains(left, "argon") ||
			!strings.Contains(left, "Deleted person") {
			t.Errorf("what is left: %s", left)
		}
		in.add("leaver", accounts.Student, "")
	})
}

func TestOnlyOneSetupLinkEverWorks(t *testing.T) {
	each(t, func(t *testing.T, in *installation) {
		ctx := t.Context()
		if _, err := in.LocalActor(ctx, "", accounts.Stdio, "stdio"); err == nil || !strings.Contains(err.Error(), "lectern user add") {
			t.Errorf("with no administrator: %v", err)
		}
		student := in.add("student", accounts.Student, "")
		wantFault(t, "an invitation as a set-up link", fault.NotFound, in.CheckSetup(ctx, must(in.PasswordLink(ctx, operator, student.Person.ID))))
		var steps []func() error
		for i, replica := range []*accounts.Service{in.Service, in.replica} {
			secret, needed, err := replica.SetupSecret(ctx)
			if !needed || err != nil {
				t.Fatal(needed, err)
			}
			wantFault(t, "a set-up link as an invitation", fault.NotFound, errorOf(in.LinkOwner(ctx, secret)))
			steps = append(steps, func() error {
				return errorOf(replica.SetUp(ctx, secret, accounts.NewPerson{Email: fmt.Sprint(i, "@example.com"), Name: "Admin", Password: password}))
			})
		}
		if made := together(t, steps...); made != 1 {
			t.Errorf("%d first administrators", made)
		}
		if secret, needed, err := in.SetupSecret(ctx); needed || secret != "" || err != nil {
			t.Errorf("afterwards: %q, %v, %v", secret, needed, err)
		}
	})
}

func TestAPasswordLinkWorksOnceWithinAWeek(t *testing.T) {
	each(t, func(t *testing.T, in *installation) {
		ctx, id := t.Context(), in.add("editor", accounts.Editor, "").Person.ID
		replaced, link := must(in.PasswordLink(ctx, operator, id)), must(in.PasswordLink(ctx, operator, id))
		wantFault(t, "a replaced link", fault.NotFound, errorOf(in.UseLink(ctx, replaced, "Editor", password)))
		wantFault(t, "a short password", fault.Invalid, errorOf(in.UseLink(ctx, link, "Editor", "short")))
		cookie := must(in.StartSignIn(ctx, id, laptop))
		if used := together(t,
			func() error { return errorOf(in.UseLink(ctx, link, "Editor", password)) },
			func() error { return errorOf(in.replica.UseLink(ctx, link, "Editor", password)) },
		); used != 1 {
			t.Errorf("the link worked %d times", used)
		}
		wantFault(t, "an earlier sign-in", fault.Unauthorized, errorOf(in.SignedIn(ctx, cookie)))
		must(in.SignIn(ctx, "editor@example.com", password, laptop))
		late := must(in.PasswordLink(ctx, operator, id))
		in.wait(7 * 24 * time.Hour)
		wantFault(t, "an old link", fault.NotFound, errorOf(in.UseLink(ctx, late, "Editor", password)))
	})
}

func TestReplicasShareAKey(t *testing.T) {
	each(t, func(t *testing.T, in *installation) {
		var one, two []byte
		together(t,
			func() (err error) { one, err = in.Secret(t.Context(), "quiz"); return err },
			func() (err error) { two, err = in.replica.Secret(t.Context(), "quiz"); return err })
		if len(one) != 32 || !bytes.Equal(one, two) || bytes.Equal(one, must(in.Secret(t.Context(), "other"))) {
			t.Errorf("the keys are %x and %x", one, two)
		}
	})
}
