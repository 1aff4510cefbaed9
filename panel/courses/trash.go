package courses

import (
	"context"

	"github.com/gin-gonic/gin"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/authoring"
	"github.com/lectern/lectern/panel/draftview"
	"github.com/lectern/lectern/panel/page"
)

// trashPage is the trash of one course or, with no Path, the trash of courses.
type trashPage struct {
	Path                       string
	Courses, Sections, Lessons []authoring.Trashed
	MayPurge                   bool
}

// trashedOperation is something done to the section or lesson with that slug in a course's trash.
type trashedOperation func(ctx context.Context, actor accounts.Actor, course, slug string) error

func (h handlers) courseTrash(c *gin.Context) error {
	outline, err := h.courseOutline(c)
	if err != nil {
		return err
	}
	data := trashPage{Path: authoring.CoursePath(outline.Slug), MayPurge: page.Actor(c).Administers()}
	if data.Sections, data.Lessons, err = h.drafts.Trash(c.Request.Context(), outline); err != nil {
		return err
	}
	return pages.Show(c, "trash.html", page.View{Title: "Trash", Width: page.Narrow, Crumbs: draftview.Crumbs(outline.Course), Data: data})
}

func restoring(kind string, restore trashedOperation) page.Handler {
	return func(c *gin.Context) error {
		if err := restore(c.Request.Context(), page.Actor(c), c.Param("course"), c.Param(kind)); err != nil {
			return err
		}
		return page.Redirect(c, outlineAt(c, kind, c.Param(kind)), "The "+kind+" is back in its place.")
	}
}

func purging(kind string, purge trashedOperation) page.Handler {
	return func(c *gin.Context) error {
		err := purge(c.Request.Context(), page.Actor(c), c.Param("course"), c.Param(kind))
		return sayPurged(c, err, authoring.CoursePath(c.Param("course"))+"/trash")
	}
}

func sayPurged(c *gin.Context, err error, trash string) error {
	return page.Conclude(c, err, trash, trash, "It was deleted for good. Backups and exports made before now still hold it.")
}

func (h handlers) trashedCourses(c *gin.Context) error {
	courses, err := h.drafts.TrashedCourses(c.Request.Context(), page.Actor(c))
	if err != nil {
		return err
	}
	data := trashPage{Courses: courses, MayPurge: page.Actor(c).Administers()}
	return pages.Show(c, "trash.html", page.View{Title: "Trash", Width: page.Narrow, Crumbs: overviewCrumbs, Data: data})
}

func (h handlers) trashCourse(c *gin.Context) error {
	if err := h.drafts.TrashCourse(c.Request.Context(), page.Actor(c), c.Param("course")); err != nil {
		return err
	}
	return page.Redirect(c, "/panel/trash", "The course is in the trash. Learners and agents can no longer see it.")
}

func (h handlers) restoreCourse(c *gin.Context) error {
	hasReleases, err := h.drafts.RestoreCourse(c.Request.Context(), page.Actor(c), c.Param("course"))
	if err != nil {
		return err
	}
	notice := "The course is back."
	if hasReleases {
		notice = "The course is back, as a draft that learners cannot see. Publish it, or make an earlier release live on the Releases tab."
	}
	return page.Redirect(c, authoring.CoursePath(c.Param("course")), notice)
}

func (h handlers) purgeCourse(c *gin.Context) error {
	return sayPurged(c, h.drafts.PurgeCourse(c.Request.Context(), page.Actor(c), c.Param("course")), "/panel/trash")
}
