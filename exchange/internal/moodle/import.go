package moodle

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/lectern/lectern/exchange/course"
	"github.com/lectern/lectern/quiz"
)

// MaxQuestions bounds the work on one bank. A quiz holds far fewer.
const MaxQuestions = 5000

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
			in.Report.Dropped(im.at, "Questions of a kind that Lectern does not have were left out.", fmt.Sprintf("%.40s: %.60s", from.Kind, im.label(from)))
		case im.failed != nil:
			in.Report.Dropped(im.at, "Questions that could not be read were left out.", im.failed.Error())
		default:
			questions = append(questions, course.Question{Question: question, Line: from.Line})
		}
	}
	return questions, nil
}

func (im *importer) label(from Question) string {
	if from.Name != "" {
		return from.Name
	}
	return strings.Join(strings.Fields(im.document(Text{Format: from.Text.Format, Body: from.Text.Body}).Plain()), " ")
}

func (im *importer) changed(summary string) { im.in.Report.Changed(im.at, summary, "") }

func (im *importer) question(from Question) (question quiz.Question, known bool) {
	switch from.Kind {
	case Multichoice:
		question = im.multichoice(from)
	case TrueFalse:
		question = im.trueFalse(from)
	case ShortAnswer:
		question = quiz.Question{Type: quiz.ShortAnswer, Accepted: im.accepted(from.Answers), CaseSensitive: from.CaseSensitive}
	case Numerical:
		question = im.numerical(from)
	case Matching:
		question = im.matching(from)
	case Ordering:
		question.Type = quiz.Ordering
		for _, answer := range from.Answers {
			question.Items = append(question.Items, im.choice(answer.Text))
		}
	case Cloze:
		question = im.cloze(from)
	default:
		return question, false
	}
	if question.Type != quiz.Cloze {
		question.Prompt = im.markdown(from.Text)
	}
	question.Explanation = strings.TrimSpace(im.markdown(from.Feedback) + "\n\n" + question.Explanation)
	if points := min(max(math.Round(from.Points), 1), quiz.MaxPoints); from.Points > 0 {
		if question.Points = int(points); points != from.Points {
			im.changed("Marks were rounded to a whole number from 1 to 99.")
		}
	}
	return question, true
}

func (im *importer) multichoice(from Question) quiz.Question {
	question := quiz.Question{Type: quiz.Multiple, KeepOrder: from.KeepOrder}
	if from.Single {
		question.Type = quiz.Single
	}
	var share float64
	for _, answer := range from.Answers {
		correct := answer.Percent > 0
		switch {
		case from.Single && correct && answer.Percent < fullMarks:
			correct = false
			im.changed(partialCredit)
		case from.Single && correct && share > 0:
			question.Type = quiz.Multiple
			im.changed("Where any one of several options was right, a learner must now choose them all.")
		case correct && share > 0 && math.Abs(share-answer.Percent) > 1:
			im.changed("The right options of a question now count equally.")
		case correct:
			share = answer.Percent
		}
		question.Options = append(question.Options, quiz.Option{Text: im.choice(answer.Text), Correct: correct, Feedback: im.markdown(answer.Feedback)})
	}
	return question
}

func (im *importer) trueFalse(from Question) quiz.Question {
	question := quiz.Question{Type: quiz.TrueFalse}
	for _, answer := range from.Answers {
		said := strings.ToLower(strings.TrimSpace(answer.Text.Body))
		if answer.Percent >= fullMarks && (said == "true" || said == "false") {
			question.Answer = new(said == "true")
		}
		if feedback := im.markdown(answer.Feedback); feedback != "" {
			question.Explanation += fmt.Sprintf("If you answered %s:\n\n%s\n\n", plainChoice(said), feedback)
			im.changed("Feedback on true and on false became part of the explanation.")
		}
	}
	return question
}

const partialCredit = "Answers that earned partial credit now count as wrong."

// right keeps the typed answers that earn full marks.
func (im *importer) right(answers []Answer) []Answer {
	if slices.ContainsFunc(answers, func(a Answer) bool { return a.Percent > 0 && a.Percent < fullMarks }) {
		im.changed(partialCredit)
	}
	if slices.ContainsFunc(answers, func(a Answer) bool { return strings.TrimSpace(a.Feedback.Body) != "" }) {
		im.in.Report.Dropped(im.at, "Feedback on particular typed answers was left out.", "")
	}
	return slices.DeleteFunc(slices.Clone(answers), func(a Answer) bool { return a.Percent < fullMarks })
}

var withoutWildcards = strings.NewReplacer(`\*`, "*", "*", " ")

func (im *importer) accepted(answers []Answer) (accepted []string) {
	for _, answer := range im.right(answers) {
		if strings.Count(answer.Text.Body, "*") > strings.Count(answer.Text.Body, `\*`) {
			im.in.Report.Changed(im.at, "A * in an answer no longer stands for any text.", answer.Text.Body)
		}
		if text := strings.Join(strings.Fields(withoutWildcards.Replace(answer.Text.Body)), " "); text != "" && !slices.Contains(accepted, text) {
			accepted = append(accepted, text)
		}
	}
	return accepted
}

func (im *importer) numerical(from Question) quiz.Question {
	right := im.right(from.Answers)
	if len(right) == 0 {
		im.failed = errors.New("no number earns full marks")
		return quiz.Question{}
	}
	if len(right) > 1 {
		im.changed("Numeric questions with several right answers kept only the first.")
	}
	return quiz.Question{
		Type: quiz.Numeric, Unit: from.Unit,
		Value: quiz.Decimal(strings.TrimSpace(right[0].Text.Body)), Tolerance: quiz.Decimal(strings.TrimSpace(right[0].Tolerance)),
	}
}

func (im *importer) matching(from Question) quiz.Question {
	question := quiz.Question{Type: quiz.Matching, KeepOrder: from.KeepOrder}
	for _, answer := range from.Answers {
		if left := im.choice(answer.Text); left == "" {
			question.Distractors = append(question.Distractors, plainChoice(answer.Match))
		} else {
			question.Pairs = append(question.Pairs, quiz.Pair{Left: left, Right: plainChoice(answer.Match)})
		}
	}
	return question
}
