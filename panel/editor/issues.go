package editor

import (
	"strings"

	"github.com/lectern/lectern/authoring"
	"github.com/lectern/lectern/internal/fault"
	"github.com/lectern/lectern/panel/draftview"
	"github.com/lectern/lectern/quiz"
)

// issue is the validator's error or advice, tied to a question by id, since questions move while a save is under way.
type issue struct {
	Question string `json:"question,omitempty"`
	Path     string `json:"path"` // inside the question, if there is one
	Message  string `json:"message"`
	Advice   bool   `json:"advice,omitempty"`
}

func problemsOf(problems fault.Problems, typed *quiz.Quiz) (issues []issue) {
	for _, problem := range problems {
		issues = append(issues, newIssue(typed, problem.Path, problem.Message))
	}
	return issues
}

func adviceOn(q *quiz.Quiz) (issues []issue) {
	for _, advice := range quiz.Advise(q) {
		found := newIssue(q, advice.Path, advice.Message)
		found.Advice = true
		issues = append(issues, found)
	}
	return issues
}

func newIssue(q *quiz.Quiz, path, message string) issue {
	found := issue{Path: path, Message: inPlainWords(message)}
	if index, field, ok := authoring.QuestionPath(path); ok {
		found.Question, found.Path = q.Questions[index].ID, field
	}
	return found
}

// inPlainWords makes a sentence of a message whose subject was its path.
func inPlainWords(message string) string {
	message = draftview.PlainWords(message)
	switch verb, _, _ := strings.Cut(message, " "); verb {
	case "is", "has", "must", "repeats":
		message = "This " + message
	case "hold":
		message = "The questions " + message
	}
	return strings.TrimSuffix(message, ".") + "."
}
