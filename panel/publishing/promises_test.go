package publishing_test

import (
	"net/url"
	"strings"
	"testing"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/authoring"
	"github.com/lectern/lectern/internal/sitetest"
)

func trueOrFalse(answer bool) []sitetest.Args {
	return []sitetest.Args{{"id": "q1", "type": "true_false", "prompt": "Atoms are small.", "answer": answer, "explanation": "It says so above."}}
}

func (c *class) setQuiz(lesson string, questions any) {
	c.agent.Call("set_lesson_quiz", sitetest.Args{"lesson": lesson, "base_revision": c.agent.Read(lesson).Int("revision"), "questions": questions})
}

func (c *class) revise(lesson string, arguments sitetest.Args) {
	arguments["lesson"], arguments["base_revision"] = lesson, c.agent.Read(lesson).Int("revision")
	c.agent.Call("replace_lesson_content", arguments)
}

func TestLearnersSeeADraftOnlyOnceAPersonPublishesIt(t *testing.T) {
	eachClass(t, func(_ *testing.T, c *class) {
		c.student.Get("/learn/" + atoms).Want(404)
		c.teacher.Get(coursePath+"/preview").Want(200, "Atoms", "Bonds")
		c.teacher.Get(coursePath+"/preview/atoms").Want(200, "made of atoms", coursePath+"/preview/bonds")
		page := c.review()
		page.Want(200, "made of atoms", "Test agent", c.teacher.Name)
		page.withNote("First <b>go</b>").publish().Want(303)
		c.student.Get("/learn/"+atoms).Want(200, "made of atoms")
		c.teacher.Get(coursePath+"/releases").Want(200, "Release 1", "First &lt;b&gt;go", "2 lessons added")
		c.review().Want(200, "Nothing is waiting")
	})
}

func TestNoAgentWriteChangesWhatLearnersSee(t *testing.T) {
	eachLiveClass(t, func(t *testing.T, c *class) {
		seen := func() (all string) {
			for _, path := range []string{"/learn", "/learn/chemistry", "/learn/" + atoms, "/learn/" + bonds} {
				all += c.student.Get(path).Want(200).Body
			}
			return all
		}
		before := seen()
		c.agent.Edit(atoms, "protons", "neutrons")
		c.agent.Call("append_lesson_markdown", sitetest.Args{"lesson": bonds, "markdown": "More."})
		c.setQuiz(atoms, trueOrFalse(true))
		c.agent.Call("create_section", sitetest.Args{"course": "chemistry", "title": "Later"})
		c.revise(bonds, sitetest.Args{"title": "Ties", "section": "later"})
		c.agent.Draft("Chemistry", "Ions", "Charged.")

		page := c.review()
		for _, path := range []string{
			reviewPath, coursePath + "/lessons/atoms/publish", coursePath + "/releases/1", coursePath + "/unpublish", coursePath + "/audience",
			coursePath + "/lessons/atoms/comments", page.find("lesson-atoms", "formaction", "/mark"), page.find("lesson-atoms", "formaction", "/undo"),
		} {
			if to := c.agent.Post(path, page.form).Want(303).Header.Get("Location"); !strings.HasPrefix(to, "/login") {
				t.Fatalf("a token at %s was sent to %s", path, to)
			}
			c.student.Post(path, page.form).Want(403)
			c.Person(accounts.Instructor).Post(path, page.form).Want(404)
			c.teacher.Post(path, page.form, "Sec-Fetch-Site", "cross-site").Want(403)
		}
		if seen() != before {
			t.Fatal("learners see something else")
		}
		page.publish().Want(303)
		c.student.Get("/learn/chemistry").Want(200, "Later", "Ties", "Ions")
	})
}

func TestDraftPagesAreForTheCoursesStaff(t *testing.T) {
	eachLiveClass(t, func(_ *testing.T, c *class) {
		stranger := c.Person(accounts.Instructor)
		for _, path := range []string{"/review", "/review/atoms", "/preview", "/preview/atoms", "/releases", "/releases/1", "/lessons/atoms/publish"} {
			c.teacher.Get(coursePath + path).Want(200)
			c.student.Get(coursePath + path).Want(403)
			stranger.Get(coursePath + path).Want(404)
		}
		for _, path := range []string{"/review/none", "/review/atoms?from=0&to=9", "/review/atoms?from=x&to=1", "/preview/none", "/releases/2", "/releases/x", "/lessons/none/publish"} {
			c.teacher.Get(coursePath + path).Want(404)
		}
	})
}

func TestAChangeThatMovedOnIsRefusedAndShown(t *testing.T) {
	eachLiveClass(t, func(_ *testing.T, c *class) {
		c.agent.Edit(atoms, "protons", "neutrons")
		c.agent.Edit(bonds, "share", "swap")
		page := c.review().untick("lesson-bonds").withNote("Keep this note")
		c.agent.Edit(atoms, "surround", "orbit")
		c.agent.Draft("Chemistry", "Ions", "Charged.")

		again := c.read(c.teacher, page.publish().Want(409, "Nothing was published", "Changed since you opened", "New since you opened", "Keep this note", "<ins>orbit</ins>"))
		again.Lacks("<ins>neutrons</ins>")
		again.wantTicks(map[string]bool{"lesson-atoms": true, "lesson-bonds": false, "lesson-ions": false})
		c.teacher.Get(again.find("lesson-atoms", "href", "from=1")).Want(200, "<ins>neutrons</ins>", "<ins>orbit</ins>")
		c.student.Get("/learn/"+atoms).Want(200, "protons")

		again.publish().Want(303)
		c.student.Get("/learn/"+atoms).Want(200, "neutrons", "orbit")
		c.student.Get("/learn/"+bonds).Want(200, "share")
		c.student.Get("/learn/chemistry/ions").Want(404)
	})
}

