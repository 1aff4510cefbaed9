package diffview_test

import (
	"html/template"
	"strings"
	"testing"

	"github.com/lectern/lectern/authoring"
	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/panel/diffview"
	"github.com/lectern/lectern/quiz"
)

func lesson(t *testing.T, base authoring.Content, markdown string, questions ...quiz.Question) authoring.Content {
	t.Helper()
	parsed, err := blocks.FromMarkdown(markdown, blocks.Options{})
	if err != nil {
		t.Fatal(err)
	}
	content := authoring.Content{Title: "Lesson", Blocks: blocks.MatchIDs(base.Blocks, parsed.Blocks)}
	if len(questions) > 0 {
		content.Quiz = new(quiz.MatchIDs(base.Quiz, quiz.Quiz{PassPercent: 70, Questions: questions}))
	}
	return content
}

func want(t *testing.T, drawn template.HTML, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if !strings.Contains(string(drawn), text) {
			t.Errorf("no %q in\n%s", text, drawn)
		}
	}
}

func TestUnchangedBlocksAreFoldedUnlessSomethingStandsBelowThem(t *testing.T) {
	const start = "One.\n\n## Part\n\nThree.\n\nFour.\n\n"
	before := lesson(t, authoring.Content{}, start+"See [this](https://a.example.com) now.")
	after := lesson(t, before, start+"See [this](https://b.example.com) today.")
	after.Title = "Lesson <2>"
	want(t, diffview.HTML(before, after, diffview.Options{Language: "ar"}),
		"3 unchanged blocks", "<bdi>Part</bdi>", "today</ins>", "→ https://a.example.com", "→ https://b.example.com", "&lt;2&gt;", `dir="rtl"`)

	drawn := diffview.HTML(before, after, diffview.Options{Extras: func(part diffview.Part) (extras diffview.Extras) {
		if part.ID == before.Blocks[1].ID {
			extras.Below = "A comment"
		}
		return extras
	}})
	if want(t, drawn, "A comment"); strings.Contains(string(drawn), "diff-fold") {
		t.Errorf("still folded:\n%s", drawn)
	}
}

func TestANewLessonHidesNothingThatLearnersCouldSee(t *testing.T) {
	after := lesson(t, authoring.Content{}, "<details><summary>Hint</summary>\n\nInside [it](https://example.com/far).\n\n</details>",
		quiz.Question{Type: quiz.Single, Prompt: "Pick", Points: 3, KeepOrder: true, Explanation: "Because", Options: []quiz.Option{{Text: "Oak", Correct: true}, {Text: "Elm", Feedback: "[Not](https://example.com/elm) so"}}},
		quiz.Question{Type: quiz.TrueFalse, Prompt: "So?", Answer: new(false)},
		quiz.Question{Type: quiz.ShortAnswer, Prompt: "Name", Accepted: []string{"<b>ash"}, CaseSensitive: true},
		quiz.Question{Type: quiz.Numeric, Prompt: "Weigh", Value: "9.8", Tolerance: "0.1", Unit: "kg"},
		quiz.Question{Type: quiz.Matching, Prompt: "Match", Pairs: []quiz.Pair{{Left: "Cat", Right: "Purr"}}, Distractors: []string{"Moo"}},
		quiz.Question{Type: quiz.Ordering, Prompt: "Sort", Items: []string{"Dawn", "Dusk"}},
		quiz.Question{Type: quiz.Cloze, Prompt: "A [[1]] day", Blanks: []quiz.Blank{{Accepted: []string{"sunny"}}}})
	want(t, diffview.HTML(authoring.Content{}, after, diffview.Options{}), "<details open", "→ https://example.com/far", "70% to pass",
		"3 points · not shuffled", "Because", "Oak", "✓ Correct", "→ https://example.com/elm", "False", "&lt;b&gt;ash", "letter case matters",
		"9.8 ± 0.1 kg", "Cat", "Purr", "Moo", "Dawn", "Dusk", "⟦blank 1⟧", "sunny")
}

func TestAChangedAnswerKeyStandsOut(t *testing.T) {
	question := func(right int) quiz.Question {
		return quiz.Question{Type: quiz.Single, Prompt: "Pick", Options: []quiz.Option{{Text: "Oak", Correct: right == 0}, {Text: "Elm", Correct: right == 1}}}
	}
	before := lesson(t, authoring.Content{}, "", question(0))
	after := lesson(t, before, "", question(1))
	after.Quiz.PassPercent = 50
	want(t, diffview.HTML(before, after, diffview.Options{}), "Answer key changed", "No longer correct", "Now correct", "<del>70%</del> <ins>50%</ins>")
}
