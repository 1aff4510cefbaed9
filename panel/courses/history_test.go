package courses_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/internal/sitetest"
)

const history = chemistry + "/lessons/atoms/history"

func TestHistoryGroupsAutosavesAndNamesAgents(t *testing.T) {
	each(t, accounts.Instructor, func(_ *testing.T, teacher teacher) {
		for i := 2; i <= 8; i++ {
			teacher.save("chemistry/atoms", fmt.Sprintf("All about atoms, take %d.", i))
			switch i {
			case 4:
				teacher.site.Advance(11 * time.Minute)
			case 6:
				teacher.Publish("chemistry")
			}
		}
		teacher.agent.Call("append_lesson_markdown", sitetest.Args{"lesson": "chemistry/atoms", "markdown": "![A nucleus](nucleus.png)"})
		teacher.Get(history).Want(200, "Revision 1 ", "Revisions 2–4", "Revisions 5–6", "Revisions 7–8", "Revision 9 ", ">Published<",
			"via <bdi>Test agent</bdi>", "Lectern adjusted this", "Changes from revision 8 to 9")
		teacher.Get(history+"?every=save").Want(200, "Revision 3 ").Lacks("Revisions 2")
		teacher.Get(history+"?from=2&to=7").Want(200, "2</del>", "7</ins>", "Restore revision 7")
		teacher.Get(history+"?from=7&to=2").Want(200, "7</del>", "2</ins>")
		teacher.Get(history+"?from=3&to=3").Want(200, "No difference")
		teacher.Get(history+"?from=1&to=10").Want(404, "no revision 10")
		teacher.Get(history + "?until=-4&from=x").Want(200)
	})
}

func TestHistoryIsPaged(t *testing.T) {
	teacher := newTeacher(t, sitetest.SQLite(t), accounts.Instructor)
	for i := range 230 {
		teacher.save("chemistry/atoms", fmt.Sprint("Take ", i))
	}
	teacher.Get(history).Want(200, "Revisions 2–231", "Revision 1 ").Lacks("Older")
	teacher.Get(history+"?every=save").Want(200, "Revision 207 ", "until=206").Lacks("Revision 206 ")
	teacher.Get(history+"?every=save&until=6").Want(200, "Revision 6 ", "Revision 1 ", "Newest").Lacks("Older")
}

func TestRestoringBringsBackTitleTextAndQuiz(t *testing.T) {
	each(t, accounts.Instructor, func(t *testing.T, teacher teacher) {
		teacher.agent.Call("set_lesson_quiz", sitetest.Args{"lesson": "chemistry/atoms", "questions": []sitetest.Args{
			{"type": "true_false", "prompt": "Atoms are small.", "answer": true},
		}})
		teacher.Publish("chemistry")
		before := teacher.agent.Read("chemistry/atoms")
		teacher.submit(lessons+"/atoms/rename", "title", "Quarks")
		teacher.save("chemistry/atoms", "Something else.")
		teacher.Get(history+"?from=2&to=4").Want(200, "Quarks", "Atoms are small.")

		says(t, teacher.submit(history, "revision", "2", "seen", "3"), "Nothing was restored")
		says(t, teacher.submit(history, "revision", "2", "seen", "4"), "Revision 2 is the draft again")
		says(t, teacher.submit(history, "revision", "2", "seen", "4"), "Revision 2 is the draft again")
		after := teacher.agent.Read("chemistry/atoms")
		equal(t, after.Int("revision"), 5)
		for field := range strings.FieldsSeq("title markdown quiz status") {
			equal(t, fmt.Sprint(after.At(field)), fmt.Sprint(before.At(field)))
		}
		teacher.Get(history).Want(200, "Restored revision 2", "Revisions 3–4").Lacks("Lectern adjusted")
		teacher.Post(history, fields("revision", "9", "seen", "5")).Want(404)
	})
}
