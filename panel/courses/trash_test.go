package courses_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/internal/backup"
	"github.com/lectern/lectern/internal/sitetest"
)

func TestSectionsAndLessonsReturnFromTheTrashToTheirPlaces(t *testing.T) {
	each(t, accounts.Instructor, func(t *testing.T, teacher teacher) {
		teacher.Publish("chemistry")
		says(t, teacher.submit(lessons+"/bonds/trash"), "Learners see it until")
		teacher.Get("/learn/chemistry/bonds").Want(200)
		teacher.agent.Refused("get_lesson", sitetest.Args{"lesson": "chemistry/bonds"}, "not_found")
		teacher.submit(sections + "/basics/trash")
		teacher.wantShape("Reactions: Acids")
		teacher.Get("/panel/search?q=about").Want(200, "Nothing found")
		teacher.Get(chemistry+"/trash").Want(200, "Basics", "Atoms", "Bonds", "publish its removal").Lacks("Delete for good")

		teacher.submit(sections + "/basics/restore")
		teacher.wantShape("Basics: Atoms Cells | Reactions: Acids")
		teacher.submit(sections + "/basics/trash")
		teacher.submit(lessons + "/bonds/restore")
		teacher.wantShape("Basics: Bonds | Reactions: Acids")
		teacher.submit(lessons + "/cells/restore")
		teacher.submit(lessons + "/atoms/restore")
		teacher.wantShape(firstShape)
		teacher.Post(lessons+"/atoms/restore", nil).Want(404, "not in the trash")
		teacher.Get(chemistry).Want(200).Lacks("Review and publish")
	})
}

func TestATrashedCourseComesBackUnpublished(t *testing.T) {
	each(t, accounts.Instructor, func(t *testing.T, teacher teacher) {
		teacher.Publish("chemistry")
		teacher.MakePublic("chemistry")
		student, stranger := teacher.site.Person(accounts.Student), teacher.site.Person(accounts.Instructor)
		teacher.submit(chemistry + "/trash")
		student.Get("/learn/chemistry/atoms").Want(404)
		teacher.Get(chemistry).Want(404)
		teacher.agent.Refused("get_course_outline", sitetest.Args{"course": "chemistry"}, "not_found")
		teacher.Get("/panel/trash").Want(200, "Chemistry")
		stranger.Get("/panel/trash").Want(200, "The trash is empty")
		stranger.Post("/panel/trash/chemistry/restore", nil).Want(404)
		teacher.Post("/panel/trash/chemistry/purge", nil).Want(403)

		says(t, teacher.submit("/panel/trash/chemistry/restore"), "learners cannot see")
		student.Get("/learn/chemistry/atoms").Want(404)
		teacher.wantShape(firstShape)
		teacher.Publish("chemistry")
		student.Get("/learn/chemistry/atoms").Want(200)
	})
}

const secret = "hunter2xyzzy"

// spill puts the secret wherever a lesson can take it, and returns the id of a picture that only that lesson shows.
func (p teacher) spill(section string) (pictureID string) {
	lesson := p.agent.Call("create_lesson", sitetest.Args{
		"course": "chemistry", "section": section, "title": "Key " + secret, "markdown": "## " + secret + "\n\n[x](javascript:" + secret + ")",
	}).String("lesson")
	picture := p.upload(secret+".svg", []byte(`<svg><text>`+secret+`</text></svg>`))
	for i := range 12 {
		p.save(lesson, fmt.Sprintf("::media[%s]{id=%s}\n\n%s", secret, picture.ID, strings.Repeat(secret+" and more. ", 1+i*i*5)))
		p.agent.Draft("Chemistry", fmt.Sprint("Neighbour ", i), strings.Repeat("Words of its own. ", 1+i*9))
		p.Get("/panel/search?q="+secret).Want(200, "<mark>")
	}
	p.agent.Call("set_lesson_quiz", sitetest.Args{"lesson": lesson, "questions": []sitetest.Args{{"type": "short_answer", "prompt": secret, "accepted": []string{secret}}}})
	p.Publish("chemistry")
	p.save(lesson, "Nothing to see.")
	return picture.ID
}

