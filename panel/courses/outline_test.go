package courses_test

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/authoring"
	"github.com/lectern/lectern/internal/fault"
	"github.com/lectern/lectern/internal/sitetest"
)

const (
	lessons    = chemistry + "/outline/lessons"
	sections   = chemistry + "/outline/sections"
	firstShape = "Basics: Atoms Bonds Cells | Reactions: Acids"
)

func TestOutlineShowsStatusesAndChecks(t *testing.T) {
	each(t, accounts.Instructor, func(_ *testing.T, teacher teacher) {
		teacher.Publish("chemistry")
		teacher.Get(chemistry).Want(200, "View live", "look fine").Lacks("Review and publish")
		teacher.agent.Edit("chemistry/atoms", "atoms", "[nothing](nowhere)")
		teacher.agent.Draft("Chemistry", `<b>"Salts"</b>`, "Text.")
		teacher.agent.Call("set_lesson_quiz", sitetest.Args{"lesson": "chemistry/cells", "questions": []sitetest.Args{
			{"type": "numeric", "prompt": "A half?", "value": 0.5, "explanation": "One over two."},
		}})
		teacher.Get(chemistry).Want(200, "Review and publish", "Question 1: ", `data-slug="atoms" data-status="changed"`, `data-slug="bonds" data-status="published"`,
			`data-status="draft"`, "The link to nowhere leads to none").Lacks("<b>")
	})
}

func TestArrangingWithPlainFormsChangesOnlyTheDraft(t *testing.T) {
	each(t, accounts.Instructor, func(t *testing.T, teacher teacher) {
		teacher.Publish("chemistry")
		student := teacher.site.Person(accounts.Student)
		before := student.Get("/learn/chemistry").Want(200).Body

		teacher.submit(sections, "title", "Lab")
		teacher.submit(lessons, "section", "lab", "title", "Safety")
		teacher.submit(sections+"/lab/move", "position", "1")
		teacher.submit(sections+"/basics/rename", "title", "Matter")
		teacher.submit(lessons+"/cells/move", "section", "reactions", "position", "1")
		teacher.submit(lessons+"/atoms/move", "section", "basics", "position", "99")
		teacher.submit(lessons+"/bonds/rename", "title", "Links")
		teacher.submit(lessons + "/cells/duplicate")
		teacher.submit(chemistry+"/settings", "title", "Chemistry I", "listed_language", "fr")
		teacher.wantShape("Lab: Safety | Matter: Links Atoms | Reactions: Cells Cells (copy) Acids")
		equal(t, teacher.agent.Read("chemistry/cells-copy").String("markdown"), teacher.agent.Read("chemistry/cells").String("markdown"))
		equal(t, student.Get("/learn/chemistry").Body, before)
		equal(t, teacher.count(`audit_entries WHERE via = 'panel' AND course_id <> '' AND action <> 'release.publish'`), 9)

		teacher.submit(sections+"/lab/move", "position", "1")
		teacher.submit(sections+"/lab/rename", "title", "Lab")
		equal(t, teacher.count(`audit_entries WHERE action IN ('section.move', 'section.rename')`), 2)
	})
}

func TestRefusalsStandBesideTheirFields(t *testing.T) {
	each(t, accounts.Instructor, func(_ *testing.T, teacher teacher) {
		teacher.Post(lessons, fields("section", "basics", "title", "ATOMS")).Want(409, `id="add-to-basics-error"`, `value="ATOMS"`).Lacks("add-section-error")
		teacher.Post(sections, fields("title", " ")).Want(422, `id="add-section-error"`, "Give a title")
		teacher.Post(sections+"/basics/rename", fields("title", "reactions")).Want(409, `id="title-error"`, `value="reactions"`)
		teacher.Post(lessons+"/atoms/rename", fields("title", strings.Repeat("x", 201))).Want(422, "Shorten it")
		teacher.Post(lessons+"/atoms/move", fields("section", "reactions", "position", "top")).Want(422, `id="position-error"`, `value="reactions" selected`)
		teacher.Post(sections+"/basics/move", fields("position", "0")).Want(422, `id="position-error"`)
		teacher.Post(chemistry+"/settings", fields("title", "", "description", "Kept")).Want(422, `id="title-error"`, "Kept")
		teacher.Post(lessons+"/atoms/move", fields("section", "nowhere")).Want(404)
		teacher.wantShape(firstShape)
	})
}