func TestEveryKindOfChangeIsPinned(t *testing.T) {
	details := func(c *class, description string) {
		sitetest.Must(c.t, c.Drafts.SetDetails(c.t.Context(), c.teacher.Actor, "chemistry", authoring.Details{Title: "Chemistry", Description: description}))
	}
	for name, moveOn := range map[string]func(*class){
		"an answer key":         func(c *class) { c.setQuiz(atoms, trueOrFalse(false)) },
		"a title":               func(c *class) { c.revise(atoms, sitetest.Args{"title": "Particles"}) },
		"the details":           func(c *class) { details(c, "Unseen") },
		"the outline":           func(c *class) { c.revise(atoms, sitetest.Args{"section": "later"}) },
		"a new lesson's text":   func(c *class) { c.agent.Edit("chemistry/ions", "Charged", "Unseen") },
		"a new lesson's place":  func(c *class) { c.revise("chemistry/ions", sitetest.Args{"position": 1}) },
		"the release before it": func(c *class) { c.review().untick("lesson-atoms").publish().Want(303) },
	} {
		t.Run(name, func(t *testing.T) {
			eachLiveClass(t, func(_ *testing.T, c *class) {
				c.setQuiz(atoms, trueOrFalse(true))
				c.agent.Call("create_section", sitetest.Args{"course": "chemistry", "title": "Later"})
				c.revise(bonds, sitetest.Args{"section": "later"})
				c.agent.Draft("Chemistry", "Ions", "Charged.")
				details(c, "Seen")
				page := c.review()
				page.Want(200, "moves from", "<ins>Seen</ins>")
				moveOn(c)
				page.publish().Want(409, "after you opened this page")
				c.student.Get("/learn/" + atoms).Want(200).Lacks("Atoms are small")
			})
		})
	}
}

func TestAChangeThatWasLeftOutMayMoveOn(t *testing.T) {
	eachLiveClass(t, func(_ *testing.T, c *class) {
		c.agent.Edit(atoms, "protons", "neutrons")
		c.agent.Edit(bonds, "share", "swap")
		page := c.review().untick("lesson-bonds")
		c.agent.Edit(bonds, "swap", "trade")
		page.publish().Want(303)
		c.student.Get("/learn/"+atoms).Want(200, "neutrons")
		c.student.Get("/learn/"+bonds).Want(200, "share")
	})
}

func TestADiffThatIsOpenedLaterIsTheOneThatWasPinned(t *testing.T) {
	eachLiveClass(t, func(_ *testing.T, c *class) {
		c.agent.Edit(atoms, "protons", "neutrons")
		link := c.review().find("lesson-atoms", "href", "/review/atoms")
		c.agent.Edit(atoms, "neutrons", "quarks")
		c.teacher.Get(link).Want(200, "<ins>neutrons</ins>", "has changed again").Lacks("quarks", "Undo")
	})
}

func TestOneLessonIsPublishedOnItsOwn(t *testing.T) {
	eachClass(t, func(t *testing.T, c *class) {
		page := c.open(coursePath + "/lessons/bonds/publish")
		page.Want(200, "share electrons", "1 other change stays").Lacks("made of atoms")
		if to := page.publish().Want(303).Header.Get("Location"); to != coursePath+"/lessons/bonds" {
			t.Fatalf("led to %s", to)
		}
		c.student.Get("/learn/"+bonds).Want(200, "Chemistry")
		c.student.Get("/learn/" + atoms).Want(404)
		c.open(coursePath+"/lessons/bonds/publish").Want(200, "no changes to publish")

		page = c.open(coursePath + "/lessons/atoms/publish")
		c.agent.Edit(atoms, "protons", "neutrons")
		c.read(c.teacher, page.publish().Want(409, "<ins>neutrons</ins>")).publish().Want(303)
		c.student.Get("/learn/"+atoms).Want(200, "neutrons")
	})
}

func TestARefusedFormKeepsItsNote(t *testing.T) {
	eachClass(t, func(_ *testing.T, c *class) {
		long := strings.Repeat("é", 2001)
		c.review().withNote(long).publish().Want(422, "Shorten the note", long)
		c.review().untick("lesson-atoms").untick("lesson-bonds").withNote("Mine").publish().Want(422, "Tick at least one lesson", "Mine")
		c.teacher.Post(reviewPath, url.Values{"change": {"nonsense", "a.b.c.d.e", "\x00"}}).Want(422)
		c.review().withNote("a\x00b\xff").publish().Want(303)
		c.agent.Edit(atoms, "protons", "neutrons")
		c.review().untick("lesson-atoms").publish().Want(422, "Tick at least one change")
	})
}

func TestThePreviewGradesADraftsQuiz(t *testing.T) {
	c := newClass(t, sitetest.SQLite(t))
	c.setQuiz(atoms, trueOrFalse(true))
	page := c.open(coursePath + "/preview/atoms")
	page.Lacks("It says so above")
	answers := url.Values{"attempt": {page.find("quiz", "value", ".")}, page.find("quiz", "name", ""): {"true"}}
	c.teacher.Post(coursePath+"/preview/atoms", answers).Want(200, "100%", "It says so above")
}
