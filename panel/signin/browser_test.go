package signin_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"testing"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/internal/browsertest"
	"github.com/lectern/lectern/internal/oauthtest"
	"github.com/lectern/lectern/internal/sitetest"
)

func TestFromSetupToAnApprovedAgentInABrowser(t *testing.T) {
	site := sitetest.SQLite(t)
	b := browsertest.New(t, site.URL)
	secret, _, err := site.Accounts.SetupSecret(t.Context())
	sitetest.Must(t, err)
	b.Go("/setup?token=" + secret)
	b.Inspect("setup")
	b.Fill("[name=name]", "Head teacher")
	b.Fill("[name=email]", "head@example.com")
	b.Fill("[name=password]", sitetest.Password)
	b.Follow("Create administrator")
	b.Follow("Sign out")
	for _, title := range []string{"Chemistry", "Reading the weather"} {
		site.Person(accounts.Instructor).Agent().Draft(title, "Welcome", "Hello.")
	}

	// The app is on another origin, and passes the browser on to a third, as VS Code does.
	editor := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		fmt.Fprintf(w, "<!doctype html><p id=code>%s</p>", url.QueryEscape(r.FormValue("code")))
	}))
	defer editor.Close()
	app := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		http.Redirect(w, r, editor.URL+r.RequestURI, http.StatusFound)
	}))
	defer app.Close()
	client := register(t, site, "Claude Code (lectern)", app.URL+"/callback")
	b.Go(client.AuthorizePath(nil))
	b.Inspect("login")
	b.Fill("[name=email]", "head@example.com")
	b.Fill("[name=password]", sitetest.Password)
	b.Follow("Sign in")
	b.Inspect("consent")

	b.WithoutScript()
	b.Go(client.AuthorizePath(nil))
	b.Click("[name=course]")
	b.Keys("\r") // approves nothing
	b.Click("[name=read_only]")
	b.Follow("Approve")
	actor, err := site.Accounts.Authenticate(t.Context(), oauthtest.Issued(client.Exchange(b.Text("#code"))).Access)
	if err != nil || !actor.Connection.ReadOnly || !actor.Connection.Limited || actor.Person.Name != "Head teacher" {
		t.Fatalf("connected as %+v (%v)", actor, err)
	}
	b.Go("/panel/settings/api-clients")
	b.Follow("Revoke Claude Code (lectern)")
	b.WaitText("Access was withdrawn")
}
