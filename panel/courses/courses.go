// Package courses is the panel's overview and search, and each course's outline, settings, media, trash and history.
// It decodes forms and draws pages: every rule and right is authoring's.
package courses

import (
	"embed"
	"html/template"
	"maps"
	"net/url"

	"github.com/gin-gonic/gin"

	"github.com/lectern/lectern/authoring"
	"github.com/lectern/lectern/authoring/media"
	"github.com/lectern/lectern/internal/fault"
	"github.com/lectern/lectern/panel/draftview"
	"github.com/lectern/lectern/panel/page"
)

//go:embed templates/*.html
var files embed.FS

var pages = page.NewTemplates(files, draftview.Funcs(template.FuncMap{
	"describeWork": describeWork,
	"highlight":    highlight,
	"languages":    languagesWith,
}))

var overviewCrumbs = []page.Crumb{{Title: "Courses", URL: "/panel"}}

type handlers struct {
	shell  *page.Shell
	drafts *authoring.Service
}

// Mount adds the pages.
func Mount(shell *page.Shell, drafts *authoring.Service) {
	const course = "/panel/courses/:course"
	const section, lesson = course + "/outline/sections/:section", course + "/outline/lessons/:lesson"
	h, staff := handlers{shell: shell, drafts: drafts}, shell.Staff

	staff.GET("/panel", h.overview)
	staff.GET("/panel/search", h.search)
	staff.GET("/panel/new-course", h.newCourse)
	staff.POST("/panel/new-course", h.createCourse)
	staff.POST("/panel/sample-course", h.createSample)

	staff.GET(course, h.outline)
	staff.POST(course+"/outline/sections", h.addSection)
	staff.GET(section, h.arrangeSection)
	staff.POST(section+"/rename", h.renameSection)
	staff.POST(section+"/move", h.moveSection)
	staff.POST(section+"/trash", h.trashSection)
	staff.POST(section+"/restore", restoring("section", drafts.RestoreSection))
	staff.POST(section+"/purge", purging("section", drafts.PurgeSection))
	staff.POST(course+"/outline/lessons", h.addLesson)
	staff.GET(lesson, h.arrangeLesson)
	staff.POST(lesson+"/rename", h.changingLesson(h.renameLesson))
	staff.POST(lesson+"/move", h.changingLesson(h.moveLesson))
	staff.POST(lesson+"/duplicate", h.changingLesson(h.duplicateLesson))
	staff.POST(lesson+"/trash", h.trashLesson)
	staff.POST(lesson+"/restore", restoring("lesson", drafts.RestoreLesson))
	staff.POST(lesson+"/purge", purging("lesson", drafts.PurgeLesson))

	staff.GET(course+"/settings", h.settings)
	staff.POST(course+"/settings", h.saveDetails)
	staff.POST(course+"/settings/instructors", h.addInstructor)
	staff.POST(course+"/settings/instructors/:person/remove", h.removeInstructor)
	staff.GET(course+"/duplicate", h.duplicate)
	staff.POST(course+"/duplicate", h.createDuplicate)

	staff.GET(course+"/trash", h.courseTrash)
	staff.POST(course+"/trash", h.trashCourse)
	staff.GET("/panel/trash", h.trashedCourses)
	staff.POST("/panel/trash/:course/restore", h.restoreCourse)
	staff.POST("/panel/trash/:course/purge", h.purgeCourse)

	staff.GET(course+"/lessons/:lesson/history", h.history)
	staff.POST(course+"/lessons/:lesson/history", h.restoreRevision)

	staff.Limit(media.MaxBytes).POST(course+"/media", h.addingMedia(h.upload))
	staff.POST(course+"/embeds", h.addingMedia(h.embed))
	staff.GET(course+"/media/:id", h.serveMedia)
}

func (h handlers) courseOutline(c *gin.Context) (*authoring.Outline, error) {
	return h.drafts.Outline(c.Request.Context(), page.Actor(c), c.Param("course"))
}

func (h handlers) lesson(c *gin.Context) (authoring.Lesson, error) {
	return h.drafts.Lesson(c.Request.Context(), page.Actor(c), c.Param("course")+"/"+c.Param("lesson"))
}

// answer ends a form: it goes on to a page with a notice, or has again draw the form with what was refused.
func answer(c *gin.Context, err error, again func(page.Form) error, to, notice string) error {
	if form, refused := page.Refused(c, err); refused {
		return again(form)
	} else if err != nil {
		return err
	}
	return page.Redirect(c, to, notice)
}

// over lays what a refused form sent over the stored values.
func over(stored url.Values, refused page.Form) page.Form {
	maps.Copy(stored, refused.Values)
	refused.Values = stored
	return refused
}

// besideTitle puts "that title is taken" beside the title's field, since such a refusal names none.
func besideTitle(err error, kind string) error {
	if !fault.Is(err, fault.AlreadyExists) {
		return err
	}
	return &fault.Error{Code: fault.AlreadyExists, Problems: []fault.Problem{{Path: "title", Message: "There is already a " + kind + " with this title. Choose another."}}}
}
