package courses

import (
	"fmt"
	"net/url"
	"slices"
	"strconv"

	"github.com/gin-gonic/gin"

	"github.com/lectern/lectern/authoring"
	"github.com/lectern/lectern/panel/draftview"
	"github.com/lectern/lectern/panel/page"
)

// arrangePage holds the plain forms that rename, move and trash one section or lesson.
type arrangePage struct {
	*authoring.Outline
	Kind, Item, Name, Path string // Item is its slug and Name its title
	Form                   page.Form
}

func (h handlers) arrangeSection(c *gin.Context) error { return h.showSection(c, page.Form{}) }
func (h handlers) arrangeLesson(c *gin.Context) error  { return h.showLesson(c, page.Form{}) }

func (h handlers) showSection(c *gin.Context, refused page.Form) error {
	outline, index, err := h.section(c)
	if err != nil {
		return err
	}
	section := outline.Sections[index]
	return showArrange(c, arrangePage{Outline: outline, Kind: "section", Item: section.Slug, Name: section.Title, Form: refused},
		url.Values{"position": {strconv.Itoa(index + 1)}})
}

func (h handlers) showLesson(c *gin.Context, refused page.Form) error {
	outline, err := h.courseOutline(c)
	if err != nil {
		return err
	}
	lesson := outline.Lesson(c.Param("lesson"))
	for _, section := range outline.Sections {
		if index := slices.Index(section.Lessons, lesson); index >= 0 {
			return showArrange(c, arrangePage{Outline: outline, Kind: "lesson", Item: lesson.Slug, Name: lesson.Title, Form: refused},
				url.Values{"section": {section.Slug}, "position": {strconv.Itoa(index + 1)}})
		}
	}
	return page.ErrNotFound
}

// showArrange fills the fields with how things stand, apart from those of a form that was refused.
func showArrange(c *gin.Context, data arrangePage, place url.Values) error {
	place.Set("title", data.Name)
	data.Form = over(place, data.Form)
	data.Path = authoring.CoursePath(data.Slug) + "/outline/" + data.Kind + "s/" + url.PathEscape(data.Item)
	return pages.Show(c, "arrange.html", page.View{
		Title: data.Name, Width: page.Narrow, Crumbs: draftview.Crumbs(data.Course), Status: data.Form.Status, Data: data,
	})
}

func (h handlers) section(c *gin.Context) (outline *authoring.Outline, index int, err error) {
	if outline, err = h.courseOutline(c); err != nil {
		return nil, 0, err
	}
	index = slices.IndexFunc(outline.Sections, func(section authoring.OutlineSection) bool { return section.Slug == c.Param("section") })
	if index < 0 {
		return nil, 0, page.ErrNotFound
	}
	return outline, index, nil
}

func (h handlers) renameSection(c *gin.Context) error {
	err := h.drafts.RenameSection(c.Request.Context(), page.Actor(c), c.Param("course"), c.Param("section"), c.PostForm("title"))
	return h.answerSection(c, besideTitle(err, "section"))
}

func (h handlers) moveSection(c *gin.Context) error {
	return h.answerSection(c, h.drafts.MoveSection(c.Request.Context(), page.Actor(c), c.Param("course"), c.Param("section"), postedPosition(c)))
}

func (h handlers) answerSection(c *gin.Context, err error) error {
	return page.Answer(c, err, func(form page.Form) error { return h.showSection(c, form) }, outlineAt(c, "section", c.Param("section")), "")
}

// changingLesson finds the lesson for a form, and afterwards shows the row whose slug change returns.
func (h handlers) changingLesson(change func(*gin.Context, authoring.Lesson) (string, error)) page.Handler {
	return func(c *gin.Context) error {
		lesson, err := h.lesson(c)
		if err != nil {
			return err
		}
		slug, err := change(c, lesson)
		return page.Answer(c, err, func(form page.Form) error { return h.showLesson(c, form) }, outlineAt(c, "lesson", slug), "")
	}
}

func (h handlers) renameLesson(c *gin.Context, lesson authoring.Lesson) (string, error) {
	return lesson.Slug, h.drafts.RenameLesson(c.Request.Context(), page.Actor(c), lesson, c.PostForm("title"))
}

func (h handlers) moveLesson(c *gin.Context, lesson authoring.Lesson) (string, error) {
	return lesson.Slug, h.drafts.MoveLesson(c.Request.Context(), page.Actor(c), lesson, c.PostForm("section"), postedPosition(c))
}

func (h handlers) duplicateLesson(c *gin.Context, lesson authoring.Lesson) (string, error) {
	copied, err := h.drafts.DuplicateLesson(c.Request.Context(), page.Actor(c), lesson)
	return copied.Slug, err
}

// postedPosition is nil for an empty field. Anything but a number becomes 0, which authoring refuses.
func postedPosition(c *gin.Context) *int {
	if c.PostForm("position") == "" {
		return nil
	}
	position, _ := strconv.Atoi(c.PostForm("position"))
	return &position
}

func (h handlers) trashLesson(c *gin.Context) error {
	lesson, err := h.lesson(c)
	if err != nil {
		return err
	}
	status, err := h.drafts.Status(c.Request.Context(), lesson)
	if err != nil {
		return err
	}
	if err := h.drafts.TrashLesson(c.Request.Context(), page.Actor(c), lesson); err != nil {
		return err
	}
	return sayTrashed(c, lesson.Title, status != authoring.Draft)
}

func (h handlers) trashSection(c *gin.Context) error {
	outline, index, err := h.section(c)
	if err != nil {
		return err
	}
	section := outline.Sections[index]
	if err := h.drafts.TrashSection(c.Request.Context(), page.Actor(c), outline.Slug, section.Slug); err != nil {
		return err
	}
	return sayTrashed(c, section.Title, slices.ContainsFunc(section.Lessons, func(l *authoring.OutlineLesson) bool { return l.Status != authoring.Draft }))
}

func sayTrashed(c *gin.Context, title string, live bool) error {
	notice := fmt.Sprintf("“%s” is in the trash.", title)
	if live {
		notice += " Learners see it until you publish its removal."
	}
	return page.Redirect(c, authoring.CoursePath(c.Param("course")), notice)
}
