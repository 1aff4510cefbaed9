package api_test

import (
	"encoding/json"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/internal/database"
	"github.com/lectern/lectern/internal/sitetest"
	"github.com/lectern/lectern/quiz"
)

const (
	courses   = "/api/v1/courses"
	mechanics = courses + "/mechanics"
	forces    = mechanics + "/lessons/forces"
)

func TestWhoMayRead(t *testing.T) {
	sitetest.Each(t, func(t *testing.T, site *sitetest.Site) {
		teacher := site.Person(accounts.Instructor)
		agent := teacher.Showcase()
		agent.Draft("Optics", "Lenses", "Light bends.")
		limited := teacher.Agent(accounts.Limits{CourseIDs: []string{teacher.CourseID("optics")}, Limited: true})
		readers := []*sitetest.Client{site.Visitor(), site.Person(accounts.Student).Client, agent.Client, limited.Client}
		check := func(public bool, statuses ...int) {
			t.Helper()
			for i, reader := range readers {
				for _, path := range []string{mechanics, forces, forces + "/quiz", mechanics + "/search?q=cart", mechanics + "/media/ramp"} {
					response := reader.Get(path, "Origin", "https://school.example.com").Want(statuses[i])
					if open := response.Header.Get("Access-Control-Allow-Origin") == "*"; response.Status == 200 && open != public {
						t.Errorf("reader %d, %s: open to other origins is %t", i, path, open)
					}
				}
				if listed := strings.Contains(reader.Get(courses).Want(200).Body, "mechanics"); listed != (statuses[i] == 200) {
					t.Errorf("reader %d: listed is %t", i, listed)
				}
			}
		}
		check(false, 401, 200, 200, 404)
		teacher.MakePublic("mechanics")
		check(true, 200, 200, 200, 404)

		sitetest.Must(t, site.Accounts.Revoke(t.Context(), teacher.Actor, agent.Actor.Connection.ID))
		agent.Get(forces).Want(401)
	})
}

func TestAnOAuthTokenIsForMCPAlone(t *testing.T) {
	site := sitetest.SQLite(t)
	teacher := site.Person(accounts.Instructor)
	var token string
	sitetest.Must(t, site.DB.Write(t.Context(), func(tx *database.Tx) error {
		id, err := site.Accounts.Connect(t.Context(), tx, teacher.Actor, teacher.ID, accounts.NewConnection{Kind: accounts.OAuthGrant, Name: "Agent"})
		if err == nil {
			token, _, err = site.Accounts.IssueAccessToken(t.Context(), tx, accounts.Connection{ID: id}, time.Hour)
		}
		return err
	}))
	site.Visitor().Get(courses, "Authorization", "Bearer "+token).Want(401, "for the MCP endpoint only")
}

func TestEachFormatHasTheReleaseAndNothingElse(t *testing.T) {
	sitetest.Each(t, func(_ *testing.T, site *sitetest.Site) {
		teacher := site.Person(accounts.Instructor)
		agent := teacher.Showcase()
		agent.Edit("mechanics/forces", "A cart at rest", "UNPUBLISHED: a cart at rest")
		for path, want := range map[string]string{
			courses:                     `"lesson_count":2`,
			mechanics:                   `"lesson":"energy"`,
			forces:                      `{"text":"pushes","marks":["bold"]}`,
			forces + "?format=markdown": "**pushes**",
			forces + "?format=html":     `src=\"` + site.URL + mechanics + `/media/ramp\"`,
		} {
			first := agent.Get(path).Want(200, want).Lacks(append(sitetest.ShowcaseSecrets, "UNPUBLISHED", "Waves", "digest")...)
			agent.Get(path, "If-None-Match", `"other", `+first.Header.Get("Etag")).Want(304)
		}
		before := agent.Get(forces).Want(200, `"next":"energy"`, `"waves":""`, `"energy#Work":"`+site.URL+`/learn/mechanics/energy#work"`)
		agent.Get(mechanics+"/search?q=unpublished").Want(200, `"matches":[]`)
		for _, path := range []string{"/lessons/waves", "/lessons/waves/quiz", "/lessons/energy/quiz", "/media/unused", "/nothing"} {
			agent.Get(mechanics+path).Want(404, `"not_found"`)
		}
		agent.Get(forces+"?format=pdf").Want(422, "markdown")

		teacher.Publish("mechanics")
		agent.Get(forces, "If-None-Match", before.Header.Get("Etag")).Want(200, "UNPUBLISHED")
	})
}

func TestPagesHoldEachCourseOnce(t *testing.T) {
	sitetest.Each(t, func(t *testing.T, site *sitetest.Site) {
		teacher := site.Person(accounts.Instructor)
		agent, want := teacher.Agent(), []string{"ab", "ac", "b", "éa", "数学"}
		for _, course := range want {
			agent.Draft(course, "One", "Words.")
			teacher.Publish(course)
		}
		var got []string
		for cursor, more := "", true; more; more = cursor != "" {
			var page struct {
				Courses    []struct{ Course string }
				NextCursor string `json:"next_cursor"`
			}
			agent.Get(courses + "?limit=2&cursor=" + url.QueryEscape(cursor)).Want(200).Decode(&page)
			for _, course := range page.Courses {
				got = append(got, course.Course)
			}
			cursor = page.NextCursor
		}
		if slices.Sort(got); !slices.Equal(got, want) {
			t.Errorf("got %q", got)
		}
		agent.Get(courses+"?limit=0").Want(422, "from 1 to 200")
	})
}

func TestGrading(t *testing.T) {
	sitetest.Each(t, func(_ *testing.T, site *sitetest.Site) {
		agent := site.Person(accounts.Instructor).Showcase()
		var sheet struct{ Attempt string }
		agent.Get(forces+"/quiz?format=html").Want(200, `data-blank=\"2\"`, "<strong>force</strong>").Lacks(sitetest.ShowcaseSecrets...)
		agent.Get(forces+"/quiz").Want(200, "[[2]]", "**force**").Lacks(append(sitetest.ShowcaseSecrets, "correct")...).Decode(&sheet)
		submit := func(query string, answers any) sitetest.Response {
			return agent.PostJSON(forces+"/quiz"+query, sitetest.Args{"attempt": sheet.Attempt, "answers": answers})
		}

		var blank quiz.Result
		submit("", nil).Want(200, `"percent":0`, "EXPLAINED").Decode(&blank)
		right := map[string]quiz.Answer{}
		for _, outcome := range blank.Questions {
			right[outcome.ID] = outcome.Right
		}
		submit("?format=html", right).Want(200, `"percent":100`, `"passed":true`, "<p>EXPLAINED")

		submit("", json.RawMessage(`{"units": {}}`)).Want(422, `no question with the id \"units\"`)
		submit("", json.RawMessage(`{"unit": {"choice": 1}}`)).Want(422, `unknown field \"choice\"`)
		submit("", sitetest.Args{"name": quiz.Answer{Text: strings.Repeat("x", 3<<20)}}).Want(413)
		sheet.Attempt += "0"
		submit("", right).Want(409).Lacks(sitetest.ShowcaseSecrets...)
		sheet.Attempt = ""
		submit("", right).Want(422, "attempt is missing")
	})
}
