package quiz_test

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/lectern/lectern/quiz"
)

func choice(prompt string, correct int, texts ...string) quiz.Question {
	q := quiz.Question{Type: quiz.Single, Prompt: prompt, Explanation: "Because."}
	for i, text := range texts {
		q.Options = append(q.Options, quiz.Option{Text: text, Correct: i == correct})
	}
	return q
}

func TestAdvice(t *testing.T) {
	x := func(n int) string { return strings.Repeat("é", n) }
	fair := choice("Fair?", 0, "yes", "certainly not")
	with := func(q quiz.Question, edit func(*quiz.Question)) []quiz.Question {
		edit(&q)
		return []quiz.Question{q}
	}
	kept := func(answers ...int) []quiz.Question {
		var questions []quiz.Question
		for i, correct := range answers {
			questions = append(questions, with(choice(fmt.Sprint(i), correct, "w", "x", "y", "z"), func(q *quiz.Question) { q.KeepOrder = true })...)
		}
		return questions
	}
	explained := sketch("a b c d").Questions
	for i := range explained {
		explained[i].Explanation = "Because."
	}
	for i, c := range []struct {
		questions []quiz.Question
		want      string
	}{
		{[]quiz.Question{fair}, ""},
		{[]quiz.Question{choice("p", 0, x(45), x(30)), fair}, "longest_is_correct questions[0].options"},
		{[]quiz.Question{choice("p", 0, x(46), x(31)), choice("q", 0, x(24), x(10)), fair}, ""},
		{[]quiz.Question{choice("p", 0, "[a](https://example.com/a/long/address)", "bb")}, ""},
		{[]quiz.Question{choice("p", 0, "aa", "b")}, "guessable questions"},
		{kept(1, 1, 1, 0), "same_position questions"},
		{kept(1, 1, 1, 0, 2, 3), ""},
		{explained, "same_position questions"},
		{[]quiz.Question{choice("p", 0, "a", "All of the above")}, "order_dependent questions[0].options[1].text"},
		{with(fair, func(q *quiz.Question) { q.Explanation = "Option A is right." }), "order_dependent questions[0].explanation"},
		{[]quiz.Question{choice("Which planet is *Mars*?", 0, "Mars", "Venus")}, "answer_in_prompt questions[0].prompt"},
		{[]quiz.Question{choice("Mars or Venus?", 0, "Mars", "Venus"), choice("Marshes?", 0, "Mars", "Venus")}, ""},
		{[]quiz.Question{fair, choice("FAIR?", 0, "a", "b")}, "repeated_prompt questions[1].prompt"},
		{with(fair, func(q *quiz.Question) { q.Explanation = "" }), "no_explanation questions[0].explanation"},
		{[]quiz.Question{{Type: quiz.Numeric, Value: "3.14", Explanation: "e"}}, "exact_decimal questions[0].tolerance"},
		{[]quiz.Question{{Type: quiz.Numeric, Value: "6.02e23", Explanation: "e"}}, ""},
	} {
		var got []string
		for _, advice := range quiz.Advise(&quiz.Quiz{PassPercent: 70, Questions: c.questions}) {
			got = append(got, advice.Code+" "+advice.Path)
		}
		if strings.Join(got, ", ") != c.want {
			t.Errorf("case %d gave %q, want %q", i, got, c.want)
		}
	}
}

// publicQuizzes reads a public course's quizzes, which are kept outside the project.
func publicQuizzes(t testing.TB) map[string]quiz.Quiz {
	t.Helper()
	dir := os.DirFS("../../shared/data/quizzes")
	if _, err := fs.Stat(dir, "."); err != nil {
		t.Skip("the public quizzes are not here")
	}
	quizzes := map[string]quiz.Quiz{}
	err := fs.WalkDir(dir, ".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".json") {
			return err
		}
		raw, err := fs.ReadFile(dir, path)
		if err != nil {
			return err
		}
		var file struct {
			Questions []struct {
				Question, Explanation string
				Options               []string
				Correct               int
			}
		}
		if json.Unmarshal(raw, &file.Questions) != nil {
			err = json.Unmarshal(raw, &file)
		}
		q := quiz.Quiz{PassPercent: quiz.DefaultPassPercent}
		for _, given := range file.Questions {
			question := choice(given.Question, given.Correct, given.Options...)
			question.Explanation = given.Explanation
			q.Questions = append(q.Questions, question)
		}
		quizzes[path] = q
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return quizzes
}

func TestAdviceOnPublicQuizzes(t *testing.T) {
	quizzes, fired, questions := publicQuizzes(t), map[string]int{}, 0
	for path, q := range quizzes {
		valid, notes, err := quiz.Validate(q, quiz.Options{})
		if err != nil {
			t.Fatalf("%s: %v", path, err)
		}
		requireCanonical(t, valid)
		questions += len(valid.Questions)
		for _, advice := range quiz.Advise(&valid) {
			fired[advice.Code]++
		}
		for _, note := range notes {
			fired["note "+note.Code]++
		}
	}
	t.Logf("%d quizzes, %d questions", len(quizzes), questions)
	for _, code := range slices.Sorted(maps.Keys(fired)) {
		t.Logf("%s: %d", code, fired[code])
	}
	if fired["guessable"] < len(quizzes)/2 || fired["longest_is_correct"] < questions/2 {
		t.Error("most of these quizzes are known to be guessable")
	}
}
