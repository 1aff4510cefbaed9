package site_test

import (
	"fmt"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/internal/oauthtest"
	"github.com/lectern/lectern/internal/sitetest"
)

type args = sitetest.Args

// draftWords are only in the draft, so they must reach nobody outside the course's staff.
const draftWords = "Unreviewed"

// world is a site with one of every kind of caller.
type world struct {
	*sitetest.Site
	t       *testing.T
	people  map[string]*sitetest.Person
	callers map[string]*sitetest.Client
	client  *oauthtest.Client
	made    int
}

func newWorld(t *testing.T, site *sitetest.Site) *world {
	w := &world{Site: site, t: t, callers: map[string]*sitetest.Client{"nobody": site.Visitor()}, people: map[string]*sitetest.Person{
		"student": site.Person(accounts.Student), "stranger": site.Person(accounts.Instructor), "owner": site.Person(accounts.Instructor),
		"editor": site.Person(accounts.Editor), "admin": site.Person(accounts.Admin),
	}}
	owner := w.people["owner"]
	w.client = oauthtest.Register(t, site, args{"client_name": "Agent", "redirect_uris": []string{"http://127.0.0.1/back"}})
	w.callers["oauth"] = sitetest.NewAgent(t, site.URL, w.client.Connect(owner, nil).Access).Client
	owner.Agent().Draft("Elsewhere", "Other", "")
	revoked := owner.Agent()
	sitetest.Must(t, site.Accounts.Revoke(t.Context(), owner.Actor, revoked.Actor.Connection.ID))
	for name, agent := range map[string]*sitetest.Agent{
		"token": owner.Agent(), "read-only": owner.Agent(accounts.Limits{ReadOnly: true}), "revoked": revoked,
		"limited":        owner.Agent(accounts.Limits{Limited: true, CourseIDs: []string{owner.CourseID("elsewhere")}}),
		"stranger-token": w.people["stranger"].Agent(), "admin-token": w.people["admin"].Agent(),
	} {
		w.callers[name] = agent.Client
	}
	for name, person := range w.people {
		w.callers[name] = person.Client
	}
	return w
}

func (w *world) newSignIn(person *sitetest.Person) string {
	secret, err := w.Accounts.StartSignIn(w.t.Context(), person.ID, accounts.Browser{})
	sitetest.Must(w.t, err)
	return secret
}

// target makes everything that a route names, anew, and returns its path and the course's address.
func (w *world) target(route string) (path, course string) {
	w.made++
	owner, course := w.people["owner"], fmt.Sprint("course-", w.made)
	agent, panel := owner.Agent(), "/panel/courses/"+course
	lesson := agent.Draft(course, "Atoms", "Text.")
	var media struct{ ID string }
	owner.Do("POST", panel+"/media?name=notes.txt", strings.NewReader("Notes."), "Accept", "application/json").Decode(&media)
	agent.Call("append_lesson_markdown", args{"lesson": lesson, "markdown": "::media[Notes]{id=" + media.ID + "}"})
	agent.Call("set_lesson_quiz", args{"lesson": lesson, "questions": sitetest.EveryQuestionType()[:1]})
	owner.Publish(course)
	agent.Call("append_lesson_markdown", args{"lesson": lesson, "markdown": draftWords})

	values := map[string]string{":course": course, ":lesson": "atoms", ":section": "basics", ":number": "1", ":media": media.ID, ":id": media.ID, "*path": "courses"}
	switch has := func(part string) bool { return strings.Contains(route, part) }; {
	case has("connection"):
		values[":connection"], values[":id"] = agent.Actor.Connection.ID, agent.Actor.Connection.ID
	case has(":person"):
		values[":person"] = w.Person(accounts.Instructor).ID
		owner.Post(panel+"/settings/instructors", url.Values{"person": {values[":person"]}}).Want(303)
	case has(":signin"):
		other, err := w.Accounts.SignedIn(w.t.Context(), w.newSignIn(owner))
		sitetest.Must(w.t, err)
		values[":signin"] = other.SignInID
	case has(":thread"):
		var listed struct{ Threads []struct{ ID string } }
		owner.PostJSON(panel+"/lessons/atoms/comments", args{"text": "Why?"}).Want(200).Decode(&listed)
		values[":thread"] = listed.Threads[0].ID
	case has(":file"):
		values[":file"] = regexp.MustCompile(`/assets/([^"]+)`).FindStringSubmatch(w.Visitor().Get("/login").Body)[1]
	case has("/panel/trash/"):
		owner.Post(panel+"/trash", nil).Want(303)
	case has(":section/restore"), has(":section/purge"):
		owner.Post(panel+"/outline/sections/basics/trash", nil).Want(303)
	case has(":lesson/restore"), has(":lesson/purge"):
		owner.Post(panel+"/outline/lessons/atoms/trash", nil).Want(303)
	case has("/review/:lesson/"):
		route += "?from=3&to=4"
	case has("/oauth/authorize"):
		return w.client.AuthorizePath(nil), course
	}
	return regexp.MustCompile(`[:*]\w+`).ReplaceAllStringFunc(route, func(name string) string { return values[name] }), course
}

// writes counts everything that has changed anything.
func (w *world) writes() (count int) {
	sitetest.Must(w.t, w.DB.Get(w.t.Context(), &count, `
		SELECT (SELECT sum(version) FROM courses) + (SELECT count(*) FROM audit_entries WHERE action NOT LIKE 'signin.%')`))
	return count
}
