package settings_test

import (
	"net/url"
	"testing"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/internal/browsertest"
	"github.com/lectern/lectern/internal/oauthtest"
	"github.com/lectern/lectern/internal/sitetest"
)

func TestEveryPageInABrowser(t *testing.T) {
	site := sitetest.SQLite(t)
	b := browsertest.New(t, site.URL)
	admin, instructor := site.Person(accounts.Admin).WithPassword(), site.Person(accounts.Instructor)
	b.SignIn(admin.Email, sitetest.Password)
	b.Go(clientsPath)
	b.Press("Cursor")
	b.Inspect("clients-empty")

	instructor.Agent().Draft("Chemistry", "Atoms", "Small.")
	oauthtest.Register(t, site, sitetest.Args{"client_name": "Claude", "redirect_uris": []string{"https://claude.ai/api/mcp/auth_callback"}}).
		Connect(instructor, url.Values{"read_only": {"on"}, "course": {instructor.CourseID("chemistry")}, "ends": {"2999-06-30"}})
	b.Fill("[name=name]", "Nightly check")
	b.Follow("Create token")
	b.Inspect("token")
	b.Follow("Done")
	b.Follow("Revoke Nightly check")
	b.Inspect("clients")

	b.Follow("People")
	b.Follow("Invite people")
	b.Fill("[name=people]", "New colleague <new@example.com>\nother@example.com\n"+admin.Email)
	b.Inspect("invite")
	b.Follow("Create invitation links")
	b.Inspect("links")
	invitation := b.Text(".link-row code")
	b.Follow("Done")
	b.Inspect("people")
	b.Follow(instructor.Name)
	b.Inspect("person")
	b.Follow("Activity")
	b.Inspect("audit")

	b.Go(invitation)
	b.Inspect("password")
	b.Fill("[name=password]", sitetest.Password)
	b.Follow("Save and sign in")
	b.Follow("Account")
	b.WaitText("new@example.com")
	b.Inspect("account")
}
