package publishing_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/internal/sitetest"
)

func (c *class) undoPath() string {
	return "/panel/connections/" + c.agent.Actor.Connection.ID + "/undo"
}

func TestUndoingAnAgentRevertsAllThatItDidSinceATime(t *testing.T) {
	eachLiveClass(t, func(t *testing.T, c *class) {
		c.Advance(40 * time.Minute)
		c.agent.Edit(atoms, "protons", "neutrons")
		c.setQuiz(atoms, trueOrFalse(true))
		c.agent.Call("create_section", sitetest.Args{"course": "chemistry", "title": "Later"})
		c.agent.Call("create_lesson", sitetest.Args{"course": "chemistry", "section": "basics", "title": "Ions", "position": 1})
		c.revise(bonds, sitetest.Args{"title": "Ties", "position": 1})
		c.revise(atoms, sitetest.Args{"section": "later"})
		c.agent.Draft("Physics", "Force", "A push.")

		c.Person(accounts.Editor).Get(c.undoPath()).Want(404)
		c.Person(accounts.Admin).Get(c.undoPath()).Want(200)
		page := c.open(c.undoPath())
		page.Want(200, "<del>neutrons</del>", "The whole course goes to the trash", "go back to their places").Lacks("This stays")
		c.Person(accounts.Editor).Post(page.action, page.form).Want(404)
		c.agent.Edit(bonds, "share", "swap")
		c.read(c.teacher, page.publish().Want(409, "Nothing was undone", "<del>swap</del>")).publish().Want(303)

		c.review().Want(200, "Nothing is waiting")
		c.teacher.Get("/panel/courses/physics").Want(404)
		if sections := c.agent.Call("get_course_outline", sitetest.Args{"course": "chemistry"}).Strings("sections", "title"); !slices.Equal(sections, []string{"Basics"}) {
			t.Fatalf("the sections are %v", sections)
		}
		c.open(c.undoPath()).Want(200, "Nothing to undo")
		c.teacher.Get(c.undoPath() + "?since=soon").Want(422)
	})
}

func TestUndoingAnAgentKeepsOtherPeoplesWork(t *testing.T) {
	eachLiveClass(t, func(t *testing.T, c *class) {
		c.Advance(40 * time.Minute)
		other := c.Person(accounts.Editor).Agent()
		c.agent.Edit(atoms, "protons", "neutrons")
		other.Edit(atoms, "Everything", "Matter")
		c.agent.Edit(atoms, "surround", "orbit")
		other.Edit(atoms, "orbit it", "orbit the nucleus")
		other.Edit(c.agent.Draft("Physics", "Force", "A push."), "push", "push or a pull")
		c.agent.Draft("Physics", "Mass", "Heavy.")

		page := c.open(c.undoPath())
		page.Want(200, "orbit the nucleus.” was changed by the agent", "someone has edited it", "holds lessons that stay", "others have worked on it")
		page.publish().Want(303)
		if text := other.Read(atoms).Text; !strings.Contains(text, "Matter is made of atoms.\n\nA nucleus holds protons.\n\nElectrons orbit the nucleus.") {
			t.Fatalf("the lesson reads %s", text)
		}
		c.teacher.Get("/panel/courses/physics/preview/force").Want(200, "push or a pull").Lacks("Mass")
		c.student.Get("/learn/"+atoms).Want(200, "Everything")
	})
}
