package moodle

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/exchange/course"
	"github.com/lectern/lectern/exchange/internal/adapt"
	"github.com/lectern/lectern/quiz"
)

// fullMarks allows for weights that were rounded.
const fullMarks = 99.5

type importer struct {
	in     *course.Input
	at     course.Place
	failed error
}

// Import turns a bank's questions into ours, and reports each that has no counterpart or had to change.
func Import(in *course.Input, file string, bank []Question) ([]course.Question, error) {
	if len(bank) == 0 {
		return nil, course.Errorf(file, 0, "there is no question in it")
	}
	if len(bank) > MaxQuestions {
		return nil, course.Errorf(file, bank[MaxQuestions].Line, "a bank may hold %d questions; split it here", MaxQuestions)
	}
	var questions []course.Question
	for _, from := range bank {
		im := &importer{in: in, at: course.Place{File: file, Line: from.Line}}
		question, known := im.question(from)
		switch {
		case !known:
			in.Report.Dropped(im.at, "Questions of a kind that Lectern does not have were left out.", fmt.Sprintf("%.40s: %.60s", from.Kind, label(from)))
		case im.failed != nil:
			in.Report.Dropped(im.at, "Questions that could not be read were left out.", im.failed.Error())
		default:
			questions = append(questions, course.Question{Question: question, Line: from.Line})
		}
	}
	return questions, nil
}

// label names a question that is left out.
func label(from Question) string {
	if from.Name != "" {
		return from.Name
	}
	result, _ := blocks.FromHTML(from.Text.Body, blocks.Options{}) // a text that is too long gives no words
	return strings.Join(strings.Fields(result.Blocks.Plain()), " ")
}

func (im *importer) changed(summary string) { im.in.Report.Changed(im.at, summary, "") }

func (im *importer) question(from Question) (question quiz.Question, known bool) {
	if len(from.Answers) > MaxAnswers {
		im.failed = errManyAnswers
		return question, true
	}
	switch from.Kind {
	case Multichoice:
		question = im.multichoice(from)
	case TrueFalse:
		question = im.trueFalse(from)
	case ShortAnswer:
		question = quiz.Question{Type: quiz.ShortAnswer, Accepted: adapt.Distinct(im.accepted(from.Answers), from.CaseSensitive), CaseSensitive: from.CaseSensitive}
	case Numerical:
		question = im.numerical(from)
	case Matching:
		question = im.matching(from)
	case Ordering:
		question = im.ordering(from)
	case Cloze:
		question = im.cloze(from)
	default:
		return question, false
	}
	if question.Type != quiz.Cloze {
		question.Prompt = im.markdown(from.Text)
	}
	question.Explanation = strings.TrimSpace(im.markdown(from.Feedback) + "\n\n" + question.Explanation)
	question.Points = adapt.Points(im.in.Report, im.at, from.Points)
	if from.HasHints {
		im.in.Report.Dropped(im.at, "Hints, and feedback for right or wrong answers as a whole, were left out.", "")
	}
	if slices.ContainsFunc(from.Answers, func(answer Answer) bool { return math.IsNaN(answer.Percent) }) {
		im.failed = errors.New("an answer's share of the marks is not a number, such as 50 or 33.33333")
	}
	return question, true
}
