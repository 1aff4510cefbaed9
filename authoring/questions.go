package authoring

import (
	"github.com/lectern/lectern/authoring/internal/byid"
	"github.com/lectern/lectern/quiz"
)

// A lesson with no quiz has a nil one. These read it as an empty quiz.

func questionsOf(q *quiz.Quiz) []quiz.Question {
	if q == nil {
		return nil
	}
	return q.Questions
}

func passPercent(q *quiz.Quiz) int {
	if q == nil {
		return quiz.DefaultPassPercent
	}
	return q.PassPercent
}

func questionIndex(q *quiz.Quiz, id string) int { return byid.Questions.Index(questionsOf(q), id) }

func findQuestion(q *quiz.Quiz, id string) *quiz.Question {
	if i := questionIndex(q, id); i >= 0 {
		return &q.Questions[i]
	}
	return nil
}

// wording is equal for questions that differ only in their ids.
func wording(question *quiz.Question) string {
	unnamed := *question
	unnamed.ID = ""
	return digest(unnamed)
}
