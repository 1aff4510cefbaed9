package authoring

import (
	"context"
	"slices"
	"strings"

	"github.com/lectern/lectern/internal/database"
	"github.com/lectern/lectern/internal/fault"
	"github.com/lectern/lectern/quiz"
)

// QuestionsOutcome says what became of imported questions. Each is named by its index among those that were given.
type QuestionsOutcome struct {
	Added   int
	Invalid []QuestionRemark // left out
	Surplus []int            // left out, as the quiz was full
	Twins   []int            // left out, as the lesson had them already
	Altered []QuestionRemark // by the converter
}

// QuestionRemark is what the validator said of one question.
type QuestionRemark struct {
	Index   int
	Message string
}

// AddQuestions puts the valid questions at the end of a lesson's quiz, in one revision. None that is there changes.
func (i *Import) AddQuestions(ctx context.Context, lesson Lesson, questions []quiz.Question) (outcome QuestionsOutcome, err error) {
	_, err = i.service.revise(ctx, i.actor, lesson, lessonWrite{action: "lesson.quiz", apply: func(tx *database.Tx, head *Revision) (Content, error) {
		content := head.Content
		content.Quiz, outcome = i.admit(quiz.Quiz{PassPercent: passPercent(head.Quiz), Questions: questionsOf(head.Quiz)}, questions)
		return content, i.attachShown(ctx, tx, lesson.CourseID)
	}})
	return outcome, err
}

// admit validates questions one by one, so that a bad one costs only itself, and adds those that fit to base.
func (i *Import) admit(base quiz.Quiz, questions []quiz.Question) (*quiz.Quiz, QuestionsOutcome) {
	const path = "questions[0]."
	var outcome QuestionsOutcome
	next, full := quiz.Quiz{PassPercent: base.PassPercent, Questions: slices.Clone(base.Questions)}, false
	for index, question := range questions {
		if full {
			outcome.Surplus = append(outcome.Surplus, index)
			continue
		}
		if question.ID != "" && questionIndex(&next, question.ID) >= 0 {
			question.ID = ""
		}
		valid, notes, err := i.converter().quiz(&quiz.Quiz{Questions: []quiz.Question{question}})
		if refusal := fault.As(err); refusal != nil {
			outcome.Invalid = append(outcome.Invalid, QuestionRemark{index, strings.ReplaceAll(refusal.Error(), path, "")})
			continue
		}
		if hasTwin(base.Questions, valid.Questions[0]) {
			outcome.Twins = append(outcome.Twins, index)
			continue
		}
		longer := append(next.Questions, valid.Questions[0]) //nolint:gocritic // kept only if it fits
		if full = quiz.CheckLimits(&quiz.Quiz{Questions: longer}) != nil; full {
			outcome.Surplus = append(outcome.Surplus, index)
			continue
		}
		next.Questions = longer
		outcome.Added++
		i.show(valid.MediaIDs())
		for _, note := range notes {
			outcome.Altered = append(outcome.Altered, QuestionRemark{index, strings.TrimPrefix(note.Message, path)})
		}
	}
	if len(next.Questions) == 0 {
		return nil, outcome
	}
	return new(quiz.MatchIDs(nil, next)), outcome
}

func hasTwin(existing []quiz.Question, question quiz.Question) bool {
	question.ID = ""
	return len(updateOrAdd(existing, []quiz.Question{question})) == len(existing)
}