// wantNoSecret looks in every row of every table and, for SQLite, in the bytes of its files.
func (p teacher) wantNoSecret() {
	p.t.Helper()
	if p.site.DB.IsPostgres() {
		for _, table := range slices.Concat(backup.Tables, backup.Rebuilt) {
			found := p.count(table+` t WHERE t::text LIKE $1 OR t::text LIKE $2`, "%"+secret+"%", fmt.Sprintf("%%%x%%", secret))
			equal(p.t, fmt.Sprint(table, " ", found), table+" 0")
		}
		return
	}
	paths, err := filepath.Glob(p.site.Database + "*")
	sitetest.Must(p.t, err)
	equal(p.t, len(paths) > 1, true)
	for _, path := range paths {
		content, err := os.ReadFile(path)
		sitetest.Must(p.t, err)
		if at := bytes.Index(content, []byte(secret)); at >= 0 {
			p.t.Fatalf("%s still holds %q", filepath.Base(path), content[max(0, at-100):min(len(content), at+60)])
		}
	}
}

func TestPurgingALessonLeavesNothingOfIt(t *testing.T) {
	const path = lessons + "/key-" + secret
	each(t, accounts.Admin, func(t *testing.T, admin teacher) {
		old, waiting := admin.upload("old.png", blankPNG(1, 1)), admin.upload("waiting.png", blankPNG(2, 2))
		admin.save("chemistry/atoms", "::media[Old]{id="+old.ID+"}")
		admin.save("chemistry/atoms", "No picture now.")
		pictureID := admin.spill("basics")
		admin.Post(path+"/purge", nil).Want(404, "not in the trash")
		admin.submit(path + "/trash")
		admin.site.Person(accounts.Editor).Post(path+"/purge", nil).Want(403)
		says(t, admin.submit(path+"/purge"), "Learners can still see this")
		admin.Get("/learn/chemistry/key-"+secret).Want(200, secret)

		admin.Publish("chemistry")
		says(t, admin.submit(path+"/purge"), "deleted for good")
		admin.wantNoSecret()
		admin.Get(chemistry + "/media/" + pictureID).Want(404)
		admin.Get(old.URL).Want(200)
		admin.Get(waiting.URL).Want(200)
		admin.Get("/learn/chemistry/atoms").Want(200)

		var firstID string
		sitetest.Must(t, admin.site.DB.Get(t.Context(), &firstID, `SELECT id FROM releases WHERE number = 1`))
		first, err := admin.site.Drafts.Library().Release(t.Context(), admin.site.DB, firstID)
		sitetest.Must(t, err)
		equal(t, len(first.Lessons), 16)
	})
}

func TestPurgingASectionLeavesNothingOfIt(t *testing.T) {
	const path = sections + "/part-" + secret
	each(t, accounts.Admin, func(t *testing.T, admin teacher) {
		admin.agent.Call("create_section", sitetest.Args{"course": "chemistry", "title": "Part " + secret})
		admin.submit(lessons+"/atoms/move", "section", "part-"+secret)
		admin.spill("part-" + secret)
		admin.submit(lessons+"/atoms/move", "section", "basics")
		admin.submit(path + "/trash")
		says(t, admin.submit(path+"/purge"), "Learners can still see this")
		admin.Publish("chemistry")
		admin.submit(path + "/purge")
		admin.wantNoSecret()
		equal(t, admin.count(`releases WHERE manifest LIKE '%"slug":"atoms"%'`), 2)
	})
}

func TestPurgingACourseLeavesNothingOfIt(t *testing.T) {
	each(t, accounts.Admin, func(t *testing.T, admin teacher) {
		admin.spill("basics")
		admin.submit(chemistry+"/settings", "title", "Chemistry "+secret, "description", secret)
		admin.Post("/panel/trash/chemistry/purge", nil).Want(404)
		admin.submit(chemistry + "/trash")
		admin.submit("/panel/trash/chemistry/purge")
		admin.wantNoSecret()
		equal(t, admin.count("revisions")+admin.count("media_chunks")+admin.count("loose_blobs"), 0)
		equal(t, admin.count(`audit_entries WHERE action = 'course.purge'`), 1)
	})
}
