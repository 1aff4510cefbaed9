package quiz_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/lectern/lectern/quiz"
)

var fragments = []string{"a", "Word", "é", "中", " ", " ", "\n", "\n\n", "*", "**", "_", "`", "```", "$", "\\", "#", "# ", "- ", "1. ",
	"> ", "|", "[", "]", "(x)", "[l](u)", "![i](u)", "<b>", "</b>", "<br>", "<div>", "&amp;", "&#32;", "!", ":", "\u202e", "\x00", "\t",
	"\n===", "&#10;", "\u00a0", "\xff", "::media[alt]{id=m1}", "::media", "https://example.com/", `\[[9]]`, "`[[9]]`", "\n\n::media[alt]{id=m1}\n\n"}

func randomText(r *rand.Rand) string {
	var text strings.Builder
	for range 1 + r.IntN(6) {
		text.WriteString(fragments[r.IntN(len(fragments))])
	}
	return text.String()
}

// randomQuestion is often valid.
func randomQuestion(r *rand.Rand) quiz.Question {
	q := quiz.Question{ID: "q", Type: quiz.Types()[r.IntN(8)], Prompt: randomText(r), Explanation: randomText(r),
		Points: r.IntN(4), KeepOrder: r.IntN(4) == 0}
	for i := range 3 + r.IntN(2) {
		switch q.Type {
		case quiz.Single, quiz.Multiple:
			correct := i == 1 || q.Type == quiz.Multiple && r.IntN(2) == 0
			q.Options = append(q.Options, quiz.Option{Text: randomText(r), Correct: correct, Feedback: randomText(r)})
		case quiz.TrueFalse:
			q.Answer = new(r.IntN(2) == 0)
		case quiz.ShortAnswer:
			q.Accepted = append(q.Accepted, randomText(r))
		case quiz.Numeric:
			q.Value, q.Unit = quiz.Decimal(fmt.Sprintf("%de%d", r.Int64()>>r.IntN(64), r.IntN(60)-40)), randomText(r)
		case quiz.Matching:
			q.Pairs = append(q.Pairs, quiz.Pair{Left: randomText(r), Right: fmt.Sprint(r.IntN(3))})
			q.Distractors = append(q.Distractors, randomText(r))
		case quiz.Ordering:
			q.Items = append(q.Items, randomText(r))
		case quiz.Cloze:
			q.Prompt += quiz.Marker(i+1) + randomText(r)
			q.Blanks = append(q.Blanks, quiz.Blank{Accepted: []string{randomText(r), "b"}})
		}
	}
	return q
}

func TestValidQuestionsAreCanonicalAndCanBeAnswered(t *testing.T) {
	r, accepted := rand.New(rand.NewPCG(1, 2)), map[quiz.Type]int{}
	for range 3000 {
		valid, _, err := quiz.Validate(quiz.Quiz{PassPercent: 100, Questions: []quiz.Question{randomQuestion(r)}}, pictures)
		if err == nil {
			accepted[valid.Questions[0].Type]++
			requireCanonical(t, valid)
			requireFullMarks(t, valid, r.Uint64())
		}
	}
	for _, kind := range quiz.Types() {
		if accepted[kind] < 50 {
			t.Errorf("only %d %s questions were valid", accepted[kind], kind)
		}
	}
}
