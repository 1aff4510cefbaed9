package courses

import (
	"context"
	"embed"
	"encoding/json"
	"net/url"

	"github.com/gin-gonic/gin"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/authoring"
	"github.com/lectern/lectern/internal/fault"
	"github.com/lectern/lectern/panel/page"
	"github.com/lectern/lectern/quiz"
)

//go:embed sample
var sampleFiles embed.FS

// sampleCourse is sample/course.json. Each lesson's Markdown is in a file named after its address.
type sampleCourse struct {
	authoring.Details
	Sections []struct {
		Title   string
		Lessons []sampleLesson
	}
}

type sampleLesson struct {
	Title     string
	Questions []quiz.Question
}

func (h handlers) createSample(c *gin.Context) error {
	var sample sampleCourse
	encoded, err := sampleFiles.ReadFile("sample/course.json")
	if err != nil {
		return err
	}
	if err := json.Unmarshal(encoded, &sample); err != nil {
		return err
	}
	// A second click cancels the first request, which must not leave half a course.
	ctx, actor := context.WithoutCancel(c.Request.Context()), page.Actor(c)
	receipt, err := h.drafts.CreateCourse(ctx, actor, sample.Details)
	if fault.Is(err, fault.AlreadyExists) {
		return page.Redirect(c, "/panel/search?q="+url.QueryEscape(sample.Title), "The sample course is here already.")
	} else if err != nil {
		return err
	}
	for _, section := range sample.Sections {
		if _, err := h.drafts.CreateSection(ctx, actor, authoring.NewSection{Course: receipt.Course, Title: section.Title}); err != nil {
			return err
		}
		for _, lesson := range section.Lessons {
			if err := h.addSampleLesson(ctx, actor, receipt.Course, section.Title, lesson); err != nil {
				return err
			}
		}
	}
	return page.Redirect(c, authoring.CoursePath(receipt.Course),
		"Here is a sample course. It is a draft, so learners cannot see it. Open a lesson and change anything, then try Review and publish.")
}

func (h handlers) addSampleLesson(ctx context.Context, actor accounts.Actor, course, section string, lesson sampleLesson) error {
	markdown, err := sampleFiles.ReadFile("sample/" + authoring.Slug(lesson.Title, "") + ".md")
	if err != nil {
		return err
	}
	receipt, err := h.drafts.CreateLesson(ctx, actor, authoring.NewLesson{Course: course, Section: section, Title: lesson.Title, Markdown: string(markdown)})
	if err != nil {
		return err
	}
	_, err = h.drafts.SetQuiz(ctx, actor, authoring.QuizChange{Lesson: course + "/" + receipt.Lesson, Questions: lesson.Questions})
	return err
}
