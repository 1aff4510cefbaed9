package quiz_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/lectern/lectern/quiz"
)

// requireProblems wants one problem for each "path: part of the message", in order.
func requireProblems(t *testing.T, got quiz.Problems, want ...string) {
	t.Helper()
	if !slices.EqualFunc(got, want, func(p quiz.Problem, w string) bool {
		path, part, _ := strings.Cut(w, ": ")
		return strings.TrimPrefix(p.Path, "questions[0].") == path && strings.Contains(p.Message, part)
	}) {
		t.Errorf("got\n%v\nwant\n%s", got, strings.Join(want, "\n"))
	}
}

func TestCanonicalQuizIsUnchanged(t *testing.T) {
	q := mustQuiz(t, everyType)
	if got, want := asJSON(q.Questions), strings.ReplaceAll(everyType, "\n", ""); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	requireCanonical(t, *q)
}

func TestRules(t *testing.T) {
	for fields, want := range map[string][]string{
		`"type":"single"`:                          {"options: at least 2"},
		`"type":"single","options":[{"text":"a"}]`: {"options: at least 2", "options: no correct"},
		`"type":"single","options":[{"text":"a","correct":true},{"text":"b","correct":true}]`:             {"options: exactly one"},
		`"type":"single","options":[{"text":"*a*","correct":true},{"text":" _a_"},{"text":" "}]`:          {"options[1].text: same as options[0]", "options[2].text: blank"},
		`"type":"single","options":[{"text":"é","correct":true},{"text":"e\u0301"}]`:                      {"options[1].text: same as"},
		`"type":"single","options":[{"text":"-5","correct":true},{"text":"5"},{"text":"a"},{"text":"A"}]`: nil,
		`"type":"multiple","options":[{"text":"a"},{"text":"b"}]`:                                         {"options: no correct"},
		`"type":"true_false"`: {"answer: missing"},
		`"type":"true_false","answer":false,"options":[],"unit":""`: nil,
		`"type":"true_false","answer":true,"items":["a"],"value":0`: {"value: not a field of true_false", "items: not a field"},
		`"type":"true_false","answer":true,"points":100,"id":"a b"`: {"id: at most 64", "points: 1 to 99"},
		`"type":"short_answer"`:                                {"accepted: at least 1"},
		`"type":"short_answer","accepted":["a"," "]`:           {"accepted[1]: blank"},
		`"type":"numeric"`:                                     {"value: missing"},
		`"type":"numeric","value":0`:                           nil,
		`"type":"numeric","value":"3 kg","tolerance":-1`:       {"value: not a number", "tolerance: negative"},
		`"type":"numeric","value":1e999999999`:                 {"value: out of range"},
		`"type":"numeric","value":"1,500"`:                     {"value: 1.5 or 1500"},
		`"type":"matching","pairs":[{"left":"a","right":"b"}]`: {"pairs: at least 2"},
		`"type":"matching","pairs":[{"left":"a","right":"b"},{"left":"a"}],"distractors":["b"]`: {"pairs[1].left: same as", "pairs[1].right: blank", "distractors[0]: same as pairs[0].right"},
		`"type":"ordering","items":["a","a"]`:                                                   {"items: at least 3", "items[1]: same as"},
		`"type":"cloze"`:                                                                        {"blanks: at least 1"},
		`"type":"cloze","blanks":[{"accepted":[]}]`:                                             {"blanks[0].accepted: at least 1", "blanks[0]: no marker"},
		`"type":"multiple_choice"`:                                                              {`type: "single" for one`},
		`"type":"fill-in-the-blank"`:                                                            {`type: use "cloze"`},
		`"type":"essay"`:                                                                        {"type: one of single, multiple"},
		`"answer":true`:                                                                         {"type: missing"},
	} {
		t.Run(fields, func(t *testing.T) {
			_, problems := check(`[{"prompt":"p",` + fields + `}]`)
			requireProblems(t, problems, want...)
		})
	}
}

func TestEveryErrorAtOnce(t *testing.T) {
	_, _, err := quiz.Validate(quiz.Quiz{PassPercent: 101, Questions: []quiz.Question{
		{ID: "a", Type: quiz.TrueFalse, Prompt: "<!-- only a comment -->"},
		{ID: "a", Type: quiz.Ordering, Prompt: "p", Items: []string{"a", "b"}},
	}}, quiz.Options{})
	problems, _ := err.(quiz.Problems) //nolint:errorlint // the contract is this very type
	requireProblems(t, problems, "pass_percent: 0 to 100", "prompt: blank", "answer: missing",
		"questions[1].items: at least 3", "questions[1].id: also the id of questions[0]")
}

