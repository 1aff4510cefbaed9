package mcp_test

import (
	"fmt"
	"testing"

	"github.com/lectern/lectern/internal/sitetest"
)

func TestQuizzesOfEveryTypeAreValidatedAndAdvised(t *testing.T) {
	eachDesk(t, func(t *testing.T, d desk) {
		lesson := d.Draft("Chemistry", "Elements", "Text.")
		d.Refused("set_lesson_quiz", args{"lesson": lesson, "pass_percent": 101, "questions": []args{
			{"type": "single", "prompt": "One?", "options": []args{{"text": "a"}, {"text": "b"}}}, {"type": "true_false", "prompt": " "},
		}}, "invalid", "pass_percent", "questions[0].options", "questions[1].prompt", "questions[1].answer")
		d.Refused("set_lesson_quiz", args{"lesson": lesson, "questions": []args{{"type": "single", "question": "One?"}}}, "invalid", "prompt")

		written := d.Call("set_lesson_quiz", args{"lesson": lesson, "questions": sitetest.EveryQuestionType()})
		same(t, written.String("advice.0.code"), "no_explanation")
		read := d.Call("get_lesson", args{"lesson": lesson, "only": "quiz"})
		same(t, []any{read.At("markdown"), read.At("quiz.questions.2.answer"), read.At("quiz.questions.4.value")}, []any{nil, false, 0.0})
		same(t, len(read.Strings("quiz.questions", "id")), 8)
	})
}

func TestQuestionsAreNotLostOrOverwrittenUnseen(t *testing.T) {
	eachDesk(t, func(t *testing.T, d desk) {
		lesson := d.Draft("Sums", "Adding", "Text.")
		set := func(more args, questions ...args) args {
			more["lesson"], more["questions"] = lesson, append([]args{}, questions...)
			return more
		}
		prompts := func() []string { return d.Read(lesson).Strings("quiz.questions", "prompt") }
		d.Call("set_lesson_quiz", set(args{"pass_percent": 50}, truth("Is one plus one two?")))
		d.Refused("set_lesson_quiz", set(args{}, truth("Is one plus two three?")), "would_remove", "Is one plus one two?", "merge")
		d.Call("set_lesson_quiz", set(args{"mode": "merge"}, truth("Is one plus two three?"), truth("Is one plus one two?")))
		same(t, prompts(), []string{"Is one plus one two?", "Is one plus two three?"})
		same(t, d.Read(lesson).Int("quiz.pass_percent"), 50)

		reworded := func(index int, prompt string) args {
			question := truth(prompt)
			question["id"] = d.Read(lesson).Strings("quiz.questions", "id")[index]
			return question
		}
		d.Refused("set_lesson_quiz", set(args{"mode": "merge"}, reworded(0, "First?")), "invalid", "base_revision")
		changed := d.Call("set_lesson_quiz", set(args{"mode": "merge", "base_revision": 3}, reworded(0, "First?")))
		same(t, changed.At("questions"), any(args{"added": 0.0, "changed": 1.0, "removed": 0.0}))
		d.Call("set_lesson_quiz", set(args{"mode": "merge", "base_revision": 3}, reworded(1, "Second?")))
		d.Refused("set_lesson_quiz", set(args{"mode": "merge", "base_revision": 3}, reworded(0, "Other?")), "conflict", "First?", d.teacher.Name)
		same(t, prompts(), []string{"First?", "Second?"})

		var many []args
		for n := range 99 {
			many = append(many, truth(fmt.Sprintf("Is %d a number?", n)))
		}
		d.Refused("set_lesson_quiz", set(args{"mode": "merge"}, many...), "invalid", "100")
		d.Refused("set_lesson_quiz", set(args{}), "would_remove")
		d.Call("set_lesson_quiz", set(args{"allow_removal": true}))
		same(t, d.Read(lesson).At("quiz"), nil)
	})
}
