package api

import (
	"net/url"
	"time"

	"github.com/gin-gonic/gin"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/authoring/published"
	"github.com/lectern/lectern/blocks/render"
	"github.com/lectern/lectern/panel/internal/rendered"
)

type courseSummary struct {
	Course string `json:"course"`
	published.Details
	Direction   string    `json:"direction"`
	Public      bool      `json:"public"`
	Release     int64     `json:"release"`
	PublishedAt time.Time `json:"published_at"`
	LessonCount int       `json:"lesson_count"`
	URL         string    `json:"url"`
}

type section struct {
	Section string          `json:"section"`
	Title   string          `json:"title"`
	Lessons []lessonSummary `json:"lessons"`
}

// lessonSummary leaves out the entry's digest, from which a short quiz's key could be guessed.
type lessonSummary struct {
	Lesson    string `json:"lesson"`
	Title     string `json:"title"`
	Words     int    `json:"words"`
	Questions int    `json:"questions"`
	URL       string `json:"url"`
}

func (a *api) summarize(course published.Course) courseSummary {
	release := course.Release
	return courseSummary{
		Course: course.Slug, Details: release.Details, Direction: render.Direction(release.Language), Public: course.Public,
		Release: release.Number, PublishedAt: release.PublishedAt.Time().Truncate(time.Second), LessonCount: len(release.Lessons),
		URL: a.shell.URL + rendered.CoursePath(course.Slug),
	}
}

func (a *api) summarizeLesson(course published.Course, entry published.Entry) lessonSummary {
	return lessonSummary{
		Lesson: entry.Slug, Title: entry.Title, Words: entry.Words, Questions: entry.Questions,
		URL: a.shell.URL + rendered.CoursePath(course.Slug) + "/" + url.PathEscape(entry.Slug),
	}
}

func (a *api) courses(c *gin.Context, reader accounts.Actor) error {
	limit, err := limitOf(c)
	if err != nil {
		return err
	}
	found, next, err := a.library.Courses(c.Request.Context(), reader, c.Query("cursor"), limit)
	if err != nil {
		return err
	}
	courses := make([]courseSummary, len(found))
	for i, course := range found {
		courses[i] = a.summarize(course)
	}
	return send(c, struct {
		Courses    []courseSummary `json:"courses"`
		NextCursor string          `json:"next_cursor,omitempty"`
	}{courses, next})
}

func (a *api) outline(c *gin.Context, _ accounts.Actor, course published.Course) error {
	sections := make([]section, len(course.Release.Sections))
	for i, from := range course.Release.Sections {
		sections[i] = section{Section: from.Slug, Title: from.Title, Lessons: make([]lessonSummary, len(from.Lessons))}
		for j, entry := range from.Lessons {
			sections[i].Lessons[j] = a.summarizeLesson(course, entry)
		}
	}
	return send(c, struct {
		courseSummary
		Sections []section `json:"sections"`
	}{a.summarize(course), sections})
}

func (a *api) search(c *gin.Context, _ accounts.Actor, course published.Course) error {
	limit, err := limitOf(c)
	if err != nil {
		return err
	}
	found, err := a.library.Search(c.Request.Context(), course, c.Query("q"), limit)
	if err != nil {
		return err
	}
	type match struct {
		lessonSummary
		Snippet string `json:"snippet"`
	}
	matches := make([]match, len(found))
	for i, one := range found {
		matches[i] = match{a.summarizeLesson(course, one.Entry), one.Snippet}
	}
	return send(c, gin.H{"matches": matches})
}
