package publishing

import (
	"net/http"
	"net/url"
	"strings"

	"github.com/gin-gonic/gin"

	"github.com/lectern/lectern/authoring"
	"github.com/lectern/lectern/authoring/review"
	"github.com/lectern/lectern/panel/draftview"
	"github.com/lectern/lectern/panel/page"
)

// spanAsked is the span that an address names. With no numbers, that is from what learners have to the head.
func spanAsked(c *gin.Context, outline *authoring.Outline) review.Span {
	span := review.Span{Lesson: c.Param("lesson"), From: number(c.Query("from")), To: number(c.Query("to"))}
	if c.Request.Method == http.MethodGet && c.Query("from")+c.Query("to") == "" {
		live, _ := outline.Live.Entry(span.Lesson)
		span.From, span.To = live.Revision, 0
		if lesson := outline.Lesson(span.Lesson); lesson != nil {
			span.To = lesson.Revision
		}
	}
	return span
}

func (h *handlers) showLesson(c *gin.Context, outline *authoring.Outline) error {
	draw, err := h.newDrawer(c, outline)
	if err != nil {
		return err
	}
	body, err := draw.body(spanAsked(c, outline), c.Query("comment"))
	if err != nil {
		return err
	}
	crumbs := append(draftview.Crumbs(outline.Course), page.Crumb{Title: "Review", URL: authoring.ReviewPath(outline.Slug)})
	return pages.Show(c, "lesson.html", page.View{Title: body.Title, Crumbs: crumbs, Width: page.Narrow, Scripts: scripts, Data: body})
}

func cardURL(outline *authoring.Outline, slug string) string {
	return authoring.ReviewPath(outline.Slug) + "#lesson-" + url.PathEscape(slug)
}

func (h *handlers) mark(c *gin.Context, outline *authoring.Outline) error {
	span := spanAsked(c, outline)
	if err := h.review.Mark(c.Request.Context(), page.Actor(c), outline, span, c.PostForm("reviewed") == "true"); err != nil {
		return err
	}
	return finish(c, cardURL(outline, span.Lesson), "")
}

func (h *handlers) undo(c *gin.Context, outline *authoring.Outline) (err error) {
	span := spanAsked(c, outline)
	if kind, id, isPart := strings.Cut(c.Query("part"), ":"); isPart {
		err = h.review.UndoPart(c.Request.Context(), page.Actor(c), outline, span, review.Part{Kind: kind, ID: id})
	} else {
		err = h.review.UndoLesson(c.Request.Context(), page.Actor(c), outline, span)
	}
	if err != nil {
		return err
	}
	return finish(c, cardURL(outline, span.Lesson), "That was undone in the draft.")
}
