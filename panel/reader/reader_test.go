package reader_test

import (
	"fmt"
	"net/url"
	"strings"
	"testing"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/internal/sitetest"
)

const forces = "/learn/mechanics/forces"

func TestACourseIsForSignedInPeopleUntilItIsPublic(t *testing.T) {
	sitetest.Each(t, func(t *testing.T, site *sitetest.Site) {
		teacher, student, visitor := site.Person(accounts.Instructor), site.Person(accounts.Student), site.Visitor()
		teacher.Showcase()
		paths := []string{"/learn/mechanics", forces, "/learn/mechanics/-/search?q=cart", "/learn/mechanics/-/media/ramp"}
		refused := func() {
			for _, path := range append(paths, "/learn/no-such-course") {
				if to := visitor.Get(path).Want(303).Header.Get("Location"); to != "/login?next="+url.QueryEscape(path) {
					t.Errorf("%s leads to %s", path, to)
				}
			}
			visitor.Get("/learn").Want(200, "No public courses").Lacks("Mechanics")
		}
		refused()
		student.Get("/learn").Want(200, "Mechanics", "2 lessons")

		teacher.MakePublic("mechanics")
		for _, path := range paths {
			student.Get(path).Want(200)
			visitor.Get(path).Want(200)
			visitor.Do("HEAD", path, nil).Want(200)
		}
		teacher.Get(forces).Want(200, "Authoring panel", "Sign out")
		student.Get(forces).Want(200, "Sign out").Lacks("Authoring panel")
		visitor.Get(forces).Want(200, "Sign in").Lacks("Sign out")
		visitor.Do("HEAD", "/nowhere", nil).Want(404)

		sitetest.Must(t, site.Review.SetPublic(t.Context(), teacher.Actor, "mechanics", false))
		refused()
	})
}

func TestNoDraftReachesALearner(t *testing.T) {
	sitetest.Each(t, func(_ *testing.T, site *sitetest.Site) {
		teacher, student := site.Person(accounts.Instructor), site.Person(accounts.Student)
		agent := teacher.Showcase()
		agent.Edit("mechanics/forces", "A cart at rest", "UNPUBLISHED: a cart at rest")
		agent.Draft("Optics", "Lenses", "UNPUBLISHED light.")

		for _, reader := range []*sitetest.Person{student, teacher} {
			reader.Get(forces).Want(200, `href="/learn/mechanics/energy#work"`, "read about waves and get the data").
				Lacks(append(sitetest.ShowcaseSecrets, "UNPUBLISHED", "Waves")...)
			reader.Get("/learn").Want(200).Lacks("Optics")
			reader.Get("/learn/mechanics").Want(200, "Forces", "Energy", "<bdi>2 min</bdi>").Lacks("Waves")
			for _, word := range []string{"unpublished", "inertia"} {
				reader.Get("/learn/mechanics/-/search?q="+word).Want(200, "No lesson has")
			}
			for _, path := range []string{"/learn/mechanics/waves", "/learn/optics", "/learn/optics/lenses", "/learn/mechanics/-/media/unused"} {
				reader.Get(path).Want(404)
			}
		}

		teacher.Publish("mechanics")
		student.Get(forces).Want(200, "UNPUBLISHED", `href="/learn/mechanics/waves"`)
		student.Get("/learn/mechanics/-/media/unused").Want(200)
	})
}

func TestALinkToAnotherCourseIsLiveOnlyForThoseWhoCanFollowIt(t *testing.T) {
	sitetest.Each(t, func(_ *testing.T, site *sitetest.Site) {
		teacher, student, visitor := site.Person(accounts.Instructor), site.Person(accounts.Student), site.Visitor()
		agent := teacher.Agent()
		agent.Draft("Optics", "Lenses", "Light bends.")
		eye := "/learn/" + agent.Draft("Biology", "The eye", "It has a [lens](optics/lenses).")
		teacher.Publish("biology")
		teacher.MakePublic("biology")
		const words, link = "It has a lens.", `<a href="/learn/optics/lenses"`

		student.Get(eye).Want(200, words)
		teacher.Publish("optics")
		student.Get(eye).Want(200, link)
		visitor.Get(eye).Want(200, words)
		teacher.MakePublic("optics")
		visitor.Get(eye).Want(200, link)
	})
}

