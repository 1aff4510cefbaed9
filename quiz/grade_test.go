package quiz_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/lectern/lectern/quiz"
)

// choose finds texts on a sheet as a learner does.
func choose(shown quiz.Shown, texts ...string) quiz.Answer {
	var a quiz.Answer
	for _, text := range texts {
		a.Choices = append(a.Choices, slices.Index(shown.Choices, text))
	}
	return a
}

// rightAnswer is worked out from the question and the sheet alone.
func rightAnswer(q quiz.Question, shown quiz.Shown) quiz.Answer {
	texts := slices.Clone(q.Items)
	for _, option := range q.Options {
		if option.Correct {
			texts = append(texts, option.Text)
		}
	}
	for _, left := range shown.Left {
		texts = append(texts, q.Pairs[slices.IndexFunc(q.Pairs, func(p quiz.Pair) bool { return p.Left == left })].Right)
	}
	a := choose(shown, texts...)
	a.Truth, a.Text = q.Answer, string(q.Value)
	for _, text := range q.Accepted {
		a.Text = text
	}
	for _, blank := range q.Blanks {
		a.Blanks = append(a.Blanks, blank.Accepted[len(blank.Accepted)-1])
	}
	return a
}

func requireFullMarks(t failer, q quiz.Quiz, seed uint64) {
	t.Helper()
	unanswered := quiz.Grade(&q, seed, nil)
	if unanswered.Earned != 0 {
		t.Fatalf("no answers earned %v", unanswered.Earned)
	}
	worked, told := map[string]quiz.Answer{}, map[string]quiz.Answer{}
	for i, shown := range quiz.Present(&q, seed).Questions {
		worked[shown.ID], told[shown.ID] = rightAnswer(q.Questions[i], shown), unanswered.Questions[i].Right
	}
	for _, answers := range []map[string]quiz.Answer{worked, told} {
		if r := quiz.Grade(&q, seed, answers); len(answers) > 0 && (r.Percent != 100 || !r.Passed || r.Earned != float64(r.Points)) {
			t.Fatalf("%s\nanswered %s\ngave %s", asJSON(q), asJSON(answers), asJSON(r))
		}
	}
}

func TestScores(t *testing.T) {
	q := mustQuiz(t, everyType)
	q.Questions[5].KeepOrder = true
	sheet := quiz.Present(q, 7).Questions
	for _, c := range []struct {
		question int
		answer   quiz.Answer
		want     float64
	}{
		{0, choose(sheet[0], "Jupiter"), 1}, {0, choose(sheet[0], "Mars"), 0}, {0, choose(sheet[0], "Jupiter", "Mars"), 0},
		{0, quiz.Answer{Choices: []int{-1, 99}}, 0},
		{1, choose(sheet[1], "2", "3"), 2. / 3}, {1, choose(sheet[1], "2", "2", "2"), 1. / 3},
		{1, choose(sheet[1], "2", "3", "4", "5", "6"), 1. / 3}, {1, choose(sheet[1], "2", "4", "6"), 0},
		{2, quiz.Answer{Truth: new(false)}, 1}, {2, quiz.Answer{Truth: new(true)}, 0}, {2, quiz.Answer{}, 0},
		{3, quiz.Answer{Text: " Co\n"}, 1}, {3, quiz.Answer{Text: "CO"}, 0},
		{5, choose(sheet[5], "mammal", "", "bird"), 2. / 3}, {5, choose(sheet[5], "mammal"), 1. / 3},
		{6, choose(sheet[6], "atom", "cell", "organ"), 1}, {6, choose(sheet[6], "atom", "organ", "cell"), 0},
		{6, choose(sheet[6], "atom", "cell"), 0},
		{7, quiz.Answer{Blanks: []string{"h", "OXYGEN", "more"}}, 1}, {7, quiz.Answer{Blanks: []string{"", "oxygen"}}, .5},
	} {
		id := sheet[c.question].ID
		got := quiz.Grade(q, 7, map[string]quiz.Answer{id: c.answer}).Questions[c.question]
		if got.Score != c.want || got.Correct != (c.want == 1) {
			t.Errorf("%s answered %s gave %s, want %v", id, asJSON(c.answer), asJSON(got), c.want)
		}
	}
}

func TestTypedAnswers(t *testing.T) {
	for fields, answers := range map[string]map[string]bool{
		`"type":"numeric","value":-11.7,"tolerance":0.02,"unit":"°C"`: {"-11.72": true, "−11,68": true, "-11.7 °C": true,
			"-11.720000000000000001": false, "11.7": false, "-11.7 °F": false, "°C": false},
		`"type":"numeric","value":0`:                                {"0": true, "-0,0": true, "": false, "zero": false, "-": false, "1e-999999999": false},
		`"type":"numeric","value":3.5`:                              {"3,5": true, "٣٫٥": true, "3,500": true, "35": false},
		`"type":"numeric","value":1500,"unit":"$"`:                  {"1,500": true, "$1 500": true, "1.500,00": true, "1.5e3": true, "1.500": false, "15,00": false},
		`"type":"numeric","value":1234567`:                          {"1.234.567": true, "12,34,567": true, "1’234’567": true, "١٬٢٣٤٬٥٦٧": true},
		`"type":"short_answer","accepted":["Große  Straße","café"]`: {"GROSSE\u00a0 STRASSE": true, "CAFE\u0301": true, "cafe": false, "": false},
	} {
		q := mustQuiz(t, `[{"id":"q","prompt":"p",`+fields+`}]`)
		for typed, want := range answers {
			if got := quiz.Grade(q, 0, map[string]quiz.Answer{"q": {Text: typed}}).Passed; got != want {
				t.Errorf("%s: %q passed: %v", fields, typed, got)
			}
		}
	}
}

func TestPassMarkIsExact(t *testing.T) {
	// Ten times 0.1 is less than 1 in floating point.
	q, answers := &quiz.Quiz{}, map[string]quiz.Answer{}
	for i := range 10 {
		id := fmt.Sprint(i)
		blanks := slices.Repeat([]quiz.Blank{{Accepted: []string{"a"}}}, 10)
		q.Questions = append(q.Questions, quiz.Question{ID: id, Type: quiz.Cloze, Blanks: blanks})
		answers[id] = quiz.Answer{Blanks: []string{"a"}}
	}
	for mark, want := range map[int]bool{10: true, 11: false} {
		q.PassPercent = mark
		if got := quiz.Grade(q, 0, answers); got.Passed != want || got.Percent != 10 || got.Earned != 1 {
			t.Errorf("at %d%%: %v%%, %v points, passed %v", mark, got.Percent, got.Earned, got.Passed)
		}
	}
	q.PassPercent, q.Questions = 67, q.Questions[:3]
	all := quiz.Answer{Blanks: slices.Repeat([]string{"a"}, 10)}
	if got := quiz.Grade(q, 0, map[string]quiz.Answer{"0": all, "1": all}); got.Passed || got.Percent != 66 {
		t.Errorf("two of three gave %d%%, passed %v", got.Percent, got.Passed)
	}
}

func TestFeedbackIsForWhatWasChosen(t *testing.T) {
	q := mustQuiz(t, everyType)
	mars := choose(quiz.Present(q, 3).Questions[0], "Mars")
	got := quiz.Grade(q, 3, map[string]quiz.Answer{"single": mars}).Questions[0]
	if !slices.Equal(got.Feedback, []quiz.Feedback{{Choice: mars.Choices[0], Text: "It is small."}}) || got.Explanation != "A gas giant." {
		t.Errorf("got %s", asJSON(got))
	}
}
