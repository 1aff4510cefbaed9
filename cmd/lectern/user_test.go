package main

import (
	"bytes"
	"net/url"
	"strings"
	"testing"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/internal/sitetest"
)

// operator runs commands on a running site's database. A line's words are split at spaces.
type operator struct {
	t    *testing.T
	site *sitetest.Site
}

func (o operator) try(input, line string) (string, error) {
	storage := "--data=" + strings.TrimSuffix(o.site.Database, "lectern.db")
	if o.site.DB.IsPostgres() {
		storage = "--database-url=" + o.site.Database
	}
	var output bytes.Buffer
	root := rootCommand()
	root.SetArgs(append(strings.Split(line, " "), storage, "--url="+o.site.URL))
	root.SetIn(strings.NewReader(input))
	root.SetOut(&output)
	err := root.ExecuteContext(o.t.Context())
	return strings.TrimSuffix(output.String(), "\n"), err
}

func (o operator) run(input, line string) string {
	o.t.Helper()
	output, err := o.try(input, line)
	sitetest.Must(o.t, err)
	return output
}

func (o operator) fails(line, want string) {
	o.t.Helper()
	if output, err := o.try("", line); err == nil || output != "" || !strings.Contains(err.Error(), want) {
		o.t.Errorf("%s printed %q and gave %v, want %q", line, output, err, want)
	}
}

func TestUserCommands(t *testing.T) {
	sitetest.Each(t, func(t *testing.T, site *sitetest.Site) {
		o := operator{t, site}
		signIn := func(password string) sitetest.Response {
			return site.Visitor().Post("/login", url.Values{"email": {"head@example.com"}, "password": {password}})
		}
		o.run("\uFEFFthe first password\r\n", "user add Head@example.com --name Head --role Admin --password-stdin")
		signIn("the first password").Want(303)
		o.run("the second password", "user password HEAD@example.com --password-stdin")
		signIn("the first password").Want(401)
		signIn("the second password").Want(303)
		for _, line := range []string{"user add new@example.com --name New --role student", "user password new@example.com"} {
			site.Visitor().Get(strings.TrimPrefix(o.run("", line), site.URL)).Want(200, "new@example.com")
		}

		leaver := site.Person(accounts.Instructor)
		leaver.Agent().Draft("Chemistry", "Atoms", "Small.")
		o.run("", "user role new@example.com instructor")
		if got := o.run("", "user hand-over "+leaver.Email+" new@example.com"); got != "Courses handed over: 1" {
			t.Error(got)
		}
		for _, line := range []string{"delete " + leaver.Email, "role new@example.com --role editor", "disable new@example.com"} {
			o.run("", "user "+line)
		}
		if got := strings.Join(strings.Fields(o.run("", "user list")), " "); got !=
			"EMAIL ROLE STATE NAME head@example.com admin active Head new@example.com editor disabled New" {
			t.Error(got)
		}
		o.fails("user password new@example.com", "disabled")
		o.run("", "user enable new@example.com")
		o.run("", "user password new@example.com")

		o.fails("user delete head@example.com", "last administrator")
		o.fails("user add head@example.com --name Twin --role student", "already has an account")
		o.fails("user add x@example.com --name X --role admin --password-stdin", "needs a password")
		o.fails("user role new@example.com king", "Choose admin")
		o.fails("user disable nobody@example.com", "lectern user list")
		o.fails("user disable", "lectern user disable EMAIL")
		o.fails("user disabel new@example.com", "no command")
	})
}