func TestMediaCannotRunInOurOrigin(t *testing.T) {
	sitetest.Each(t, func(t *testing.T, site *sitetest.Site) {
		teacher := site.Person(accounts.Instructor)
		teacher.Showcase()
		const media = "/learn/mechanics/-/media/"
		picture := teacher.Get(media+"ramp").Want(200, sitetest.ShowcasePicture).Header
		if policy := picture.Get("Content-Security-Policy"); !strings.Contains(policy, "sandbox") || strings.Contains(policy, "script") {
			t.Errorf("an SVG has the policy %q", policy)
		}
		file := teacher.Get(media + "sheet").Want(200).Header
		if file.Get("Content-Disposition") != `attachment; filename="lab sheet.html"` || file.Get("Content-Type") != "application/octet-stream" {
			t.Errorf("a file has the headers %v", file)
		}
		if part := teacher.Get(media+"ramp", "Range", "bytes=1-3").Want(206).Body; part != "svg" {
			t.Errorf("the range is %q", part)
		}
		teacher.Get(media+"ramp", "If-None-Match", picture.Get("Etag")).Want(304)
		teacher.Get(media + "clip").Want(404)
	})
}

func TestTypedTextStaysText(t *testing.T) {
	sitetest.Each(t, func(_ *testing.T, site *sitetest.Site) {
		teacher := site.Person(accounts.Instructor)
		const typed = `<!--gap--> <i>"数学"`
		lesson := teacher.Agent().Draft(typed, typed, "`"+typed+"` (C++)")
		course, _, _ := strings.Cut(lesson, "/")
		teacher.Publish(course)
		for _, path := range []string{"/learn", "/learn/" + course, "/learn/" + lesson, "/learn/" + course + "/-/search?q=" + url.QueryEscape(typed)} {
			teacher.Get(path).Want(200, "&lt;!--gap--&gt;", "数学", "</html>").Lacks("<i>", "<!--gap")
		}
		search := "/learn/" + course + "/-/search?q="
		teacher.Get(search+"(c%2B%2B").Want(200, "<mark>(C++</mark>")
		teacher.Get(search+strings.Repeat("x", 201)).Want(200, "at most 200 characters")
		teacher.Get(search + "%ff%00").Want(200)
	})
}

func TestALessonOfALongCourseListsOnlyItsOwnSection(t *testing.T) {
	teacher := sitetest.SQLite(t).Person(accounts.Instructor)
	agent := teacher.Agent()
	agent.Draft("Long", "Start", "Words.")
	agent.Call("create_section", sitetest.Args{"course": "long", "title": "Empty"})
	agent.Call("create_section", sitetest.Args{"course": "long", "title": "Rest"})
	for i := range 120 {
		agent.Call("create_lesson", sitetest.Args{"course": "long", "section": "rest", "title": fmt.Sprint("Step ", i), "markdown": "Words."})
	}
	teacher.Publish("long")
	teacher.Get("/learn/long/start").Want(200, "Lesson 1 of 121", `rel="next" href="/learn/long/step-0"`, "/learn/long#section-rest").
		Lacks("step-1", `rel="prev"`, "Empty")
	teacher.Get("/learn/long/step-0").Want(200, `reader-section">Rest`, `rel="prev" href="/learn/long/start"`)
	teacher.Get("/learn/long/step-119").Want(200, "Back to the course").Lacks(`rel="next"`)
	teacher.Get("/learn/long").Want(200, `id="section-rest"`, "step-119")
}
