package lessonview

import (
	"slices"
	"strconv"
)

type option struct {
	control, value, letter, html string
	chosen, right                bool
}

func (q question) options(control string) {
	for position, markdown := range q.Choices {
		q.option(option{
			control: control, value: strconv.Itoa(position), letter: when(q.Lettered, letter(position)), html: q.texts.choices[markdown].html,
			chosen: slices.Contains(q.answer.Choices, position),
			right:  q.graded() && slices.Contains(q.outcome.Right.Choices, position),
		})
		if !q.graded() {
			continue
		}
		for _, feedback := range q.outcome.Feedback {
			if feedback.Choice == position {
				q.write(`<div class="feedback prose">`, q.texts.feedback[feedback.Text], "</div>")
			}
		}
	}
}

func (q question) trueOrFalse() {
	for i, word := range [...]string{`<p lang="en">True</p>`, `<p lang="en">False</p>`} {
		truth := i == 0
		q.option(option{
			control: "radio", value: strconv.FormatBool(truth), html: word,
			chosen: q.answer.Truth != nil && *q.answer.Truth == truth,
			right:  q.graded() && *q.outcome.Right.Truth == truth,
		})
	}
}

func (q question) option(o option) {
	q.write(`<label class="option`, when(o.chosen || o.right, q.mark(o.right)), `"><input type="`, o.control, `" name="`, q.field,
		`" value="`, o.value, `"`, when(o.chosen, " checked"), when(q.graded(), " disabled"), ">")
	if o.letter != "" {
		q.write("<b>", o.letter, "</b> ")
	}
	q.write(`<div class="prose">`, o.html, "</div>")
	switch {
	case o.chosen && o.right:
		q.badge("success", "Your answer is right")
	case o.chosen:
		q.badge("danger", "Your answer")
	case o.right:
		q.badge("success", "Correct answer")
	}
	q.write("</label>")
}
