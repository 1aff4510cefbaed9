package lessonview

import (
	"strconv"

	"github.com/lectern/lectern/panel/page"
	"github.com/lectern/lectern/quiz"
)

// question writes one question of a form.
type question struct {
	*form
	*quiz.Shown
	texts   *questionTexts
	field   string
	answer  quiz.Answer
	outcome *quiz.Outcome // nil until graded
}

var instructions = map[quiz.Type]string{
	quiz.Single:      "Choose one",
	quiz.Multiple:    "Choose all that apply",
	quiz.TrueFalse:   "True or false",
	quiz.ShortAnswer: "Type your answer",
	quiz.Numeric:     "Type a number",
	quiz.Matching:    "Match each one",
	quiz.Ordering:    "Put them in order",
	quiz.Cloze:       "Fill in the blanks",
}

func (q question) graded() bool { return q.outcome != nil }

func (q question) draw(number int) {
	q.write(`<fieldset class="question" aria-describedby="`, q.field, `-prompt"><legend lang="en"><b>Question `, strconv.Itoa(number),
		"</b> <span>", instructions[q.Type], "</span> ")
	q.verdict()
	q.write(`</legend><div class="prose" id="`, q.field, `-prompt">`)
	q.prompt()
	q.write("</div>")
	switch q.Type {
	case quiz.Single:
		q.options("radio")
	case quiz.Multiple:
		q.options("checkbox")
	case quiz.TrueFalse:
		q.trueOrFalse()
	case quiz.ShortAnswer, quiz.Numeric:
		q.typedAnswer()
	case quiz.Matching:
		q.pairs()
	case quiz.Ordering:
		q.items()
	case quiz.Cloze: // its inputs stand in the prompt
	}
	if q.graded() && q.texts.explanation != "" {
		q.write(`<div class="explanation prose">`, q.texts.explanation, "</div>")
	}
	q.write("</fieldset>")
}

func (q question) verdict() {
	switch {
	case !q.graded() && q.Points > 1:
		q.badge("", page.Count(q.Points, "point"))
	case !q.graded():
	case q.outcome.Correct:
		q.badge("success", "Correct")
	case q.outcome.Score > 0:
		q.badge("warning", "Partly correct: "+earned(q.outcome.Earned, q.Points))
	default:
		q.badge("danger", "Incorrect")
	}
}

func (q question) badge(tone, words string) {
	q.write(`<bdi class="badge `, tone, `" lang="en">`, words, "</bdi>")
}

// mark is the class of a graded control.
func (q question) mark(right bool) string {
	switch {
	case !q.graded():
		return ""
	case right:
		return " right"
	default:
		return " wrong"
	}
}

// partIsRight is for a blank or a pair.
func (q question) partIsRight(part int) bool { return q.graded() && q.outcome.Parts[part] }

// correction shows what would have been right.
func (q question) correction(markup string) {
	q.write(`<div class="correction"><bdi lang="en">Correct answer</bdi> <div class="prose">`, markup, "</div></div>")
}

// letter names a choice as a spreadsheet names a column.
func letter(position int) string {
	const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	last := alphabet[position%len(alphabet):][:1]
	if position < len(alphabet) {
		return last
	}
	return letter(position/len(alphabet)-1) + last
}
