package mcp

import (
	"fmt"

	"github.com/lectern/lectern/authoring"
	"github.com/lectern/lectern/quiz"
)

type quizArguments struct {
	Lesson       string          `json:"lesson" doc:"Address, title or panel URL"`
	Questions    []quiz.Question `json:"questions" doc:"As get_lesson returns them. Leave out id for a new one. [] with allow_removal removes the quiz"`
	PassPercent  *int            `json:"pass_percent,omitempty" doc:"70 at first; kept when left out"`
	Mode         string          `json:"mode,omitempty" enum:"replace,merge" doc:"replace (the default): these are the whole quiz. merge: each replaces the WHOLE question with its id, or else is added; the rest stay"`
	Base         *int64          `json:"base_revision,omitempty" doc:"The revision that you read; needed to change an existing question"`
	AllowRemoval bool            `json:"allow_removal,omitempty" doc:"Confirm that you mean to drop questions"`
}

type quizReceipt struct {
	lessonReceipt
	Questions authoring.Counts `json:"questions"`
	Advice    []quiz.Advice    `json:"advice" doc:"What makes the quiz weaker. It was saved all the same"`
}

func (r quizReceipt) text() string {
	advice := ""
	for _, one := range r.Advice {
		advice += fmt.Sprintf("\n- advice %s, %s: %s", one.Code, one.Path, one.Message)
	}
	return r.say("Draft %s, revision %d. Questions: %d added, %d changed, %d removed.%s",
		r.Lesson, r.Revision, r.Questions.Added, r.Questions.Changed, r.Questions.Removed, advice)
}

func setLessonQuiz() tool {
	return define(about{
		name: "set_lesson_quiz", title: "Set a lesson's quiz", effect: rewrites,
		description: "Set or extend the one quiz of a lesson's draft. Each question has type, prompt (Markdown) and only its type's fields:\n" +
			"single, multiple: options (2-10), the right ones with correct: true\n" +
			"true_false: answer\n" +
			"short_answer: accepted, case_sensitive?\n" +
			"numeric: value, tolerance?, unit?\n" +
			"matching: pairs (2+), distractors?\n" +
			"ordering: items (3+) in the right order\n" +
			"cloze: [[1]], [[2]] in the prompt, and one of blanks for each\n" +
			"Give each an explanation. Make wrong options as long and as plausible as the right one. " +
			"Options are shuffled unless keep_order is set. Act on the advice in the result.",
	}, func(c call, arguments quizArguments) (quizReceipt, error) {
		written, err := c.drafts.SetQuiz(c.ctx, c.actor, authoring.QuizChange{
			Lesson: arguments.Lesson, Questions: arguments.Questions, PassPercent: arguments.PassPercent,
			Merge: arguments.Mode == "merge", Base: arguments.Base, AllowRemoval: arguments.AllowRemoval,
		})
		return quizReceipt{lessonReceipt: c.lessonReceipt(written), Questions: written.Questions, Advice: boundedAdvice(written.Advice)}, err
	})
}
