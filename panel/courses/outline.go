package courses

import (
	"net/url"

	"github.com/gin-gonic/gin"

	"github.com/lectern/lectern/authoring"
	"github.com/lectern/lectern/panel/draftview"
	"github.com/lectern/lectern/panel/page"
)

// checksShown is how many checks stand beside the outline. Every lesson's row counts its own.
const checksShown = 8

type outlinePage struct {
	*authoring.Outline
	Words, Questions int
	Checks           []authoring.Check
	MoreChecks       []authoring.Check
	ChecksOf         map[string]int // by lesson slug
	refused          page.Form
}

// FormFor is the form that adds a lesson to the section with that slug or, given none, a section.
func (p outlinePage) FormFor(section string) page.Form {
	if p.refused.Values.Get("section") == section {
		return p.refused
	}
	return page.Form{}
}

func (h handlers) outline(c *gin.Context) error { return h.showOutline(c, page.Form{}) }

func (h handlers) showOutline(c *gin.Context, refused page.Form) error {
	outline, err := h.courseOutline(c)
	if err != nil {
		return err
	}
	checks, err := h.drafts.Checks(c.Request.Context(), page.Actor(c), outline)
	if err != nil {
		return err
	}
	shown := min(len(checks), checksShown)
	data := outlinePage{Outline: outline, Checks: checks[:shown], MoreChecks: checks[shown:], ChecksOf: map[string]int{}, refused: refused}
	for _, check := range checks {
		data.ChecksOf[check.Lesson]++
	}
	for _, lesson := range outline.Lessons {
		data.Words += lesson.Words
		data.Questions += lesson.Questions
	}
	view := draftview.View(outline.Course, draftview.Outline, data)
	view.Status, view.Scripts = refused.Status, []string{"outline"}
	return pages.Show(c, "outline.html", view)
}

func (h handlers) addSection(c *gin.Context) error {
	receipt, err := h.drafts.CreateSection(c.Request.Context(), page.Actor(c), authoring.NewSection{Course: c.Param("course"), Title: c.PostForm("title")})
	return page.Answer(c, besideTitle(err, "section"), func(form page.Form) error { return h.showOutline(c, form) },
		outlineAt(c, "section", receipt.Section), "")
}

func (h handlers) addLesson(c *gin.Context) error {
	receipt, err := h.drafts.CreateLesson(c.Request.Context(), page.Actor(c), authoring.NewLesson{
		Course: c.Param("course"), Section: c.PostForm("section"), Title: c.PostForm("title"),
	})
	return page.Answer(c, besideTitle(err, "lesson"), func(form page.Form) error { return h.showOutline(c, form) },
		outlineAt(c, "lesson", receipt.Lesson), "")
}

// outlineAt is the address of a section's or a lesson's row.
func outlineAt(c *gin.Context, kind, slug string) string {
	return authoring.CoursePath(c.Param("course")) + "#" + kind + "-" + url.PathEscape(slug)
}
