package signin_test

import (
	"net/url"
	"strings"
	"testing"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/internal/oauthtest"
	"github.com/lectern/lectern/internal/sitetest"
)

func register(t *testing.T, site *sitetest.Site, name, redirect string) *oauthtest.Client {
	return oauthtest.Register(t, site, sitetest.Args{"client_name": name, "redirect_uris": []string{redirect}})
}

func TestConsentSaysWhatIsAtStakeAndNeedsAClick(t *testing.T) {
	sitetest.Each(t, func(t *testing.T, site *sitetest.Site) {
		editor, student := site.Person(accounts.Editor), site.Person(accounts.Student)
		request := register(t, site, "<i>Official</i>", "https://agent.example.com/back").AuthorizePath(url.Values{"state": {"s"}})
		page := editor.Get(request).Want(200, "&lt;i&gt;Official", "chose that name itself", "agent.example.com", editor.Email, "cannot publish")
		if policy := page.Header.Get("Content-Security-Policy"); strings.Contains(policy, "form-action") || !strings.Contains(policy, "frame-ancestors 'none'") {
			t.Errorf("the policy is %s", policy)
		}
		approval := url.Values{"decision": {"approve"}, "person": {editor.ID}}
		editor.Get(request + "&" + approval.Encode()).Want(200)
		editor.Post(request, approval, "Sec-Fetch-Site", "cross-site").Want(403)
		editor.Post(request, approval, "Origin", "https://agent.example.com").Want(403)
		student.Get(request).Want(403)
		student.Post(request, url.Values{"decision": {"approve"}, "person": {student.ID}}).Want(403)
		site.Person(accounts.Admin).Press(page, "Approve", nil).Want(409, "now signed in as")
		denied := oauthtest.SentTo(t, editor.Press(page, "Deny", nil)).Query()
		if denied.Get("error") != "access_denied" || denied.Get("state") != "s" || denied.Get("iss") != site.URL || denied.Has("code") {
			t.Errorf("denying answered %v", denied)
		}
		site.Person(accounts.Admin).Get("/panel/settings/api-clients").Want(200, "No agent is connected")

		oauthtest.Approve(t, editor.Client, request, nil)
		editor.Get(request).Want(200, "Approve") // and it asks again next time
	})
}

func TestConsentCanBeNarrow(t *testing.T) {
	sitetest.Each(t, func(t *testing.T, site *sitetest.Site) {
		instructor, stranger, client := site.Person(accounts.Instructor), site.Person(accounts.Instructor), register(t, site, "Helper", "http://localhost/")
		instructor.Agent().Draft("Chemistry", "Atoms", "See [the answers](/learn/exams/answers).")
		instructor.Agent().Draft("Exams", "Answers", "Confidential.")
		stranger.Agent().Draft("Poetry", "Sonnets", "Fourteen lines.")
		chemistry := instructor.CourseID("chemistry")
		page := instructor.Get(client.AuthorizePath(nil)).Want(200, "Chemistry", "Exams").Lacks("Poetry")
		instructor.Press(page, "Approve", url.Values{"course": {stranger.CourseID("poetry")}}).Want(422, "no longer yours")
		instructor.Press(page, "Approve", url.Values{"ends": {"soon"}}).Want(422, "year-month-day")
		instructor.Press(page, "Approve", url.Values{"ends": {"2001-01-01"}, "course": {chemistry}, "read_only": {"on"}}).
			Want(422, "has not passed", chemistry+`" checked`, `"read_only" checked`)

		reader := sitetest.NewAgent(t, site.URL, client.Connect(instructor, url.Values{"read_only": {"on"}}).Access)
		if tools := strings.Count(reader.RPC("tools/list", nil).Body, `"inputSchema"`); tools != 3 {
			t.Errorf("a read-only agent sees %d tools", tools)
		}
		if result, err := reader.Try("append_lesson_markdown", sitetest.Args{"lesson": "exams/answers", "markdown": "More."}); err == nil && !result.IsError {
			t.Error("a read-only agent wrote")
		}

		limited := sitetest.NewAgent(t, site.URL, client.Connect(instructor, url.Values{"course": {chemistry}}).Access)
		limited.Edit("chemistry/atoms", "See", "Read")
		if result, _ := limited.Try("create_course", sitetest.Args{"title": "Exams"}); !result.IsError || strings.Contains(result.Text, "exams") {
			t.Errorf("creating a course: %s", result.Text)
		}
		for _, query := range []string{"", "Confidential", "Exams"} {
			if text := limited.Call("list_courses", sitetest.Args{"query": query}).Text; strings.Contains(text, "Answers") || strings.Contains(text, "Confidential.") {
				t.Errorf("searching for %q: %s", query, text)
			}
		}
		outline := func() string { return limited.Call("get_course_outline", sitetest.Args{"course": "chemistry"}).Text }
		linkingToHidden := outline()
		limited.Edit("chemistry/atoms", "exams", "tests")
		if strings.Count(outline(), "/answers") != strings.Count(linkingToHidden, "/answers") {
			t.Errorf("link checks tell a hidden course from an absent one:\n%s\n%s", linkingToHidden, outline())
		}
		hidden := limited.Refused("get_lesson", sitetest.Args{"lesson": "exams/answers"}, "not_found")
		if absent := limited.Refused("get_lesson", sitetest.Args{"lesson": "tests/answers"}, "not_found"); strings.ReplaceAll(absent, "tests", "exams") != hidden {
			t.Errorf("a hidden course gives %q and an absent one %q", hidden, absent)
		}
		instructor.Get("/panel/settings/api-clients").Want(200, "Only <bdi>Chemistry", `"badge">Read-only`)
	})
}
