// Package courses is the panel's overview and search, and each course's outline, settings, media, trash and history.
// It decodes forms and draws pages: every rule and right is authoring's.
package courses

import (
	"embed"
	"html/template"

	"github.com/gin-gonic/gin"

	"github.com/lectern/lectern/authoring"
	"github.com/lectern/lectern/authoring/media"
	"github.com/lectern/lectern/panel/draftview"
	"github.com/lectern/lectern/panel/page"
)

//go:embed templates/*.html
var files embed.FS

var pages = page.NewTemplates(files, draftview.Funcs(template.FuncMap{
	"describeWork": describeWork,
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
