// Package editor is the page on which a lesson and its quiz are written, and the calls that its script makes.
// The script, in panel/web/src/editor, holds blocks and never Markdown: all parsing, validating and merging is done here.
package editor

import (
	"context"
	"net/http"
	"sync"

	"github.com/gin-gonic/gin"

	"github.com/lectern/lectern/authoring"
	"github.com/lectern/lectern/panel/draftview"
	"github.com/lectern/lectern/panel/lessonview"
	"github.com/lectern/lectern/panel/page"
)

// bodyLimit leaves room for two copies of the largest lesson, whose JSON is several times its Markdown.
const bodyLimit = 8 << 20

type editor struct {
	drafts   *authoring.Service
	examiner *lessonview.Examiner
	siteURL  string
}

// call is one request about a lesson that the person may edit.
type call struct {
	*editor
	c       *gin.Context
	ctx     context.Context
	lesson  authoring.Lesson
	sources func() (lessonview.Sources, error) // read once, and only if needed
}

// Mount adds the page and its calls.
func Mount(shell *page.Shell, drafts *authoring.Service) {
	e := &editor{drafts: drafts, examiner: lessonview.NewExaminer(shell.Accounts), siteURL: shell.URL}
	const path = "/panel/courses/:course/lessons/:lesson"
	routes := shell.Staff.Limit(bodyLimit)
	for _, method := range []string{http.MethodGet, http.MethodPost} {
		routes.Handle(method, path, e.handler(call.show))
		routes.Handle(method, path+"/try", e.handler(call.tryQuiz))
	}
	routes.GET(path+"/head", e.handler(call.head))
	routes.POST(path+"/save", e.handler(call.save))
	routes.POST(path+"/blocks", e.handler(call.toBlocks))
	routes.POST(path+"/markdown", e.handler(call.toMarkdown))
	routes.POST(path+"/highlight", e.handler(call.highlight))
	routes.GET(path+"/targets", e.handler(call.linkTargets))
	routes.GET(path+"/media/:id", e.handler(call.describeMedia))
}

func (e *editor) handler(answer func(call) error) page.Handler {
	return func(c *gin.Context) error {
		ctx, actor := c.Request.Context(), page.Actor(c)
		lesson, err := e.drafts.Lesson(ctx, actor, c.Param("course")+"/"+c.Param("lesson"))
		if err != nil {
			return err
		}
		return answer(call{editor: e, c: c, ctx: ctx, lesson: lesson, sources: sync.OnceValues(func() (lessonview.Sources, error) {
			return draftview.Sources(ctx, e.drafts, actor, authoring.Course{ID: lesson.CourseID, Slug: lesson.CourseSlug}, e.siteURL)
		})})
	}
}

func (r call) reply(answer any, err error) error {
	if err == nil {
		r.c.JSON(http.StatusOK, answer)
	}
	return err
}
