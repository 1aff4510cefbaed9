package settings_test

import (
	"net/url"
	"regexp"
	"testing"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/internal/sitetest"
)

const (
	clientsPath = "/panel/settings/api-clients"
	peoplePath  = "/panel/settings/people"
	auditPath   = "/panel/settings/audit"
	accountPath = "/panel/settings/account"
)

// press opens a page and submits one of its forms.
func press(t *testing.T, browser *sitetest.Client, path, button string, typed url.Values) sitetest.Response {
	t.Helper()
	return browser.Press(browser.Get(path).Want(200), button, typed)
}

func TestATokenIsShownOnceAndKeepsItsLimits(t *testing.T) {
	sitetest.Each(t, func(t *testing.T, site *sitetest.Site) {
		owner, colleague, admin := site.Person(accounts.Instructor), site.Person(accounts.Editor), site.Person(accounts.Admin)
		owner.Agent().Draft("Chemistry", "Atoms", "Small.")
		owner.Agent().Draft("Exams", "Answers", "Confidential.")
		typed := url.Values{"name": {" "}, "course": {owner.CourseID("chemistry")}, "ends": {"2999-12-31"}}
		press(t, owner.Client, clientsPath, "Create token", typed).Want(422, "Enter a name", "2999-12-31")
		typed.Set("name", "<Nightly>")
		token := regexp.MustCompile(`lectern_pat_\w{64}`).FindString(press(t, owner.Client, clientsPath, "Create token", typed).Want(200).Body)
		owner.Get(clientsPath).Want(200, "&lt;Nightly&gt;", "Never used", "31 Dec 2999", "Only <bdi>Chemistry").Lacks(token)

		agent := sitetest.NewAgent(t, site.URL, token)
		agent.Read("chemistry/atoms")
		agent.Refused("get_lesson", sitetest.Args{"lesson": "exams/answers"}, "not_found")
		actor, err := site.Accounts.Authenticate(t.Context(), token)
		sitetest.Must(t, err)
		id := actor.Connection.ID
		colleague.Get(clientsPath).Want(200).Lacks("Nightly")
		colleague.Post(clientsPath+"/"+id+"/revoke", nil).Want(404)
		admin.Get(clientsPath).Want(200, "Nightly", owner.Name, "audit?connection="+id, "/panel/connections/"+id+"/undo").Lacks("Never used")
		admin.Post(clientsPath+"/"+id+"/revoke", nil).Want(303)
		agent.RPC("ping", nil).Want(401)
		owner.Get(clientsPath).Lacks("Nightly")
		owner.Get(clientsPath+"?ended").Want(200, "Nightly", id+"/undo").Lacks(id + "/revoke")
	})
}

func TestSetupIsReadyToCopyWithTheSitesOwnURL(t *testing.T) {
	site := sitetest.SQLite(t)
	editor := site.Person(accounts.Editor)
	editor.Get(clientsPath, "Host", "other.example.com").Want(200,
		"claude mcp add --transport http --scope user lectern "+site.URL+"/mcp/authoring",
		"claude.ai", "ChatGPT", "Cursor", "VS Code", "docker", editor.Email, "needs a public https address").Lacks("other.example.com")
}
