// Package publishing is where staff review a draft, discuss it, preview it, publish it and take it back.
//
// Every page works as plain forms and links. The script "review" does the same things in place, by fetching those pages.
package publishing

import (
	"embed"
	"html/template"
	"net/http"
	"strconv"

	"github.com/gin-gonic/gin"

	"github.com/lectern/lectern/authoring"
	"github.com/lectern/lectern/authoring/review"
	"github.com/lectern/lectern/panel/diffview"
	"github.com/lectern/lectern/panel/draftview"
	"github.com/lectern/lectern/panel/lessonview"
	"github.com/lectern/lectern/panel/page"
)

// maxFormBytes lets the publish form name about 100,000 changes.
const maxFormBytes = 16 << 20

//go:embed templates/*.html
var files embed.FS

var pages = page.NewTemplates(files, draftview.Funcs(template.FuncMap{"words": diffview.Words}))

var scripts = []string{"content", "review"}

type handlers struct {
	shell    *page.Shell
	drafts   *authoring.Service
	review   *review.Service
	examiner *lessonview.Examiner
}

// Mount adds the pages.
func Mount(shell *page.Shell, drafts *authoring.Service, reviews *review.Service) {
	h := &handlers{shell: shell, drafts: drafts, review: reviews, examiner: lessonview.NewExaminer(shell.Accounts)}
	const course, lesson = "/panel/courses/:course", "/panel/courses/:course/lessons/:lesson"
	staff := shell.Staff

	for _, path := range []string{course + "/review", lesson + "/publish"} {
		staff.GET(path, h.inCourse(h.showReview))
		staff.Limit(maxFormBytes).POST(path, h.inCourse(h.publish))
	}
	staff.GET(course+"/review/:lesson", h.inCourse(h.showLesson))
	staff.POST(course+"/review/:lesson/mark", h.inCourse(h.mark))
	staff.POST(course+"/review/:lesson/undo", h.inCourse(h.undo))

	staff.GET(course+"/preview", h.inCourse(h.previewOutline))
	staff.GET(course+"/preview/:lesson", h.inCourse(h.previewLesson))
	staff.POST(course+"/preview/:lesson", h.inCourse(h.previewLesson))

	staff.GET(lesson+"/comments", h.discussing(nil))
	staff.POST(lesson+"/comments", h.discussing(h.startThread))
	staff.POST(lesson+"/comments/:thread/reply", h.discussing(h.reply))
	staff.POST(lesson+"/comments/:thread/resolve", h.discussing(h.resolving(true)))
	staff.POST(lesson+"/comments/:thread/reopen", h.discussing(h.resolving(false)))

	staff.GET(course+"/releases", h.inCourse(h.showReleases))
	staff.GET(course+"/releases/:number", h.inCourse(h.showRelease))
	staff.POST(course+"/releases/:number", h.inCourse(h.rollBack))
	staff.POST(course+"/unpublish", h.inCourse(h.unpublish))
	staff.POST(course+"/audience", h.inCourse(h.setAudience))

	staff.GET("/panel/connections/:id/undo", h.showAgent)
	staff.POST("/panel/connections/:id/undo", h.undoAgent)
}

func (h *handlers) inCourse(handle func(*gin.Context, *authoring.Outline) error) page.Handler {
	return func(c *gin.Context) error {
		outline, err := h.drafts.Outline(c.Request.Context(), page.Actor(c), c.Param("course"))
		if err != nil {
			return err
		}
		return handle(c, outline)
	}
}

// finish answers a form: with a redirect, or with no content when the page's script sent it and will redraw by itself.
func finish(c *gin.Context, to, done string) error {
	if page.WantsJSON(c) {
		c.Status(http.StatusNoContent)
		return nil
	}
	return page.Redirect(c, to, done)
}

// number reads a revision's or a release's number. Anything else is -1, which nothing has.
func number(typed string) int64 {
	parsed, err := strconv.ParseInt(typed, 10, 64)
	if err != nil {
		return -1
	}
	return parsed
}
