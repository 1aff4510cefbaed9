package quiz_test

import (
	"strings"
	"testing"

	"github.com/lectern/lectern/quiz"
)

func TestValuesThatArriveAsStrings(t *testing.T) {
	want := mustQuiz(t, everyType)
	for _, sent := range []string{asJSON(everyType), "\uFEFF" + everyType} {
		if !mustQuiz(t, sent).Equal(want) {
			t.Errorf("%s decoded differently", sent)
		}
	}
	for sent, want := range map[string]string{
		`"{\"type\":\"TRUE_FALSE\",\"prompt\":\"p\",\"answer\":\"False\",\"points\":\"2.0\"}"`:               `{"type":"true_false","prompt":"p","answer":false,"points":2}`,
		`{"type":"single","prompt":"p","options":"[{\"text\":1.50,\"correct\":\"true\"},{\"text\":false}]"}`: `{"type":"single","prompt":"p","options":[{"text":"1.50","correct":true},{"text":"false"}]}`,
		`{"id":7,"type":"short_answer","prompt":"p","accepted":[42,"[1]"],"answer":null}`:                    `{"id":"7","type":"short_answer","prompt":"p","accepted":["42","[1]"]}`,
		`{"type":"numeric","prompt":"p","value":9007199254740993,"tolerance":"1e-3"}`:                        `{"type":"numeric","prompt":"p","value":"9007199254740993","tolerance":0.001}`,
	} {
		if got := asJSON(mustQuiz(t, "["+sent+"]").Questions[0]); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestDecodingProblems(t *testing.T) {
	for sent, want := range map[string][]string{
		``:       {"questions: not valid JSON"},
		`[] []`:  {"questions: more after"},
		`{}`:     {"questions: must be a list"},
		`null`:   {"questions: must be a list"},
		`[null]`: {"questions[0]: must be an object"},
		`[{"type":"single","question":"p","choices":["a","b"],"correct_answer":1}]`:                          {`choices: use "options"`, `correct_answer: "correct": true`, `question: use "prompt"`},
		`[{"question":"p","options":["a"],"correct":0}]`:                                                     {`correct: "correct": true`, "options[0]: an object such as", `question: use "prompt"`, "type: missing"},
		`[{"type":"single","prompt":"p","options":[{"text":"a","isCorrect":true},{"text":"a","colour":1}]}]`: {`options[0].isCorrect: use "correct"`, "options[1].colour: text, correct, feedback", "options[1].text: same as"},
		`[{"type":"short_answer","prompt":"p","accepted":["a"],"answer":"a"}]`:                               {`answer: in "accepted"`},
		`[{"type":"short_answer","prompt":"p","accepted":"a","caseSensitive":true}]`:                         {"accepted: a list", `caseSensitive: use "case_sensitive"`},
		`[{"type":"numeric","prompt":["p"],"value":true,"points":0}]`:                                        {"points: 1 to 99", "prompt: text, not a list", "value: a number"},
		`[{"type":"true_false","prompt":"p","answer":"yes","points":1.5}]`:                                   {`answer: not the text "yes"`, "points: whole number"},
		`[{"type":"true_false","prompt":"p","correctAnswer":true,"shuffle":false}]`:                          {`correctAnswer: set "answer"`, "shuffle: keep_order"},
		`[{"type":"cloze","prompt":"[[1]]","blanks":[{"answers":["a"]}]}]`:                                   {`blanks[0].answers: use "accepted"`},
		`[{"type":"true_false","prompt":"p","answer":1},{"type":"true_false","answer":true}]`:                {"answer: true or false", "questions[1].prompt: blank"},
	} {
		t.Run(sent, func(t *testing.T) {
			_, problems := check(sent)
			requireProblems(t, problems, want...)
		})
	}
}

func TestValidateRemembersDecodingProblems(t *testing.T) {
	questions, want := quiz.DecodeQuestions([]byte(`[{"type":"true_false","prompt":"p","answer":true,"hint":"h"}]`))
	_, _, got := quiz.Validate(quiz.MatchIDs(nil, quiz.Quiz{Questions: questions}), quiz.Options{})
	if want == nil || got == nil || got.Error() != want.Error() {
		t.Errorf("decoding said %v, validating %v", want, got)
	}
}

func FuzzDecodeQuestions(f *testing.F) {
	for line := range strings.Lines(strings.Trim(everyType, "[]\n")) {
		f.Add("[" + strings.TrimRight(line, ",\n") + "]")
	}
	f.Add(`"[{\"question\":1,\"options\":[\"a\"]}]"`)
	f.Fuzz(func(t *testing.T, sent string) {
		if q, problems := check(sent); problems == nil {
			requireCanonical(t, *q)
			requireFullMarks(t, quiz.MatchIDs(nil, *q), 1)
		}
	})
}
