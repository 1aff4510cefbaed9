package settings_test

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"html"
	"log/slog"
	"net/url"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/internal/database"
	"github.com/lectern/lectern/internal/oauthtest"
	"github.com/lectern/lectern/internal/sitetest"
)

func download(t *testing.T, person *sitetest.Person, query string) [][]string {
	t.Helper()
	rows, err := csv.NewReader(strings.NewReader(person.Get(auditPath+".csv?"+query).Want(200, "\uFEFFtime,person").Body)).ReadAll()
	sitetest.Must(t, err)
	return rows[1:]
}

func TestTheTrailIsFilteredAndPrivate(t *testing.T) {
	sitetest.Each(t, func(t *testing.T, site *sitetest.Site) {
		admin, one, two := site.Person(accounts.Admin), site.Person(accounts.Instructor), site.Person(accounts.Editor)
		agent := one.Agent()
		agent.Draft("Chemistry", "Atoms", "Small.")
		site.Advance(72 * time.Hour)
		one.Publish("chemistry")
		sitetest.Must(t, site.Accounts.Revoke(t.Context(), admin.Actor, agent.Actor.Connection.ID))
		today, chemistry := site.Now().UTC().Format(time.DateOnly), one.CourseID("chemistry")
		const drafting = "lesson.create section.create course.create"
		for query, want := range map[string]string{
			"person=" + one.ID:                        "release.publish " + drafting + " connection.create signin.start",
			"connection=" + agent.Actor.Connection.ID: "connection.revoke " + drafting + " connection.create",
			"course=" + chemistry:                     "release.publish " + drafting,
			"from=" + today + "&to=" + today:          "connection.revoke release.publish",
			"to=2001-01-01":                           "",
		} {
			var actions []string
			for _, row := range download(t, admin, query) {
				actions = append(actions, row[5])
			}
			if got := strings.Join(actions, " "); got != want {
				t.Errorf("%s: got %s, want %s", query, got, want)
			}
			admin.Get(auditPath+"?"+query).Want(200, strings.Fields(want)...)
			if seen := download(t, two, query); len(seen) > 0 {
				t.Errorf("%s: an editor sees %v", query, seen)
			}
		}
		one.Get(auditPath).Want(200, one.Name, "Lesson created", "Published", "via MCP", "Test agent", "Chemistry").Lacks(two.Name, admin.Name)
		admin.Get(auditPath+"?from=yesterday").Want(422, "year-month-day")
	})
}

func TestALongTrailIsPagedAndDownloadsWhole(t *testing.T) {
	site := sitetest.SQLite(t)
	editor := site.Person(accounts.Editor)
	formulas := []string{"=1+1", "+1", "-1", "@SUM(A1)", " \t=1", "a;=1", "a\n=1", "＝1"}
	sitetest.Must(t, site.DB.Write(t.Context(), func(tx *database.Tx) (err error) {
		for i := 0; i < 4100 && err == nil; i++ {
			err = accounts.Record(t.Context(), tx, site.Accounts.Now(), editor.Actor,
				accounts.Event{Action: fmt.Sprintf("entry.%04d", i), Detail: formulas[i%len(formulas)]})
		}
		return err
	}))
	first := editor.Get(auditPath).Want(200, "entry.4099", "entry.4000").Lacks("entry.3999")
	older := html.UnescapeString(regexp.MustCompile(`href="([^"]+)">Older`).FindStringSubmatch(first.Body)[1])
	editor.Get(older).Want(200, "entry.3999", "entry.3900").Lacks("entry.4000")
	rows := download(t, editor, "")
	if len(rows) != 4101 {
		t.Fatalf("%d rows", len(rows))
	}
	var details []string
	for _, row := range slices.Backward(rows[4092:4100]) {
		details = append(details, row[8])
	}
	if want := []string{"'=1+1", "'+1", "'-1", "'@SUM(A1)", "' \t=1", "a;'=1", "a\n'=1", "'＝1"}; !slices.Equal(details, want) {
		t.Errorf("the cells are %q", details)
	}
}

func TestNoSecretIsStoredOrLogged(t *testing.T) {
	var logged bytes.Buffer
	defer slog.SetDefault(slog.Default())
	slog.SetDefault(slog.New(slog.NewTextHandler(&logged, &slog.HandlerOptions{Level: slog.LevelDebug})))
	site := sitetest.SQLite(t)
	setup, _, err := site.Accounts.SetupSecret(t.Context())
	sitetest.Must(t, err)
	admin := site.Person(accounts.Admin)
	client := oauthtest.Register(t, site, sitetest.Args{"redirect_uris": []string{"http://localhost/"}, "token_endpoint_auth_method": "client_secret_basic"})
	tokens, misplaced := client.Connect(admin, nil), "a-password-typed-as-the-address"
	link := passwordLink.FindString(admin.Post(peoplePath+"/"+site.Person(accounts.Student).WithPassword().ID+"/link", nil).Body)
	site.Visitor().Post("/login", url.Values{"email": {misplaced}}).Want(401)
	site.Visitor().Get(link).Want(200)
	site.Visitor().Get("/setup?token=" + setup).Want(404)
	secrets := []string{setup, admin.Cookie.Value, admin.Agent().Token, client.Secret, client.Code(admin, nil), tokens.Access, tokens.Refresh,
		strings.TrimPrefix(link, "/password?token="), sitetest.Password, misplaced}

	kept := admin.Get(auditPath + ".csv").Body
	site.Server.Close() // so that every request has been logged
	kept += logged.String()
	for _, suffix := range []string{"", "-wal"} {
		stored, err := os.ReadFile(site.Database + suffix)
		sitetest.Must(t, err)
		kept += string(stored)
	}
	if !strings.Contains(kept, accounts.Hash(tokens.Refresh)) || !strings.Contains(kept, "$argon2id$") || !strings.Contains(logged.String(), "/oauth/token") {
		t.Fatal("the files and the log do not hold what was written")
	}
	for i, secret := range secrets {
		if strings.Contains(kept, secret) {
			t.Errorf("secret %d was kept", i)
		}
	}
}
