package draftview

import (
	"testing"

	"github.com/lectern/lectern/authoring"
)

func TestChecksAreWordedForPeople(t *testing.T) {
	for check, want := range map[authoring.Check]string{
		{Message: "questions[1].prompt: The same prompt as questions[0]. Reword or remove one."}: "Question 2: The same prompt as question 1. Reword or remove one.",
		{Message: "questions[0].options[2].text: Reword it, or set keep_order to confirm."}:      "Question 1: Reword it, or tick “Keep this order”.",
		{Message: "questions: Spread the answers, or drop keep_order."}:                          "Quiz: Spread the answers, or let them be shuffled.",
		{Message: `The heading "questions[0] and items[1]" is level 4, after level 2.`}:          `The heading "questions[0] and items[1]" is level 4, after level 2.`,
		{Code: "missing_alt_text", Message: "The picture 0a1b has no alt text.", More: 2}:        "A picture has no alt text. (And 2 more like it.)",
	} {
		if got := describeCheck(check); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}
