package publishing_test

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/lectern/lectern/internal/browsertest"
	"github.com/lectern/lectern/internal/sitetest"
)

func (c *class) browser() *browsertest.Browser {
	b := browsertest.New(c.t, c.URL)
	b.SetCookies(c.teacher.Cookie)
	return b
}

func TestFromDraftThroughCommentFixAndPartialPublishToRollBack(t *testing.T) {
	c := newClass(t, sitetest.SQLite(t))
	b := c.browser()
	b.Go(reviewPath)
	b.Keys("jjn")
	b.WaitUntil(`document.activeElement.matches("#lesson-atoms .diff-row")`)
	b.Keys("nc")
	b.Fill("#new-comment", "Mention neutrons too.")
	b.Press("Add comment")
	b.WaitFor("#lesson-atoms .has-comments")
	b.Keys("r")
	b.WaitUntil(`document.activeElement.id === "lesson-bonds" && document.querySelector("#progress").value === 1`)

	read := c.agent.Read(atoms)
	if read.String("comments.0.quote") != "A nucleus holds protons." {
		t.Fatalf("the agent read %s", read.Text)
	}
	c.revise(atoms, sitetest.Args{
		"edits":           []sitetest.Args{{"find": "protons", "replace": "protons and neutrons"}},
		"comment_replies": []sitetest.Args{{"id": read.String("comments.0.id"), "text": "Added them."}},
	})
	b.ExpectError("409")
	b.Follow("Publish")
	b.WaitText("Nothing was published")
	b.WaitText("Added them.")
	b.Inspect("review-refused")
	b.Press("Resolve")
	b.WaitText("1 resolved comment")
	b.Follow("Publish")
	b.WaitText("Learners now see release 1")

	c.agent.Edit(atoms, "Everything", "All matter")
	c.agent.Edit(atoms, "surround", "hug")
	c.agent.Edit(bonds, "share", "swap")
	c.agent.Draft("Chemistry", "Stray", "Not wanted.")
	c.agent.Draft("Chemistry", "Ions", "Charged.")
	b.Go(reviewPath + "#lesson-bonds")
	b.WaitUntil(`document.activeElement.id === "lesson-bonds"`)
	b.Keys("xknnu")
	b.WaitUntil(`!document.querySelector("#lesson-atoms").textContent.includes("hug")`)
	b.Fill("#note", "Plainer words")
	b.Navigating(func() { b.Click("#lesson-stray .change-foot .danger") })
	b.WaitText("2 of 3 changes ticked")
	b.Follow("Publish")
	b.WaitText("Plainer words")
	c.student.Get("/learn/"+atoms).Want(200, "All matter", "surround")
	c.student.Get("/learn/"+bonds).Want(200, "share", "Ions").Lacks("Stray")
	b.Inspect("releases")

	b.Follow("Roll back to release 1")
	b.Inspect("roll-back")
	b.Follow("Roll back")
	c.student.Get("/learn/"+atoms).Want(200, "Everything").Lacks("Ions")
	b.Go(reviewPath)
	b.WaitText("1 of 3 changes ticked")
	b.Click("#lesson-atoms [data-toggle]")
	b.WaitText("All matter")
}

func TestRealLessonsAreReadableInReview(t *testing.T) {
	paths, _ := filepath.Glob("../../../shared/data/lessons/shell-novice/episodes/*.md")
	if len(paths) == 0 {
		t.Skip("the shared lessons are not here")
	}
	c := newClass(t, sitetest.SQLite(t))
	var lessons []string
	for _, path := range paths[:4] {
		text, err := os.ReadFile(path)
		sitetest.Must(t, err)
		lessons = append(lessons, c.agent.Draft("The Unix Shell", regexp.MustCompile(`title: (.*)`).FindStringSubmatch(string(text))[1], string(text)))
	}
	c.setQuiz(lessons[0], choices("ls", "Lists files."))
	b := c.browser()
	b.Go("/panel/courses/the-unix-shell/review")
	b.Screenshot("review-first")

	c.teacher.Publish("the-unix-shell")
	c.agent.Edit(lessons[0], "which is the most popular Unix shell", "which is the most [widely used](https://example.com/bash) Unix shell")
	c.agent.Edit(lessons[0], "Using the shell will take some effort and some time to learn.", "The shell takes time to learn.")
	c.setQuiz(lessons[0], choices("cd", "Shows what a folder holds."))
	c.agent.Call("append_lesson_markdown", sitetest.Args{"lesson": lessons[1], "markdown": "#### Going further\n\n![A map](map.png)\n\nTry <blink>`tree`</blink> next."})
	c.revise(lessons[3], sitetest.Args{"position": 3, "title": "Pipes"})
	c.agent.Draft("The Unix Shell", "Summary", "You can now [move around](lesson:nowhere) and combine commands.")
	c.teacher.PostJSON("/panel/courses/the-unix-shell/lessons/introducing-the-shell/comments", sitetest.Args{"question": "q1", "text": "Is cd really right here?"}).Want(200)
	b.Go("/panel/courses/the-unix-shell/review")
	b.WaitText("Answer key changed")
	b.Inspect("review")
	b.Go("/panel/connections/" + c.agent.Actor.Connection.ID + "/undo")
	b.WaitText("The whole course goes to the trash")
	b.Inspect("undo-agent")
}

func choices(right, feedback string) []sitetest.Args {
	return []sitetest.Args{{"id": "q1", "type": "single", "prompt": "Which command lists files?", "options": []sitetest.Args{
		{"text": "`ls`", "correct": right == "ls", "feedback": feedback}, {"text": "`cd`", "correct": right == "cd"}, {"text": "`pwd`"},
	}}}
}
