package transfer

import (
	"io"
	"path"
	"strings"

	"github.com/gin-gonic/gin"

	"github.com/lectern/lectern/authoring"
	"github.com/lectern/lectern/exchange"
	"github.com/lectern/lectern/internal/fault"
	"github.com/lectern/lectern/panel/draftview"
	"github.com/lectern/lectern/panel/page"
)

type questionsPage struct {
	Course authoring.Course
	Lesson authoring.Lesson
	Form   page.Form
	Result *exchange.ImportedQuestions
}

func (h handlers) questionsPage(c *gin.Context) (shown questionsPage, err error) {
	ctx, actor := c.Request.Context(), page.Actor(c)
	if shown.Course, err = h.drafts.Course(ctx, actor, c.Param("course")); err != nil {
		return shown, err
	}
	shown.Lesson, err = h.drafts.Lesson(ctx, actor, shown.Course.Slug+"/"+c.Param("lesson"))
	return shown, err
}

func (p questionsPage) show(c *gin.Context) error {
	crumbs := append(draftview.Crumbs(p.Course), page.Crumb{Title: p.Lesson.Title, URL: authoring.LessonPath(p.Course.Slug, p.Lesson.Slug)})
	return pages.Show(c, "questions.html", page.View{Title: "Import questions", Width: page.Narrow, Crumbs: crumbs, Status: p.Form.Status, Data: p})
}

func (h handlers) questionsForm(c *gin.Context) error {
	shown, err := h.questionsPage(c)
	if err != nil {
		return err
	}
	return shown.show(c)
}

func (h handlers) importQuestions(c *gin.Context) error {
	shown, err := h.questionsPage(c)
	if err != nil {
		return err
	}
	shown.Result, err = h.addQuestions(c, shown.Lesson)
	if form, refused := page.Refused(c, err); refused {
		shown.Form = form
	} else if err != nil {
		return err
	} else if shown.Result.Added == 0 {
		shown.Form.Values = c.Request.PostForm
	}
	return shown.show(c)
}

func (h handlers) addQuestions(c *gin.Context, lesson authoring.Lesson) (*exchange.ImportedQuestions, error) {
	received, err := receive(c)
	if err != nil {
		return nil, err
	}
	defer discard(received.File)
	pasted := received.fields.Get("text")
	name, bank := "The pasted text", io.Reader(strings.NewReader(pasted))
	switch hasText := strings.TrimSpace(pasted) != ""; {
	case hasText && received.name != "":
		return nil, fault.New(fault.Invalid, "Paste questions or choose a file, not both.")
	case received.name != "":
		name, bank = path.Base(strings.ToValidUTF8(received.name, "_")), io.NewSectionReader(received, 0, received.size)
	case !hasText:
		return nil, fault.New(fault.Invalid, "Paste some questions, or choose a file.")
	}
	return h.exchange.ImportQuestions(c.Request.Context(), page.Actor(c), lesson.Address(), name, bank)
}
