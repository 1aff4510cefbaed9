package quiz_test

import (
	"encoding/json"
	"errors"
	"testing"

	"github.com/lectern/lectern/quiz"
)

// everyType is canonical, and uses every field.
const everyType = `[
{"id":"single","type":"single","prompt":"Which planet is **largest**?","options":[{"text":"Jupiter","correct":true,"feedback":"Yes."},{"text":"Mars","feedback":"It is small."},{"text":"Venus"}],"points":2,"explanation":"A gas giant."},
{"id":"multiple","type":"multiple","prompt":"Which are prime?","options":[{"text":"2","correct":true},{"text":"3","correct":true},{"text":"4"},{"text":"5","correct":true},{"text":"6"}],"keep_order":true},
{"id":"truth","type":"true_false","prompt":"Pluto is a planet.","answer":false},
{"id":"short","type":"short_answer","prompt":"Symbol of cobalt?","accepted":["Co"],"case_sensitive":true},
{"id":"number","type":"numeric","prompt":"Boiling point of isobutane?","value":-11.7,"tolerance":0.02,"unit":"°C"},
{"id":"match","type":"matching","prompt":"Match them.","pairs":[{"left":"cat","right":"mammal"},{"left":"dog","right":"mammal"},{"left":"owl","right":"bird"}],"distractors":["fish"]},
{"id":"order","type":"ordering","prompt":"Smallest first.","items":["atom","cell","organ"]},
{"id":"cloze","type":"cloze","prompt":"Water is [[1]] and [[2]].","blanks":[{"accepted":["hydrogen","H"]},{"accepted":["oxygen"]}]}
]`

var pictures = quiz.Options{Media: func(id string) (string, bool) { return "image", id == "m1" || id == "m2" }}

// check does what a front door does with a list of questions.
func check(questions string) (*quiz.Quiz, quiz.Problems) {
	decoded, err := quiz.DecodeQuestions([]byte(questions))
	var valid quiz.Quiz
	if err == nil {
		valid, _, err = quiz.Validate(quiz.Quiz{PassPercent: quiz.DefaultPassPercent, Questions: decoded}, pictures)
	}
	problems, ok := errors.AsType[quiz.Problems](err)
	if err != nil && !ok {
		panic("an error that is not Problems: " + err.Error())
	}
	return &valid, problems
}

func mustQuiz(t testing.TB, questions string) *quiz.Quiz {
	t.Helper()
	q, problems := check(questions)
	if problems != nil {
		t.Fatalf("refused:\n%v", problems)
	}
	return q
}

func asJSON(value any) string {
	raw, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return string(raw)
}

type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

// requireCanonical checks that a validated quiz can be stored, and sent back by a client that reads numbers as floats.
func requireCanonical(t failer, q quiz.Quiz) {
	t.Helper()
	var stored quiz.Quiz
	if err := json.Unmarshal([]byte(asJSON(q)), &stored); err != nil || !stored.Equal(&q) {
		t.Fatalf("%s was stored as %s, %v", asJSON(q), asJSON(stored), err)
	}
	var client any
	if err := json.Unmarshal([]byte(asJSON(q.Questions)), &client); err != nil {
		t.Fatalf("%v", err)
	}
	sent, err := quiz.DecodeQuestions([]byte(asJSON(client)))
	if err != nil {
		t.Fatalf("%s: %v", asJSON(q), err)
	}
	again, notes, err := quiz.Validate(quiz.Quiz{PassPercent: q.PassPercent, Questions: sent}, pictures)
	if err != nil || len(notes) > 0 || !again.Equal(&q) {
		t.Fatalf("not canonical:\n%s\n%s\nnotes %v, error %v", asJSON(q), asJSON(again), notes, err)
	}
}
