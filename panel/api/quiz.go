package api

import (
	"encoding/json"
	"errors"
	"net/http"
	"slices"

	"github.com/gin-gonic/gin"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/authoring/published"
	"github.com/lectern/lectern/internal/fault"
	"github.com/lectern/lectern/panel/lessonview"
	"github.com/lectern/lectern/panel/page"
	"github.com/lectern/lectern/quiz"
)

type submission struct {
	Attempt string                 `json:"attempt"`
	Answers map[string]quiz.Answer `json:"answers"`
}

func (a *api) drawQuiz(course published.Course, from published.Lesson, sources lessonview.Sources) (*lessonview.Quiz, error) {
	return a.absolute(course, sources).Quiz(from.Quiz), nil
}

func (a *api) findQuiz(c *gin.Context, reader accounts.Actor, course published.Course) (*lessonview.Quiz, format, error) {
	c.Header("Cache-Control", "no-store")
	f, err := formatOf(c, quizFormats)
	if err != nil {
		return nil, "", err
	}
	q, err := a.quizzes.Get(c.Request.Context(), reader, course, c.Param("lesson"))
	if err == nil && q == nil {
		err = fault.New(fault.NotFound, "This lesson has no quiz.")
	}
	return q, f, err
}

func (a *api) startQuiz(c *gin.Context, reader accounts.Actor, course published.Course) error {
	q, f, err := a.findQuiz(c, reader, course)
	if err != nil {
		return err
	}
	attempt, err := a.examiner.Start(c.Request.Context(), q)
	if err != nil {
		return err
	}
	sheet := attempt.Sheet
	if f == asHTML {
		sheet = attempt.SheetHTML
	}
	c.PureJSON(http.StatusOK, struct {
		Attempt string `json:"attempt"`
		quiz.Sheet
	}{attempt.Token, sheet()})
	return nil
}

func (a *api) gradeQuiz(c *gin.Context, reader accounts.Actor, course published.Course) error {
	q, f, err := a.findQuiz(c, reader, course)
	if err != nil {
		return err
	}
	sent, err := readSubmission(c)
	if err != nil {
		return err
	}
	attempt, err := a.examiner.Resume(c.Request.Context(), q, sent.Attempt)
	if err != nil {
		return err
	}
	// A mistyped id would otherwise pass for a question left blank.
	questions := attempt.Sheet().Questions
	for id := range sent.Answers {
		if !slices.ContainsFunc(questions, func(shown quiz.Shown) bool { return shown.ID == id }) {
			return fault.New(fault.Invalid, "The quiz has no question with the id %.70q.", id)
		}
	}
	grade := attempt.Grade
	if f == asHTML {
		grade = attempt.GradeHTML
	}
	c.PureJSON(http.StatusOK, grade(sent.Answers))
	return nil
}

func readSubmission(c *gin.Context) (sent submission, err error) {
	const shape = `Send {"attempt": "…", "answers": {"QUESTION ID": {…}}}, with the attempt that GET gave.`
	decoder := json.NewDecoder(http.MaxBytesReader(c.Writer, c.Request.Body, page.DefaultBodyLimit))
	decoder.DisallowUnknownFields()
	err = decoder.Decode(&sent)
	switch _, tooLarge := errors.AsType[*http.MaxBytesError](err); {
	case tooLarge:
		return sent, err
	case err != nil:
		return sent, fault.New(fault.Invalid, "The body could not be read (%.200v). %s", err, shape)
	case sent.Attempt == "":
		return sent, fault.New(fault.Invalid, "The attempt is missing. %s", shape)
	}
	return sent, nil
}
