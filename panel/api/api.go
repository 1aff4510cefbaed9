// Package api serves published courses as JSON under /api/v1, for other front ends. It holds a published.Library and
// nothing that can reach a draft. openapi.yaml describes it, and a test holds that file against the routes.
package api

import (
	_ "embed"
	"net/http"
	"strings"

	"github.com/gin-gonic/gin"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/authoring/published"
	"github.com/lectern/lectern/internal/fault"
	"github.com/lectern/lectern/panel/internal/rendered"
	"github.com/lectern/lectern/panel/lessonview"
	"github.com/lectern/lectern/panel/page"
)

const (
	root           = "/api/v1"
	cacheMegabytes = 12 // for each format, and for quizzes
)

//go:embed openapi.yaml
var openAPI []byte

type api struct {
	shell    *page.Shell
	library  *rendered.Finder
	examiner *lessonview.Examiner
	lessons  map[format]*rendered.Cache[document]
	quizzes  *rendered.Cache[*lessonview.Quiz]
}

type handler func(c *gin.Context, reader accounts.Actor) error

type courseHandler func(c *gin.Context, reader accounts.Actor, course published.Course) error

// Mount adds the API's routes.
func Mount(shell *page.Shell, library *published.Library) {
	a := &api{
		shell: shell, library: &rendered.Finder{Library: library}, examiner: lessonview.NewExaminer(shell.Accounts),
		lessons: map[format]*rendered.Cache[document]{},
	}
	for _, f := range lessonFormats {
		a.lessons[f] = rendered.New(library, shell.URL, cacheMegabytes, a.lessonAs(f))
	}
	a.quizzes = rendered.New(library, shell.URL, cacheMegabytes, a.drawQuiz)

	routes := shell.Engine.Group(root)
	routes.GET("/openapi.yaml", func(c *gin.Context) {
		allowAnyOrigin(c)
		c.Data(http.StatusOK, "application/yaml", openAPI)
	})
	routes.GET("/courses", a.serve(a.courses))
	routes.GET("/courses/:course", a.inCourse(a.outline))
	routes.GET("/courses/:course/search", a.inCourse(a.search))
	routes.GET("/courses/:course/media/:media", a.inCourse(a.media))
	routes.GET("/courses/:course/lessons/:lesson", a.inCourse(a.lesson))
	routes.GET("/courses/:course/lessons/:lesson/quiz", a.inCourse(a.startQuiz))
	routes.POST("/courses/:course/lessons/:lesson/quiz", a.inCourse(a.gradeQuiz))
	routes.OPTIONS("/*path", preflight)
}

// serve has no cross-site check, because no route changes anything.
func (a *api) serve(handle handler) gin.HandlerFunc {
	return func(c *gin.Context) {
		c.Header("X-Content-Type-Options", "nosniff")
		reader, err := a.identify(c)
		if reader.Person.ID == "" {
			allowAnyOrigin(c) // a visitor is shown only what is public
			c.Header("Cache-Control", "no-cache")
		} else {
			c.Header("Cache-Control", "private, no-cache")
		}
		if err == nil {
			err = handle(c, reader)
		}
		if fault.Is(err, fault.Unauthorized) {
			c.Header("WWW-Authenticate", "Bearer")
		}
		if err != nil {
			page.FailJSON(c, err)
		}
	}
}

func (a *api) inCourse(handle courseHandler) gin.HandlerFunc {
	return a.serve(func(c *gin.Context, reader accounts.Actor) error {
		course, err := a.library.Course(c.Request.Context(), reader, c.Param("course"))
		if fault.Is(err, fault.Unauthorized) {
			return fault.New(fault.Unauthorized, "There is no public course at this address. For any other, send a personal token as Authorization: Bearer.")
		} else if err != nil {
			return err
		}
		if course.Public {
			allowAnyOrigin(c)
		}
		return handle(c, reader, course)
	})
}

// identify gives the zero Actor for a visitor. Another scheme of Authorization may be a proxy's, and is left alone.
func (a *api) identify(c *gin.Context) (accounts.Actor, error) {
	scheme, token, _ := strings.Cut(c.GetHeader("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		err := a.shell.Identify(c)
		return page.Actor(c), err
	}
	reader, err := a.shell.Accounts.Authenticate(c.Request.Context(), strings.TrimSpace(token))
	if err == nil && reader.Connection.Kind != accounts.PersonalToken {
		return accounts.Actor{}, fault.New(fault.Unauthorized, "An agent's OAuth token is for the MCP endpoint only. Use a personal token here.")
	}
	return reader, err
}

var anyOrigin, exposedHeaders = []string{"*"}, []string{"ETag"}

// allowAnyOrigin never covers a request with cookies: browsers refuse * for those.
func allowAnyOrigin(c *gin.Context) {
	header := c.Writer.Header()
	header["Access-Control-Allow-Origin"], header["Access-Control-Expose-Headers"] = anyOrigin, exposedHeaders
}

// preflight leaves out Authorization, since a token does not belong in a page that others can read.
func preflight(c *gin.Context) {
	allowAnyOrigin(c)
	c.Header("Access-Control-Allow-Headers", "Content-Type, If-None-Match, Range")
	c.Header("Access-Control-Max-Age", "86400")
	c.Status(http.StatusNoContent)
}

func (a *api) media(c *gin.Context, _ accounts.Actor, course published.Course) error {
	return rendered.ServeMedia(c, a.library.Library, course)
}
