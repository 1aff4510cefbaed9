package publishing

import (
	"github.com/gin-gonic/gin"

	"github.com/lectern/lectern/authoring"
	"github.com/lectern/lectern/authoring/published"
	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/panel/draftview"
	"github.com/lectern/lectern/panel/internal/rendered"
	"github.com/lectern/lectern/panel/lessonview"
	"github.com/lectern/lectern/panel/page"
	"github.com/lectern/lectern/panel/reader"
)

// previewOf hands the reader's pages a draft as plain values.
func previewOf(outline *authoring.Outline) reader.Course {
	return reader.Course{Path: previewPath(outline.Slug), Release: published.Arrange(outline.Manifest()), LeavePreview: authoring.ReviewPath(outline.Slug)}
}

func previewPath(course string) string { return authoring.CoursePath(course) + "/preview" }

func (h *handlers) previewOutline(c *gin.Context, outline *authoring.Outline) error {
	if len(outline.Lessons) == 0 {
		return page.RedirectWarning(c, authoring.CoursePath(outline.Slug), "There is nothing to preview yet. Add a lesson first.")
	}
	return previewOf(outline).ShowOutline(c)
}

func (h *handlers) previewLesson(c *gin.Context, outline *authoring.Outline) error {
	lesson := outline.Lesson(c.Param("lesson"))
	if lesson == nil {
		return page.ErrNotFound
	}
	head, err := h.drafts.Read(c.Request.Context(), lesson.Lesson, lesson.Revision)
	if err != nil {
		return err
	}
	sources, err := h.previewSources(c, outline)
	if err != nil {
		return err
	}
	course := previewOf(outline)
	course.LeavePreview = cardURL(outline, lesson.Slug)
	entry, _ := course.Release.Entry(lesson.Slug)
	return course.ShowLesson(c, published.Lesson{Entry: entry, Blocks: head.Blocks, Quiz: head.Quiz}, sources, h.examiner)
}

// previewSources keeps links within the draft. A link into another course leads where a learner's would.
func (h *handlers) previewSources(c *gin.Context, outline *authoring.Outline) (lessonview.Sources, error) {
	ctx, actor := c.Request.Context(), page.Actor(c)
	sources, err := draftview.Sources(ctx, h.drafts, actor, outline.Course, h.shell.URL)
	sources.Lesson = func(link blocks.LessonLink) (string, bool) {
		if link.Course == "" || link.Course == outline.Slug {
			return reader.Course{Path: previewPath(outline.Slug)}.LessonPath(link.Lesson), outline.Lesson(link.Lesson) != nil
		}
		other, err := h.drafts.Library().Course(ctx, actor, link.Course)
		if err != nil {
			return "", false
		}
		_, isLive := other.Release.Entry(link.Lesson)
		return reader.Course{Path: rendered.CoursePath(other.Slug)}.LessonPath(link.Lesson), isLive
	}
	return sources, err
}