func TestLimits(t *testing.T) {
	list := func(item string, n int) string { return "[" + strings.Repeat(item+",", n-1) + item + "]" }
	truth := func(prompt string) string {
		return fmt.Sprintf(`{"type":"true_false","prompt":%q,"answer":true}`, prompt)
	}
	full := mustQuiz(t, list(truth(strings.Repeat("word ", 500)), quiz.MaxQuestions))
	if quiz.CheckLimits(full) != nil || quiz.CheckLimits(&quiz.Quiz{Questions: append(full.Questions, full.Questions[0])}) == nil {
		t.Error("CheckLimits disagrees with Validate")
	}
	var eleven []quiz.Option
	for i := range 11 {
		eleven = append(eleven, quiz.Option{Text: fmt.Sprint(i), Correct: i == 0})
	}
	for want, questions := range map[string]string{
		"questions: at most 100": list(truth("p"), quiz.MaxQuestions+1),
		"questions: 256 KB":      list(truth(strings.Repeat("word ", 600)), quiz.MaxQuestions),
		"questions: KB of JSON":  strings.Repeat(" ", quiz.MaxJSONBytes) + "[]",
		"prompt: ":               list(truth(strings.Repeat("> ", 200)+"deep"), 1),
		"items: has 51":          `[{"type":"ordering","prompt":"p","items":` + list(`"a"`, 51) + `}]`,
		"options: at most 10":    asJSON([]quiz.Question{{Type: quiz.Single, Prompt: "p", Options: eleven}}),
	} {
		_, problems := check(questions)
		requireProblems(t, problems, want)
	}
}

func TestDefaultsAreLeftOut(t *testing.T) {
	q := mustQuiz(t, `[{"type":"numeric","prompt":" p \r\n","value":"3,50","tolerance":0.0,"points":1,"keep_order":true,"unit":" m "}]`)
	if got, want := asJSON(q.Questions), `[{"type":"numeric","prompt":"p","value":3.5,"unit":"m"}]`; got != want {
		t.Errorf("got %s", got)
	}
}

func TestOneLineChoicesStayWhatTheyAre(t *testing.T) {
	items := []string{"0.", "*", "# x", "<div>", "- 1", "> 3", "---", "1) a", "+"}
	q := mustQuiz(t, asJSON([]quiz.Question{{Type: quiz.Ordering, Prompt: "p", Items: items}}))
	for i, item := range q.Questions[0].Items {
		parsed, err := quiz.ParseChoice(item, quiz.Options{})
		if got := strings.TrimSpace(parsed.Blocks.Plain()); err != nil || got != items[i] {
			t.Errorf("%q was stored as %q and reads %q, %v", items[i], item, got, err)
		}
	}
	requireCanonical(t, *q)
}

func TestMarkdownIsConvertedAndNoted(t *testing.T) {
	given := quiz.Quiz{Questions: []quiz.Question{{
		Type: quiz.Single, Prompt: "Pick <script>x()</script>one", Explanation: "![a cat](cat.png)",
		Options: []quiz.Option{{Text: "[a](javascript:x)", Correct: true}, {Text: "```go\nif a {\n}\n```"}},
	}, {Type: quiz.ShortAnswer, Prompt: "p", Accepted: []string{"<b>\u202Ex"}}}}
	before := asJSON(given)
	valid, notes, err := quiz.Validate(given, quiz.Options{})
	if err != nil || asJSON(given) != before {
		t.Fatalf("error %v, or the argument changed: %s", err, asJSON(given))
	}
	var got []string
	for _, text := range valid.Texts() {
		got = append(got, text)
	}
	for _, note := range notes {
		path, _, _ := strings.Cut(note.Message, ":")
		got = append(got, path+" "+note.Code)
	}
	want := []string{"Pick one", "a", "```go\nif a {\n}\n```", "a cat", "p", "<b>x",
		"questions[0].prompt html_stripped", "questions[0].options[0].text link_defused",
		"questions[0].explanation image_reduced", "questions[1].accepted[0] hidden_text_removed"}
	if !slices.Equal(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}
