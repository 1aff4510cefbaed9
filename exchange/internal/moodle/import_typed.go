package moodle

import (
	"errors"
	"slices"
	"strings"

	"github.com/lectern/lectern/exchange/internal/adapt"
	"github.com/lectern/lectern/quiz"
)

// right keeps the typed answers that earn full marks.
func (im *importer) right(answers []Answer) []Answer {
	if slices.ContainsFunc(answers, func(a Answer) bool { return a.Percent > 0 && a.Percent < fullMarks }) {
		im.changed(adapt.PartialCredit)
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
		accepted = append(accepted, strings.Join(strings.Fields(withoutWildcards.Replace(answer.Text.Body)), " "))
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
		im.changed(adapt.FirstNumberKept)
	}
	return quiz.Question{
		Type: quiz.Numeric, Unit: from.Unit,
		Value: quiz.Decimal(strings.TrimSpace(right[0].Text.Body)), Tolerance: quiz.Decimal(strings.TrimSpace(right[0].Tolerance)),
	}
}
