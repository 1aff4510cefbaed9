package mcp_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/cmd/lectern/site"
	"github.com/lectern/lectern/internal/sitetest"
)

func TestOnlyALiveStaffTokenOpensTheEndpoint(t *testing.T) {
	eachDesk(t, func(t *testing.T, d desk) {
		ctx, people := t.Context(), d.site.Accounts
		holds(t, d.site.Visitor().RPC("tools/list", nil).Want(401).Header.Get("WWW-Authenticate"),
			`Bearer resource_metadata="`+d.site.URL+`/.well-known/oauth-protected-resource/mcp/authoring"`)
		d.teacher.RPC("tools/list", nil).Want(401)
		holds(t, d.RPC("tools/list", nil, "Authorization", "Bearer wrong").Want(401).Header.Get("WWW-Authenticate"), "invalid_token")
		d.RPC("tools/list", nil, "Authorization", "bearer "+d.Token).Want(200)

		sitetest.Must(t, people.SetRole(ctx, accounts.Operator, d.teacher.ID, accounts.Student))
		d.RPC("tools/list", nil).Want(403)
		sitetest.Must(t, people.SetRole(ctx, accounts.Operator, d.teacher.ID, accounts.Instructor))
		sitetest.Must(t, people.Disable(ctx, accounts.Operator, d.teacher.ID))
		d.RPC("tools/list", nil).Want(401)
	})
}

func reachingInto(course, lesson string) map[string]args {
	return map[string]args{
		"get_course_outline":     {"course": course},
		"get_lesson":             {"lesson": lesson},
		"create_section":         {"course": course, "title": "Mine"},
		"create_lesson":          {"course": course, "section": "basics", "title": "Mine"},
		"append_lesson_markdown": {"lesson": lesson, "markdown": "Mine."},
		"replace_lesson_content": {"lesson": lesson, "base_revision": 1, "title": "Mine"},
		"set_lesson_quiz":        {"lesson": lesson, "questions": []args{truth("Mine?")}},
	}
}

func TestOtherPeoplesCoursesLookLikeNoCourses(t *testing.T) {
	eachDesk(t, func(t *testing.T, d desk) {
		d.Draft("Secret", "Plans", "Confidential.")
		d.Call("create_section", args{"course": "secret", "title": "Vault"})
		stranger, editor := d.site.Person(accounts.Instructor), d.site.Person(accounts.Editor)
		stranger.Agent().Draft("Own", "Links", "[a](secret/plans)")
		limited := editor.Agent(accounts.Limits{Limited: true, CourseIDs: []string{editor.CourseID("own")}})
		for _, outsider := range []*sitetest.Agent{stranger.Agent(), limited} {
			absent := reachingInto("absent", "absent/plans")
			for tool, arguments := range reachingInto("secret", "secret/plans") {
				hidden := outsider.Refused(tool, arguments, "not_found")
				same(t, strings.ReplaceAll(hidden, "secret", "absent"), outsider.Refused(tool, absent[tool], "not_found"))
			}
			outsider.Refused("get_lesson", args{"lesson": "Plans"}, "not_found")
			outsider.Refused("replace_lesson_content", args{"lesson": "own/links", "base_revision": 1, "section": "secret/vault"}, "not_found")
			same(t, outsider.Call("list_courses", args{}).Strings("courses", "course"), []string{"own"})
			same(t, outsider.Call("list_courses", args{"query": "confidential"}).At("courses"), any([]any{}))
			same(t, outsider.Call("get_course_outline", args{"course": "own"}).Strings("checks", "code"), []string{"broken_link"})
		}
		limited.Refused("create_course", args{"title": "Secret"}, "not_found", "limited")
		same(t, editor.Agent().Call("get_course_outline", args{"course": "own"}).At("checks"), any([]any{}))
		same(t, d.Read("secret/plans").Int("revision"), 1)
	})
}

func TestAReadOnlyConnectionHasThreeTools(t *testing.T) {
	eachDesk(t, func(t *testing.T, d desk) {
		lesson := d.Draft("Shown", "Only", "Text.")
		reader := d.teacher.Agent(accounts.Limits{ReadOnly: true})
		listing := reader.RPC("tools/list", nil).Want(200, `"name":"list_courses"`, `"name":"get_lesson"`, `"name":"get_course_outline"`)
		same(t, strings.Count(listing.Body, `"inputSchema"`), 3)
		reader.RPC("tools/call", args{"name": "append_lesson_markdown", "arguments": args{"lesson": lesson, "markdown": "x"}}).Want(200, "not found")
		same(t, reader.Read(lesson).Int("revision"), 1)
	})
}

func TestOriginsHostsAndSizes(t *testing.T) {
	s := sitetest.SQLite(t, func(c *site.Config) {
		c.URL, c.BrowserOrigins = "https://lectern.example.edu", []string{"https://app.example.com"}
	})
	agent := s.Person(accounts.Editor).Agent()
	agent.RPC("ping", nil, "Origin", "https://other.example.com").Want(403)
	agent.RPC("ping", nil, "Host", "other.example.com").Want(403)
	agent.RPC("ping", nil, "Host", "lectern.example.edu", "Origin", "https://lectern.example.edu").Want(200)
	preflight := s.Visitor().Do(http.MethodOptions, "/mcp/authoring", nil, "Origin", "https://app.example.com", "Access-Control-Request-Headers", "authorization")
	same(t, preflight.Want(204).Header.Get("Access-Control-Allow-Origin"), "https://app.example.com")
	agent.Get("/mcp/authoring").Want(405)
	agent.RPC("ping", args{"padding": strings.Repeat("x", 4<<20)}).Want(413)
	agent.Do(http.MethodPost, "/mcp/authoring", strings.NewReader(
		`{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"create_course","arguments":{"title":"caf`+"\xe9"+`"}}}`),
		"Content-Type", "application/json").Want(200, "not UTF-8")
}

func TestEachConnectionHasItsOwnRate(t *testing.T) {
	person := sitetest.SQLite(t, func(c *site.Config) { c.ToolRate = 0.001 }).Person(accounts.Editor)
	agent := person.Agent()
	agent.Call("list_courses", args{})
	agent.Refused("list_courses", args{}, "rate_limited", "Wait")
	person.Agent().Call("list_courses", args{})
}

func TestOneClientCannotCancelAnothersCall(t *testing.T) {
	eachDesk(t, func(t *testing.T, d desk) {
		lesson := d.Draft("Busy", "Long", prose(100_000))
		other := d.site.Person(accounts.Instructor).Agent()
		done := make(chan sitetest.Result)
		go func() {
			result, _ := d.Try("append_lesson_markdown", args{"lesson": lesson, "markdown": prose(100_000)})
			done <- result
		}()
		for {
			select {
			case result := <-done:
				same(t, result.Int("revision"), 2)
				return
			default:
				other.PostJSON("/mcp/authoring", args{"jsonrpc": "2.0", "method": "notifications/cancelled", "params": args{"requestId": 1}}).Want(202)
			}
		}
	})
}

func TestInternalErrorsAreMasked(t *testing.T) {
	eachDesk(t, func(t *testing.T, d desk) {
		lesson := d.Draft("Broken", "Audit", "Before.")
		_, err := d.site.DB.Exec(t.Context(), `DROP TABLE audit_entries`)
		sitetest.Must(t, err)
		same(t, strings.Contains(d.Refused("append_lesson_markdown", args{"lesson": lesson, "markdown": "After."}, "internal"), "audit"), false)
		same(t, d.markdown(lesson), "Before.\n")
	})
}
