package publishing_test

import (
	"net/url"
	"testing"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/internal/sitetest"
)

func TestAReviewedLessonThenShowsOnlyWhatIsNew(t *testing.T) {
	eachLiveClass(t, func(_ *testing.T, c *class) {
		c.agent.Edit(atoms, "protons", "neutrons")
		page := c.review()
		page.pressOnAtoms("/mark", url.Values{"reviewed": {"true"}}).Want(303)
		c.review().Want(200, "is-reviewed").Lacks("<ins>")
		c.Person(accounts.Editor).Get(reviewPath).Want(200, "<ins>neutrons</ins>").Lacks("is-reviewed")

		c.agent.Edit(atoms, "surround", "orbit")
		page.pressOnAtoms("/mark", url.Values{"reviewed": {"true"}}).Want(303)
		c.review().Want(200, "Changed since your review", "<ins>orbit</ins>", "Show all its changes").Lacks("<ins>neutrons</ins>", "is-reviewed")
		c.review().pressOnAtoms("part=block", nil).Want(303)
		c.review().Want(200, "is-reviewed")
		c.review().pressOnAtoms("/mark", url.Values{"reviewed": {"false"}}).Want(303)
		c.review().Want(200, "<ins>neutrons</ins>").Lacks("is-reviewed", "orbit")
	})
}

func TestUndoingEachPartLeavesNothingToReview(t *testing.T) {
	eachClass(t, func(_ *testing.T, c *class) {
		c.setQuiz(atoms, trueOrFalse(true))
		c.teacher.Publish("chemistry")
		c.revise(atoms, sitetest.Args{"title": "Particles", "markdown": "Electrons surround it.\n\nEverything is made of tiny atoms.\n\n## New"})
		c.setQuiz(atoms, trueOrFalse(false))
		stale := c.review()
		stale.Want(200, "Answer key changed")
		for _, part := range []string{"title", "question", "block", "block", "block", "block"} {
			c.review().pressOnAtoms("part="+part, nil).Want(303)
		}
		c.review().Want(200, "Nothing is waiting")
		stale.pressOnAtoms("part=title", nil).Want(409, "Nothing was undone")
	})
}

func TestUndoingAChangedANewAndARemovedLesson(t *testing.T) {
	eachLiveClass(t, func(t *testing.T, c *class) {
		c.agent.Edit(atoms, "protons", "neutrons")
		c.agent.Draft("Chemistry", "Ions", "Charged.")
		lesson, err := c.Drafts.Lesson(t.Context(), c.teacher.Actor, bonds)
		sitetest.Must(t, err)
		sitetest.Must(t, c.Drafts.TrashLesson(t.Context(), c.teacher.Actor, lesson))
		c.teacher.Get(c.review().find("lesson-bonds", "href", "/review/")).Want(200, "share electrons", "Put the lesson back")
		for _, span := range []string{"atoms/undo?from=1&to=2", "ions/undo?from=0&to=1", "bonds/undo?from=1&to=0"} {
			c.teacher.Post(reviewPath+"/"+span, nil).Want(303)
		}
		c.review().Want(200, "Nothing is waiting")
		c.teacher.Post(reviewPath+"/bonds/undo?from=0&to=1", nil).Want(409)
	})
}

func TestACommentFollowsItsBlockAndKeepsItsQuote(t *testing.T) {
	eachClass(t, func(t *testing.T, c *class) {
		const comments = coursePath + "/lessons/atoms/comments"
		var answer struct{ Threads []struct{ ID, Quote string } }
		block := c.review().find("lesson-atoms", "data-part", "block:")[len("block:"):]
		c.teacher.PostJSON(comments, sitetest.Args{"block": block, "text": "Too <b>bold</b>"}).Want(200, `"resolved":false`).Decode(&answer)
		thread := comments + "/" + answer.Threads[0].ID
		c.teacher.PostJSON(comments, sitetest.Args{"text": " \n"}).Want(422, "Write the comment first")
		c.teacher.PostJSON(comments, sitetest.Args{"block": "gone", "text": "Hm"}).Want(409)
		c.teacher.PostJSON(coursePath+"/lessons/bonds/comments/"+answer.Threads[0].ID+"/resolve", nil).Want(404)

		c.agent.Edit(atoms, "Everything", "Matter")
		c.review().Want(200, "diff-below", "Too &lt;b&gt;bold")
		c.agent.Edit(atoms, "Matter is made of atoms.\n\n", "")
		c.review().Want(200, "Everything is made of atoms.", "Too &lt;b&gt;bold").Lacks("diff-below")

		c.teacher.Post(thread+"/resolve", url.Values{"text": {"Fine now."}}).Want(303)
		if open := c.agent.Read(atoms).At("comments"); open != nil {
			t.Fatalf("the agent still reads %v", open)
		}
		c.teacher.PostJSON(thread+"/reopen", nil).Want(200, "Fine now.", `"resolved":false`)
		c.teacher.Publish("chemistry")
		c.review().Want(200, "Open comments on unchanged lessons")
		c.student.Get("/learn/" + atoms).Want(200).Lacks("Fine now")
	})
}

func TestWhatWasTakenBackStartsUntickedUntilItChanges(t *testing.T) {
	eachLiveClass(t, func(_ *testing.T, c *class) {
		live := func() url.Values { return c.open(coursePath + "/releases").form }
		c.agent.Edit(atoms, "protons", "neutrons")
		c.revise(bonds, sitetest.Args{"position": 1})
		c.agent.Draft("Chemistry", "Ions", "Charged.")
		stale := live()
		c.teacher.Publish("chemistry")
		c.agent.Edit(bonds, "share", "swap")
		c.teacher.Post(coursePath+"/unpublish", stale).Want(303)
		c.student.Get("/learn/"+atoms).Want(200, "neutrons")

		c.teacher.Get(coursePath+"/releases/1").Want(200, "Goes away", "Earlier text")
		c.teacher.Post(coursePath+"/releases/1", live()).Want(303)
		c.student.Get("/learn/"+atoms).Want(200, "protons").Lacks("Ions")
		c.agent.Call("create_lesson", sitetest.Args{"course": "chemistry", "section": "basics", "title": "Salts", "position": 3})
		c.review().wantTicks(map[string]bool{"lesson-atoms": false, "lesson-ions": false, "outline": false, "lesson-bonds": true, "lesson-salts": true})
		c.agent.Edit(atoms, "surround", "orbit")
		c.review().wantTicks(map[string]bool{"lesson-atoms": true}).tick("lesson-ions").publish().Want(303)

		form := live()
		form.Set("lesson", "bonds")
		c.teacher.Post(coursePath+"/unpublish", form).Want(303)
		c.student.Get("/learn/" + bonds).Want(404)
		c.review().wantTicks(map[string]bool{"lesson-bonds": false})

		c.teacher.Post(coursePath+"/audience", url.Values{"audience": {"public"}}).Want(303)
		c.Visitor().Get("/learn/"+atoms).Want(200, "orbit")
		c.teacher.Post(coursePath+"/audience", url.Values{"audience": {"signed-in"}}).Want(303)
		c.Visitor().Get("/learn/" + atoms).Want(303)
		c.teacher.Post(coursePath+"/unpublish", live()).Want(303)
		c.student.Get("/learn/" + atoms).Want(404)
		c.teacher.Press(c.teacher.Get(coursePath+"/releases/2"), "Make it live", nil).Want(303)
		c.student.Get("/learn/"+bonds).Want(200, "share")
	})
}
