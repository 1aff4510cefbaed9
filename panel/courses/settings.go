package courses

import (
	"slices"

	"github.com/gin-gonic/gin"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/authoring"
	"github.com/lectern/lectern/panel/draftview"
	"github.com/lectern/lectern/panel/page"
)

type settingsPage struct {
	*authoring.Outline
	Form                page.Form
	Instructors, Others []accounts.Person
	Me                  accounts.Person
}

func (h handlers) settings(c *gin.Context) error { return h.showSettings(c, page.Form{}) }

func (h handlers) showSettings(c *gin.Context, refused page.Form) error {
	ctx, actor := c.Request.Context(), page.Actor(c)
	outline, err := h.courseOutline(c)
	if err != nil {
		return err
	}
	instructorIDs, err := h.drafts.Instructors(ctx, actor, outline.ID)
	if err != nil {
		return err
	}
	staff, err := h.shell.Accounts.Staff(ctx, actor)
	if err != nil {
		return err
	}
	data := settingsPage{Outline: outline, Form: over(detailsValues(outline.Details), refused), Me: actor.Person}
	for _, person := range staff {
		if slices.Contains(instructorIDs, person.ID) {
			data.Instructors = append(data.Instructors, person)
		} else {
			data.Others = append(data.Others, person)
		}
	}
	view := draftview.View(outline.Course, draftview.Settings, data)
	view.Status = refused.Status
	return pages.Show(c, "settings.html", view)
}

func settingsPath(c *gin.Context) string {
	return authoring.CoursePath(c.Param("course")) + "/settings"
}

func (h handlers) saveDetails(c *gin.Context) error {
	err := h.drafts.SetDetails(c.Request.Context(), page.Actor(c), c.Param("course"), postedDetails(c))
	return page.Answer(c, besideTitle(err, "course"), func(form page.Form) error { return h.showSettings(c, form) },
		settingsPath(c), "Saved to the draft. Learners see it once you publish.")
}

func (h handlers) addInstructor(c *gin.Context) error {
	err := h.drafts.AddInstructor(c.Request.Context(), page.Actor(c), c.Param("course"), c.PostForm("person"))
	return page.Conclude(c, err, settingsPath(c), settingsPath(c), "They can now edit and publish this course.")
}

func (h handlers) removeInstructor(c *gin.Context) error {
	actor, personID := page.Actor(c), c.Param("person")
	err := h.drafts.RemoveInstructor(c.Request.Context(), actor, c.Param("course"), personID)
	if personID == actor.Person.ID {
		return page.Conclude(c, err, settingsPath(c), "/panel", "You are no longer an instructor of that course.")
	}
	return page.Conclude(c, err, settingsPath(c), settingsPath(c), "They are no longer an instructor of this course.")
}

func (h handlers) duplicate(c *gin.Context) error { return h.showDuplicate(c, page.Form{}) }

func (h handlers) showDuplicate(c *gin.Context, refused page.Form) error {
	course, err := h.drafts.Course(c.Request.Context(), page.Actor(c), c.Param("course"))
	if err != nil {
		return err
	}
	details := course.Details
	details.Title += " (copy)"
	return pages.Show(c, "duplicate.html", page.View{
		Title: "Duplicate", Width: page.Narrow, Crumbs: draftview.Crumbs(course), Status: refused.Status,
		Data: gin.H{"Course": course, "Form": over(detailsValues(details), refused)},
	})
}

func (h handlers) createDuplicate(c *gin.Context) error {
	course, err := h.drafts.DuplicateCourse(c.Request.Context(), page.Actor(c), c.Param("course"), postedDetails(c))
	return page.Answer(c, besideTitle(err, "course"), func(form page.Form) error { return h.showDuplicate(c, form) },
		authoring.CoursePath(course.Slug), "This is the copy. It is a draft, and you are its instructor.")
}
