package signin_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/internal/sitetest"
)

// arrive checks that a form signed its sender in and led to want, and gives the browser the cookie.
func arrive(t *testing.T, browser *sitetest.Client, answer sitetest.Response, want string) {
	t.Helper()
	cookie, err := http.ParseSetCookie(answer.Want(303).Header.Get("Set-Cookie"))
	sitetest.Must(t, err)
	if to := answer.Header.Get("Location"); to != want || !cookie.HttpOnly || cookie.SameSite != http.SameSiteLaxMode {
		t.Fatalf("went to %s with %v", to, cookie)
	}
	browser.Header.Set("Cookie", cookie.Name+"="+cookie.Value)
}

func TestSigningInAndOut(t *testing.T) {
	sitetest.Each(t, func(t *testing.T, site *sitetest.Site) {
		for role, home := range map[accounts.Role]string{accounts.Instructor: "/panel", accounts.Student: "/learn"} {
			email, browser := site.Person(role).WithPassword().Email, site.Visitor()
			right := url.Values{"email": {strings.ToUpper(email)}, "password": {sitetest.Password}}
			browser.Post("/login", right, "Sec-Fetch-Site", "cross-site").Want(403)
			again := browser.Press(browser.Get("/login?next=/panel"), "Sign in", url.Values{"email": {email}, "password": {"a wrong one"}})
			again.Want(401, "do not match", email).Lacks("a wrong one")
			arrive(t, browser, browser.Press(again, "Sign in", right), home)
			browser.Get("/panel/settings/account").Want(200, email)
			browser.Post("/logout", nil).Want(303)
			browser.Get("/panel/settings/account").Want(303) // though it kept the cookie
		}
	})
}

func TestNextNeverLeavesTheSite(t *testing.T) {
	editor := sitetest.SQLite(t).Person(accounts.Editor)
	for next, want := range map[string]string{
		"/learn/chemistry?q=a": "/learn/chemistry?q=a", "https://example.org/": "/panel", "//example.org": "/panel", `/\example.org`: "/panel",
		"/\t/example.org": "/panel", `/./\example.org`: "/panel", "/.//example.org": "/example.org", "javascript:void(0)": "/panel", "*": "/panel",
	} {
		if to := editor.Get("/login?next=" + url.QueryEscape(next)).Want(303).Header.Get("Location"); to != want {
			t.Errorf("%q led to %s", next, to)
		}
	}
}

func TestTheEleventhGuessIsRefused(t *testing.T) {
	visitor := sitetest.SQLite(t).Visitor()
	guess := url.Values{"email": {"nobody@example.com"}, "password": {"a guess"}}
	for range 10 {
		visitor.Post("/login", guess).Want(401)
	}
	visitor.Post("/login", guess, "X-Forwarded-For", "192.0.2.7").Want(429, "Try again in 15 min")
	visitor.Post("/login", url.Values{"password": {strings.Repeat("x", 1<<15)}}).Want(413)
}

func TestTheSetupLinkMakesOneAdministrator(t *testing.T) {
	sitetest.Each(t, func(t *testing.T, site *sitetest.Site) {
		secret, _, err := site.Accounts.SetupSecret(t.Context())
		sitetest.Must(t, err)
		browser, typed := site.Visitor(), url.Values{"name": {"Head teacher"}, "email": {"head@example.com"}, "password": {sitetest.Password}}
		browser.Get("/setup").Want(404)
		browser.Post("/setup", typed).Want(404)
		page := browser.Press(browser.Get("/setup?token="+secret), "Create administrator",
			url.Values{"name": {"Head teacher"}, "email": {"head@example.com"}, "password": {""}}).Want(422, "8 to 256", "Head teacher")
		arrive(t, browser, browser.Press(page, "Create administrator", typed), "/panel")
		browser.Get("/panel/settings/people").Want(200, "head@example.com", "Administrator")
		typed.Set("email", "second@example.com")
		site.Visitor().Press(page, "Create administrator", typed).Want(404, "no longer works")
	})
}