// The model is a list of every lesson in order, with those in the trash marked.
func TestRandomMovesAndTrashingMatchAModel(t *testing.T) {
	each(t, accounts.Instructor, func(_ *testing.T, teacher teacher) {
		random, names := rand.New(rand.NewPCG(5, 5)), []string{"Basics", "Reactions"}
		model := [][]string{{"Atoms", "Bonds", "Cells"}, {"Acids"}}
		for range 40 {
			from, to := random.IntN(2), random.IntN(2)
			if len(model[from]) == 0 {
				continue
			}
			index := random.IntN(len(model[from]))
			title := model[from][index]
			path := lessons + "/" + strings.ToLower(title)
			if random.IntN(4) == 0 {
				teacher.submit(path + "/trash")
				teacher.submit(path + "/restore")
			} else {
				model[from] = slices.Delete(model[from], index, index+1)
				place := random.IntN(len(model[to]) + 1)
				model[to] = slices.Insert(model[to], place, title)
				teacher.submit(path+"/move", "section", strings.ToLower(names[to]), "position", strconv.Itoa(place+1))
			}
			line := func(i int) string { return strings.TrimSpace(names[i] + ": " + strings.Join(model[i], " ")) }
			teacher.wantShape(line(0) + " | " + line(1))
		}
	})
}

func TestNoRouteReachesAnotherInstructorsCourse(t *testing.T) {
	each(t, accounts.Instructor, func(t *testing.T, teacher teacher) {
		file := teacher.upload("dot.png", blankPNG(1, 1))
		stranger := teacher.site.Person(accounts.Instructor)
		fill := strings.NewReplacer(":course", "chemistry", ":lesson", "atoms", ":section", "basics", ":id", file.ID, ":person", teacher.ID)
		tried := 0
		for _, route := range teacher.site.Engine.Routes() {
			if !strings.HasPrefix(route.Path, "/panel/courses/:course") && !strings.HasPrefix(route.Path, "/panel/trash/") {
				continue
			}
			if !slices.ContainsFunc([]string{"/outline", "/settings", "/trash", "/duplicate", "/history", "/media", "/embeds"},
				func(ours string) bool { return strings.Contains(route.Path, ours) }) {
				continue
			}
			form := fields("title", "Mine", "section", "basics", "position", "2", "person", stranger.ID, "revision", "1", "seen", "1")
			response := stranger.Do(route.Method, fill.Replace(route.Path), strings.NewReader(form.Encode()), "Content-Type", "application/x-www-form-urlencoded")
			if tried++; route.Path == "/panel/trash/:course/purge" {
				response.Want(http.StatusForbidden)
			} else {
				response.Want(http.StatusNotFound).Lacks("Atoms")
			}
		}
		equal(t, tried > 25, true)
		teacher.wantShape(firstShape)
	})
}

func TestAgentsAreRefusedWhatIsAPersons(t *testing.T) {
	teacher := newTeacher(t, sitetest.SQLite(t), accounts.Admin)
	ctx, drafts, agent := t.Context(), teacher.site.Drafts, teacher.agent.Actor
	lesson, err := drafts.Lesson(ctx, agent, "chemistry/atoms")
	sitetest.Must(t, err)
	second := func(_ any, err error) error { return err }
	for i, err := range []error{
		drafts.SetDetails(ctx, agent, "chemistry", authoring.Details{Title: "Other"}),
		drafts.RenameSection(ctx, agent, "chemistry", "basics", "Other"),
		drafts.TrashLesson(ctx, agent, lesson),
		drafts.TrashCourse(ctx, agent, "chemistry"),
		drafts.PurgeCourse(ctx, agent, "chemistry"),
		drafts.AddInstructor(ctx, agent, "chemistry", teacher.ID),
		second(drafts.RestoreCourse(ctx, agent, "chemistry")),
		second(drafts.RestoreRevision(ctx, agent, lesson, 1, 1)),
		second(drafts.DuplicateCourse(ctx, agent, "chemistry", authoring.Details{Title: "Other"})),
		second(drafts.AddMedia(ctx, agent, "chemistry", "a.txt", strings.NewReader("a"))),
		second(drafts.AddEmbed(ctx, agent, "chemistry", "https://vimeo.com/1")),
	} {
		equal(t, fmt.Sprint(i, fault.Is(err, fault.Forbidden)), fmt.Sprint(i, true))
	}
}
