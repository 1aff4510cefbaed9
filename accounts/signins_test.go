package accounts_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/internal/fault"
)

func TestSignInRevealsNoAddress(t *testing.T) {
	each(t, func(t *testing.T, in *installation) {
		ctx := t.Context()
		in.add("editor", accounts.Editor, "caf\u00e9 au lait")
		in.add("invited", accounts.Editor, "")
		check(in.Disable(ctx, operator, in.add("disabled", accounts.Editor, password).Person.ID))
		cookie := must(in.SignIn(ctx, " EDITOR@example.com", "cafe\u0301 au lait", laptop))
		if actor := must(in.replica.SignedIn(ctx, cookie)); actor.Person.Name != "editor" || !actor.SignedIn() {
			t.Errorf("signed in as %+v", actor)
		}
		_, wrong := in.SignIn(ctx, "editor@example.com", password, laptop)
		wantFault(t, "a wrong password", fault.Unauthorized, wrong)
		for email, typed := range map[string]string{
			"unknown@example.com": password, "disabled@example.com": password, "invited@example.com": "", "\x00\xff": "\x00",
			"editor@example.com": strings.Repeat("x", 1<<20),
		} {
			if _, err := in.SignIn(ctx, email, typed, laptop); err == nil || err.Error() != wrong.Error() {
				t.Errorf("%q: %v", email, err)
			}
		}
		in.wait(accounts.SignInLifetime)
		wantFault(t, "an old cookie", fault.Unauthorized, errorOf(in.SignedIn(ctx, cookie)))
	})
}

func TestGuessesAreThrottledAcrossReplicas(t *testing.T) {
	each(t, func(t *testing.T, in *installation) {
		ctx := t.Context()
		in.add("editor", accounts.Editor, password)
		must(in.SignIn(ctx, "editor@example.com", password, accounts.Browser{Address: "2001:db8::1"})) // a right one is not counted
		for _, email := range []string{"editor@example.com", "unknown@example.com"} {
			var burst []func() error
			for _, replica := range slices.Repeat([]*accounts.Service{in.Service, in.replica}, 7) {
				burst = append(burst, func() error {
					_, err := replica.SignIn(ctx, email, "a wrong guess", accounts.Browser{Address: "2001:db8::2"})
					if fault.Is(err, fault.Unauthorized) {
						return nil
					}
					return err
				})
			}
			if tried := together(t, burst...); tried != 10 {
				t.Errorf("%d guesses at %s were tried", tried, email)
			}
		}
		sameNetwork := accounts.Browser{Address: "2001:db8::3"}
		wantFault(t, "the right password", fault.RateLimited, errorOf(in.SignIn(ctx, "Editor@example.com", password, sameNetwork)))
		must(in.SignIn(ctx, "editor@example.com", password, laptop))
		in.wait(15 * time.Minute)
		must(in.SignIn(ctx, "editor@example.com", password, sameNetwork))
	})
}

func TestChangingAPasswordEndsOtherSignIns(t *testing.T) {
	each(t, func(t *testing.T, in *installation) {
		ctx, here, stranger := t.Context(), in.add("student", accounts.Student, password), in.add("stranger", accounts.Admin, "")
		elsewhere := must(in.StartSignIn(ctx, here.Person.ID, laptop))
		check(in.SignOut(ctx, stranger, here.SignInID))
		wantFault(t, "a wrong current password", fault.Invalid, in.ChangePassword(ctx, here, "not it", "a newer password", laptop))
		must(in.SignedIn(ctx, elsewhere))
		check(in.ChangePassword(ctx, here, password, "a newer password", laptop))
		if left := must(in.SignIns(ctx, here)); len(left) != 1 || left[0].ID != here.SignInID {
			t.Errorf("still signed in: %+v", left)
		}
		wantFault(t, "the old password", fault.Unauthorized, errorOf(in.SignIn(ctx, here.Person.Email, password, laptop)))
		must(in.SignIn(ctx, here.Person.Email, "a newer password", laptop))
	})
}
