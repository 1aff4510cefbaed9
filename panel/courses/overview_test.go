package courses_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/authoring"
	"github.com/lectern/lectern/internal/sitetest"
)

func TestFirstAdministratorGetsACleanSampleCourse(t *testing.T) {
	const slug = "measure-the-earth-with-a-stick"
	sitetest.Each(t, func(t *testing.T, site *sitetest.Site) {
		admin := teacher{Person: site.Person(accounts.Admin), site: site, t: t}
		admin.Get("/panel").Want(200, "Welcome", site.URL+"/mcp/authoring", "/panel/settings/api-clients", "/panel/import")
		says(t, admin.submit("/panel/sample-course"), "It is a draft")
		admin.Get("/panel/courses/"+slug).Want(200, "Review and publish", "look fine")
		site.Person(accounts.Student).Get("/learn/" + slug).Want(404)

		outline, err := site.Drafts.Outline(t.Context(), admin.Actor, slug)
		sitetest.Must(t, err)
		checks, err := site.Drafts.Checks(t.Context(), admin.Actor, outline)
		sitetest.Must(t, err)
		equal(t, fmt.Sprint(checks), "[]")
		equal(t, admin.count(`revisions WHERE notes <> ''`), 0)
		shown := map[string]bool{}
		for _, lesson := range outline.Lessons {
			head, err := site.Drafts.Read(t.Context(), lesson.Lesson, lesson.Revision)
			sitetest.Must(t, err)
			for block := range head.Blocks.All() {
				shown[string(block.Type)] = true
			}
			for _, question := range head.Quiz.Questions {
				shown[string(question.Type)] = true
			}
		}
		for kind := range strings.FieldsSeq("math diagram code table callout details single multiple true_false numeric matching ordering cloze") {
			equal(t, fmt.Sprint(kind, shown[kind]), fmt.Sprint(kind, true))
		}

		again := admin.Post("/panel/sample-course", nil).Want(303)
		admin.Get(again.Header.Get("Location")).Want(200, `href="/panel/courses/`+slug+`"`)
		equal(t, admin.count("courses"), 1)
	})
}

func TestOverviewFollowsTheStateOfCourses(t *testing.T) {
	each(t, accounts.Instructor, func(_ *testing.T, teacher teacher) {
		teacher.Get("/panel").Want(200, "4 lessons to publish", "started the course and wrote 4 lessons", ">Draft<")
		teacher.Publish("chemistry")
		teacher.Get("/panel").Want(200, ">Published<", "Nothing. New and changed").Lacks(">Draft<")

		teacher.site.Advance(8 * 24 * time.Hour)
		teacher.agent.Edit("chemistry/atoms", "All", "Everything")
		teacher.agent.Edit("chemistry/atoms", "about", "on")
		teacher.Get("/panel").Want(200, "1 change since it was published", "changed 1 lesson<").Lacks("wrote")

		teacher.site.Person(accounts.Instructor).Get("/panel").Want(200, "Welcome").Lacks("Chemistry")
		other := teacher.site.Person(accounts.Instructor)
		other.Post("/panel/new-course", fields("title", "Poetry")).Want(303)
		other.Get("/panel").Want(200, "Poetry").Lacks("Chemistry", "Test agent")
		teacher.site.Person(accounts.Editor).Get("/panel?show=mine").Want(200, "No courses here")
		teacher.site.Person(accounts.Student).Get("/panel").Want(403)
	})
}

func TestOverviewIsPagedWithTheLastChangedFirst(t *testing.T) {
	site := sitetest.SQLite(t)
	admin := site.Person(accounts.Admin)
	for i := range 27 {
		_, err := site.Drafts.CreateCourse(t.Context(), admin.Actor, authoring.Details{Title: fmt.Sprintf("Course %02d", i)})
		sitetest.Must(t, err)
	}
	admin.Get("/panel").Want(200, "Course 26", "Course 02", "Page 1 of 2").Lacks("Course 01")
	admin.Get("/panel?page=999").Want(200, "Course 01", "Course 00", "Page 2 of 2").Lacks("Course 02")
	admin.Get("/panel?page=-1&show=nonsense").Want(200, "Page 1 of 2")
	admin.Get("/panel/search?q=course").Want(200, "after=course-09")
	admin.Get("/panel/search?q=course&after=course-19").Want(200, " 26").Lacks("More courses")
}

func TestCreatingACourseKeepsWhatWasRefused(t *testing.T) {
	each(t, accounts.Instructor, func(t *testing.T, teacher teacher) {
		teacher.Post("/panel/new-course", fields("title", " chemistry", "description", "Kept <b>words</b>")).
			Want(http.StatusConflict, `id="title-error"`, "already a course", "Kept &lt;b&gt;words")
		teacher.Post("/panel/new-course", fields("title", "Basque", "language", "not a tag")).Want(422, `id="language-error"`)
		created := teacher.Post("/panel/new-course", fields("title", "الكيمياء", "listed_language", "ar")).Want(303)
		teacher.Get(created.Header.Get("Location")).Want(200, `dir="rtl"`, "Start with a section")
		teacher.submit("/panel/new-course", "title", "Basque", "listed_language", "en", "language", "EU")
		teacher.Get("/panel/courses/basque/settings").Want(200, `<option value="eu" selected>`)
		equal(t, teacher.count("courses"), 3)
	})
}

func TestSearchMarksWordsAndKeepsToOnesOwnCourses(t *testing.T) {
	each(t, accounts.Instructor, func(_ *testing.T, teacher teacher) {
		teacher.agent.Draft("Chemistry", "Code", "Use `a<b` in C++ (always).")
		teacher.Get("/panel/search?q=SOUR").Want(200, "They taste <mark>sour</mark>.", chemistry+"/lessons/acids").Lacks("Atoms")
		teacher.Get("/panel/search?q=c%2B%2B+a%3Cb+(").Want(200, "<mark>a&lt;b</mark>", "<mark>C++</mark>")
		teacher.Get("/panel/search?q=%FFzinc%00").Want(200, "Nothing found")
		teacher.Get("/panel/search").Want(200, "Find anything")
		for i := range 4 {
			teacher.agent.Draft("Chemistry", fmt.Sprint("Extra ", i), "More about it.")
		}
		teacher.Get("/panel/search?q=about").Want(200, "More lessons in this course").Lacks("Extra 3")
		teacher.Get("/panel/search?q=about&course=chemistry").Want(200, "Extra 3")
		stranger := teacher.site.Person(accounts.Instructor)
		stranger.Get("/panel/search?q=sour").Want(200, "Nothing found")
		stranger.Get("/panel/search?q=sour&course=chemistry").Want(404)
	})
}
