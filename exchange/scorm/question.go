package scorm

import (
	"fmt"
	"slices"

	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/quiz"
)

// question is what the player needs to show and grade one. Its texts are HTML, and the player does the shuffling.
type question struct {
	Type          quiz.Type `json:"type"`
	Prompt        string    `json:"prompt"`
	Explanation   string    `json:"explanation"`
	Points        int       `json:"points"`
	KeepOrder     bool      `json:"keepOrder"`
	CaseSensitive bool      `json:"caseSensitive"`
	// Choices are the options, the right sides, or the items in their order.
	Choices []choice `json:"choices"`
	Left    []string `json:"left"`
	// Key has, for each part of an answer, what is accepted there. Choices are named by their index.
	Key       [][]string `json:"key"`
	Tolerance string     `json:"tolerance"`
	Unit      string     `json:"unit"`
}

type choice struct {
	HTML     string `json:"html"`
	Plain    string `json:"plain,omitempty"` // only when it says all that HTML does, and so can stand in a list
	Feedback string `json:"feedback,omitempty"`
}

func (d *drawing) text(markdown string) string {
	if markdown == "" {
		return ""
	}
	return d.html(d.Text(markdown))
}

func (d *drawing) choice(markdown string) choice {
	parsed := d.Choice(markdown)
	drawn := choice{HTML: d.html(parsed)}
	if len(parsed) == 1 && len(parsed[0].Text) == 1 && parsed[0].Text[0] == (blocks.Run{Text: parsed[0].Text[0].Text}) {
		drawn.Plain = parsed[0].Text[0].Text
	}
	return drawn
}

func (d *drawing) question(from *quiz.Question) question {
	q := question{
		Type: from.Type, Explanation: d.text(from.Explanation), Points: from.Worth(), KeepOrder: from.KeepsOrder(),
		CaseSensitive: from.CaseSensitive, Choices: []choice{}, Left: []string{}, Tolerance: string(from.Tolerance), Unit: from.Unit,
	}
	if from.Type != quiz.Cloze {
		q.Prompt = d.text(from.Prompt)
	}
	accept := func(value any) { q.Key = append(q.Key, []string{fmt.Sprint(value)}) }
	switch from.Type {
	case quiz.Single, quiz.Multiple:
		for i, option := range from.Options {
			q.Choices = append(q.Choices, choice{HTML: d.choice(option.Text).HTML, Feedback: d.text(option.Feedback)})
			if option.Correct {
				accept(i)
			}
		}
	case quiz.TrueFalse:
		q.KeepOrder, q.Choices = true, []choice{{HTML: `<p lang="en">True</p>`}, {HTML: `<p lang="en">False</p>`}}
		accept(slices.Index([]bool{true, false}, *from.Answer))
	case quiz.ShortAnswer:
		q.Key = [][]string{from.Accepted}
	case quiz.Numeric:
		accept(from.Value)
	case quiz.Matching:
		var sides []string
		for _, pair := range from.Pairs {
			if !slices.Contains(sides, pair.Right) {
				sides = append(sides, pair.Right)
			}
			q.Left = append(q.Left, d.choice(pair.Left).HTML)
			accept(slices.Index(sides, pair.Right))
		}
		for _, side := range append(sides, from.Distractors...) {
			q.Choices = append(q.Choices, d.choice(side))
		}
	case quiz.Ordering:
		for i, item := range from.Items {
			q.Left, q.Choices = append(q.Left, d.choice(item).HTML), append(q.Choices, choice{Plain: fmt.Sprint(i + 1)})
			accept(i)
		}
	case quiz.Cloze:
		q.Prompt = quiz.RenderCloze(from.Prompt, d.text, func(blank int) string { return fmt.Sprintf(`<span data-blank="%d"></span>`, blank-1) })
		for _, blank := range from.Blanks {
			q.Key = append(q.Key, blank.Accepted)
		}
	}
	return q
}
