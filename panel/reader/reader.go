// Package reader shows published courses to learners, under /learn. It holds a published.Library and nothing that can
// reach a draft. A preview draws the same pages from values of its own: see Course.
package reader

import (
	"embed"
	"html/template"
	"net/url"

	"github.com/gin-gonic/gin"

	"github.com/lectern/lectern/authoring/published"
	"github.com/lectern/lectern/internal/fault"
	"github.com/lectern/lectern/panel/internal/rendered"
	"github.com/lectern/lectern/panel/lessonview"
	"github.com/lectern/lectern/panel/page"
)

const (
	cacheMegabytes = 48
	coursesPerPage = 120
)

//go:embed templates/*.html
var files embed.FS

var pages = page.NewTemplates(files, template.FuncMap{"duration": duration})

type reader struct {
	library  *rendered.Finder
	examiner *lessonview.Examiner
	lessons  *rendered.Cache[*lessonPage]
}

// Mount adds the reader's routes.
func Mount(shell *page.Shell, library *published.Library) {
	r := &reader{
		library:  &rendered.Finder{Library: library},
		examiner: lessonview.NewExaminer(shell.Accounts),
		lessons: rendered.New(library, shell.URL, cacheMegabytes,
			func(course published.Course, lesson published.Lesson, sources lessonview.Sources) (*lessonPage, error) {
				sources.MediaPath = live(course).Path + "/-/media/"
				return live(course).drawLesson(lesson, sources)
			}),
	}
	shell.Anyone.GET("/learn", r.catalogue)
	shell.Anyone.GET("/learn/:course", r.inCourse(func(c *gin.Context, course published.Course) error { return live(course).ShowOutline(c) }))
	shell.Anyone.GET("/learn/:course/-/search", r.inCourse(r.search))
	shell.Anyone.GET("/learn/:course/-/media/:media", r.inCourse(r.media))
	shell.Anyone.GET("/learn/:course/:lesson", r.inCourse(r.lesson))
	shell.Anyone.POST("/learn/:course/:lesson", r.inCourse(r.lesson))
}

func live(course published.Course) Course {
	return Course{Path: rendered.CoursePath(course.Slug), Release: course.Release}
}

func (r *reader) inCourse(handle func(*gin.Context, published.Course) error) page.Handler {
	return func(c *gin.Context) error {
		course, err := r.library.Course(c.Request.Context(), page.Actor(c), c.Param("course"))
		if fault.Is(err, fault.Unauthorized) {
			return page.ErrSignIn
		} else if err != nil {
			return err
		}
		return handle(c, course)
	}
}

func (r *reader) catalogue(c *gin.Context) error {
	found, next, err := r.library.Courses(c.Request.Context(), page.Actor(c), c.Query("after"), coursesPerPage)
	if err != nil {
		return err
	}
	courses := make([]Course, len(found))
	for i, course := range found {
		courses[i] = live(course)
	}
	data := gin.H{"Courses": courses, "Viewer": viewerOf(c), "Account": account{viewerOf(c), "/learn"}}
	if next != "" {
		data["More"] = "/learn?after=" + url.QueryEscape(next)
	}
	return pages.Show(c, "catalogue.html", page.View{Layout: page.Reader, Title: "Courses", Data: data})
}

func (r *reader) lesson(c *gin.Context, course published.Course) error {
	drawn, err := r.lessons.Get(c.Request.Context(), page.Actor(c), course, c.Param("lesson"))
	if err != nil {
		return err
	}
	// Unlike no-store, this lets the browser keep half-given answers while the learner follows a link.
	c.Header("Cache-Control", "private, no-cache")
	return drawn.send(c, r.examiner)
}

func (r *reader) media(c *gin.Context, course published.Course) error {
	return rendered.ServeMedia(c, r.library.Library, course)
}
