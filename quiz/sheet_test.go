package quiz_test

import (
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/lectern/lectern/quiz"
)

func TestSheetIsTheSameWhateverTheKey(t *testing.T) {
	a, b := mustQuiz(t, everyType), mustQuiz(t, everyType)
	b.Questions[0].Options = []quiz.Option{{Text: "Venus"}, {Text: "Mars", Correct: true}, {Text: "Jupiter"}}
	b.Questions[0].Explanation = ""
	b.Questions[1].Options[2].Correct = true
	b.Questions[2].Answer = new(true)
	b.Questions[3].Accepted = []string{"other", "answers"}
	b.Questions[4].Value, b.Questions[4].Tolerance = "1", ""
	b.Questions[5].Pairs = []quiz.Pair{{Left: "owl", Right: "fish"}, {Left: "cat", Right: "bird"}, {Left: "dog", Right: "mammal"}}
	b.Questions[5].Distractors = nil
	b.Questions[6].Items = []string{"cell", "organ", "atom"}
	b.Questions[7].Blanks[0].Accepted = []string{"other"}
	for seed := range uint64(300) {
		if x, y := asJSON(quiz.Present(a, seed)), asJSON(quiz.Present(b, seed)); x != y {
			t.Fatalf("seed %d:\n%s\n%s", seed, x, y)
		}
	}
}

// requireUniform counts the orders in which a question's choices are shown, and wants that many, equally often.
func requireUniform(t *testing.T, question string, want int) []string {
	t.Helper()
	q, counts := mustQuiz(t, "["+question+"]"), map[string]float64{}
	const each = 400
	for seed := range want * each {
		counts[strings.Join(quiz.Present(q, uint64(seed)).Questions[0].Choices, "")]++
	}
	for order, n := range counts {
		if len(counts) != want || math.Abs(n-each) > 4*math.Sqrt(each) {
			t.Fatalf("%s was shown %v times, among %d orders", order, n, len(counts))
		}
	}
	return slices.Collect(maps.Keys(counts))
}

func TestShufflesAreUniform(t *testing.T) {
	requireUniform(t, `{"type":"single","prompt":"p","options":[{"text":"a","correct":true},{"text":"b"},{"text":"c"},{"text":"d"}]}`, 24)
	requireUniform(t, `{"type":"matching","prompt":"p","keep_order":true,"pairs":[{"left":"1","right":"a"},{"left":"2","right":"b"}],"distractors":["c"]}`, 6)
}

func TestOrderingIsNeverSolvedAndHidesAmongHalfOfAllOrders(t *testing.T) {
	if shown := requireUniform(t, `{"type":"ordering","prompt":"p","keep_order":true,"items":["a","b","c","d"]}`, 12); slices.Contains(shown, "abcd") {
		t.Error("shown solved")
	}
}

func TestKeepsOrder(t *testing.T) {
	for text, want := range map[string]bool{
		"All of the above": true, "**None of the above.**": true, "Both A and B": true, "A, B, and C": true, "(a) or (c)": true,
		"neither A nor B": true, "B and C are correct": true, "Same as option B": true, "以上都是": true, "Todas las anteriores": true,
		"A": false, "Vitamin A and B12": false, "Above the line": false, "An option a user sets": false, "Both are matrices": false,
	} {
		q := quiz.Question{Type: quiz.Single, Options: []quiz.Option{{Text: "x"}, {Text: "y"}, {Text: text}}}
		if q.KeepsOrder() != want {
			t.Errorf("%q keeps order: %v", text, !want)
		}
		for seed := range uint64(5) {
			shown := quiz.Present(&quiz.Quiz{Questions: []quiz.Question{q}}, seed).Questions[0]
			if shown.Lettered != want || want && !slices.Equal(shown.Choices, []string{"x", "y", text}) {
				t.Errorf("%q was shown as %s", text, asJSON(shown))
			}
		}
	}
}
