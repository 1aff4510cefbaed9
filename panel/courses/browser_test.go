package courses_test

import (
	"fmt"
	"testing"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/internal/browsertest"
	"github.com/lectern/lectern/internal/sitetest"
)

func (p teacher) browser() *browsertest.Browser {
	b := browsertest.New(p.t, p.site.URL)
	b.SetCookies(p.Cookie)
	return b
}

func TestAFirstVisitInABrowser(t *testing.T) {
	site := sitetest.SQLite(t)
	admin := teacher{Person: site.Person(accounts.Admin), site: site, t: t}
	b := admin.browser()
	b.Go("/panel")
	b.Inspect("welcome")
	b.Follow("Add the sample course")
	b.WaitText("From an angle to a planet")
	b.Inspect("outline-sample")

	b.Go("/panel/new-course")
	b.Fill("#title", "الكيمياء")
	b.Choose("#listed_language", "Arabic")
	b.Inspect("new-course")
	b.Follow("Create course")
	b.Inspect("outline-empty")
	b.Fill("#add-section", "الأساسيات")
	b.Keys("\r")
	b.WaitUntil(`document.activeElement.placeholder === "Add a lesson"`)
	b.Keys("Atoms\rBonds\r")
	b.Fill(".outline-section [name=title]", "ما هي الذرة؟")
	b.Keys("\r")
	b.WaitText("3 lessons")
	b.Inspect("outline-rtl")

	chemist := newTeacher(t, site, accounts.Instructor)
	chemist.Publish("chemistry")
	chemist.agent.Edit("chemistry/atoms", "All", "Everything")
	b.Go("/panel")
	b.Inspect("overview")
	b.Fill(".sidebar [name=q]", "shadow")
	b.Navigating(func() { b.Keys("\r") })
	b.WaitFor("mark")
	b.Inspect("search")
}

func TestSettingsTrashAndHistoryInABrowser(t *testing.T) {
	admin := newTeacher(t, sitetest.SQLite(t), accounts.Admin)
	colleague := admin.site.Person(accounts.Instructor)
	admin.site.Person(accounts.Editor)
	admin.Publish("chemistry")
	for i := range 4 {
		admin.save("chemistry/atoms", fmt.Sprintf("All about atoms, of which there are %d kinds.\n\n## Size\n\nAbout $10^{-10}$ m.", 115+i))
	}
	admin.agent.Call("replace_lesson_content", sitetest.Args{"lesson": "chemistry/atoms", "base_revision": 5, "edits": []sitetest.Args{
		{"find": "All about", "replace": "![A nucleus](nucleus.png)\n\nThe world is made of"},
	}})
	b := admin.browser()
	b.Go(history)
	b.WaitText("Lectern adjusted this")
	b.Inspect("history")
	b.Navigating(func() { b.Click(".timeline li:nth-child(2) a") })
	b.Follow("Restore revision 5")
	b.WaitText("Revision 5 is the draft again")

	b.Go(chemistry + "/settings")
	b.Choose("[name=person]", colleague.Name+" ("+colleague.Email+")")
	b.Follow("Add instructor")
	b.Inspect("course-settings")
	b.Follow("Duplicate this course")
	b.Inspect("duplicate")
	b.Follow("Make the copy")
	b.WaitText("This is the copy")

	b.Go(lessons + "/bonds")
	b.Inspect("arrange")
	b.Follow("Move to trash")
	admin.submit(sections, "title", "Lab")
	admin.submit(lessons, "section", "lab", "title", "Safety")
	admin.submit(sections + "/lab/trash")
	b.Follow("Open the trash")
	b.Press("Delete for good: Safety")
	b.Inspect("trash")
	b.Navigating(func() { b.Click(".menu[open] .purge button") })
	b.WaitText("deleted for good")
}

// The file is stored as it came, so that the test shows what the headers do by themselves.
func TestADrawingOpenedByItselfRunsNoScript(t *testing.T) {
	admin := newTeacher(t, sitetest.SQLite(t), accounts.Admin)
	file := admin.upload("a.svg", []byte(`<svg/>`))
	scripted := []byte(`<svg xmlns="http://www.w3.org/2000/svg" id="still"><script>document.documentElement.id = "ran"</script></svg>`)
	_, err := admin.site.DB.Exec(t.Context(), `UPDATE media_chunks SET bytes = $1`, scripted)
	sitetest.Must(t, err)
	_, err = admin.site.DB.Exec(t.Context(), `UPDATE media SET size = $1`, len(scripted))
	sitetest.Must(t, err)
	b := admin.browser()
	b.ExpectError("sandbox")
	b.Go(file.URL)
	equal(t, browsertest.Eval[string](b, `document.documentElement.id`), "still")
}
