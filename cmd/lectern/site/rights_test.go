package site_test

import (
	"net/http"
	"net/url"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/lectern/lectern/internal/sitetest"
)

// The first five are signed in with a browser. The tokens are the owner's, apart from the two that say otherwise.
var audiences = map[string]string{
	"anyone":                       "nobody student stranger owner editor admin oauth token read-only limited revoked stranger-token admin-token",
	"anyone but refused tokens":    "nobody student stranger owner editor admin token read-only limited stranger-token admin-token",
	"no one":                       "",
	"signed in":                    "student stranger owner editor admin",
	"API readers":                  "student stranger owner editor admin token read-only stranger-token admin-token",
	"staff":                        "stranger owner editor admin",
	"course staff":                 "owner editor admin",
	"owner and administrator":      "owner admin",
	"administrator":                "admin",
	"agents":                       "oauth token read-only limited stranger-token admin-token",
	"agents that create":           "oauth token stranger-token admin-token",
	"agents that read the course":  "oauth token read-only admin-token",
	"agents that write the course": "oauth token admin-token",
}

type row struct {
	method, route, audience string
}

func readRows(t *testing.T) (rows []row) {
	table, err := os.ReadFile("testdata/rights.txt")
	sitetest.Must(t, err)
	expand, audience := strings.NewReplacer("COURSE", "/panel/courses/:course", "LESSON", "/panel/courses/:course/lessons/:lesson"), ""
	for line := range strings.Lines(string(table)) {
		switch line = strings.TrimSpace(line); {
		case strings.HasPrefix(line, "["):
			audience = strings.Trim(line, "[]")
		case line != "" && line[0] != '#':
			methods, route, _ := strings.Cut(line, " ")
			for method := range strings.SplitSeq(methods, ",") {
				rows = append(rows, row{method, expand.Replace(route), audience})
			}
		}
	}
	return rows
}

func TestEveryRouteAndToolHasARow(t *testing.T) {
	site := sitetest.SQLite(t)
	unlisted := map[string]bool{}
	for _, route := range site.Engine.Routes() {
		unlisted[route.Method+" "+route.Path] = true
	}
	var listing struct {
		Result struct{ Tools []struct{ Name string } }
	}
	site.Person("admin").Agent().RPC("tools/list", nil).Decode(&listing)
	for _, tool := range listing.Result.Tools {
		unlisted["TOOL "+tool.Name] = true
	}
	for _, row := range readRows(t) {
		if !unlisted[row.method+" "+row.route] {
			t.Errorf("%s %s has a row, but does not exist", row.method, row.route)
		}
		delete(unlisted, row.method+" "+row.route)
	}
	for route := range unlisted {
		t.Errorf("%s needs a row in testdata/rights.txt", route)
	}
}

func toolArguments(tool, course string) args {
	lesson := course + "/atoms"
	return map[string]args{
		"create_course":          {"title": "After " + course},
		"get_course_outline":     {"course": course},
		"get_lesson":             {"lesson": lesson},
		"create_section":         {"course": course, "title": "More"},
		"create_lesson":          {"course": course, "section": "basics", "title": "More"},
		"append_lesson_markdown": {"lesson": lesson, "markdown": "More."},
		"replace_lesson_content": {"lesson": lesson, "base_revision": 4, "title": "More"},
		"set_lesson_quiz":        {"lesson": lesson, "mode": "merge", "questions": sitetest.EveryQuestionType()[1:2]},
	}[tool]
}

// try reports whether the caller got past the rights check. What they send need not be valid for that.
func (w *world) try(caller string, row row, path, course string) (answer sitetest.Response, admitted bool) {
	client := w.callers[caller]
	if row.method == "TOOL" {
		answer = client.RPC("tools/call", args{"name": row.route, "arguments": toolArguments(row.route, course)})
		return answer, strings.Contains(answer.Body, `"structuredContent"`)
	}
	form := url.Values{
		"title": {"A title"}, "name": {"A name"}, "text": {"Some text"}, "role": {"editor"},
		"position": {"1"}, "section": {"basics"}, "revision": {"1"}, "seen": {"4"},
	}
	headers := []string{"Content-Type", "application/x-www-form-urlencoded"}
	if person := w.people[caller]; person != nil && row.route == "/logout" {
		headers = append(headers, "Cookie", person.Cookie.Name+"="+w.newSignIn(person))
	}
	answer = client.Do(row.method, path, strings.NewReader(form.Encode()), headers...)
	refused := slices.Contains([]int{http.StatusUnauthorized, http.StatusForbidden, http.StatusNotFound}, answer.Status)
	if row.audience == "no one" {
		refused = answer.Status >= 400 || answer.Header.Get("Set-Cookie") == "" && answer.Status == http.StatusSeeOther
	}
	return answer, !refused && !strings.HasPrefix(answer.Header.Get("Location"), "/login?")
}

func TestEveryRouteAndToolAdmitsOnlyItsAudience(t *testing.T) {
	sitetest.Each(t, func(t *testing.T, site *sitetest.Site) {
		w := newWorld(t, site)
		for _, row := range readRows(t) {
			audience := strings.Fields(audiences[row.audience])
			path, course := w.target(row.route)
			// Those who are refused go first, so that they meet the course whole.
			before := w.writes()
			for caller := range w.callers {
				if slices.Contains(audience, caller) {
					continue
				}
				if answer, admitted := w.try(caller, row, path, course); admitted || strings.Contains(answer.Body, draftWords) {
					t.Errorf("%s %s admitted %s: %d", row.method, row.route, caller, answer.Status)
				}
			}
			if w.writes() != before {
				t.Errorf("%s %s refused someone, but changed something", row.method, row.route)
			}
			for _, caller := range audience {
				if w.writes() != before {
					path, course = w.target(row.route)
					before = w.writes()
				}
				answer, admitted := w.try(caller, row, path, course)
				if !admitted || answer.Status >= http.StatusInternalServerError {
					t.Errorf("%s %s refused %s: %d", row.method, row.route, caller, answer.Status)
				}
				if !strings.Contains(row.audience, "course") && strings.Contains(answer.Body, draftWords) && caller != "owner" && caller != "admin" {
					t.Errorf("%s %s showed the draft to %s", row.method, row.route, caller)
				}
			}
		}
	})
}
