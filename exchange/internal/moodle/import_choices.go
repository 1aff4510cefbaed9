package moodle

import (
	"fmt"
	"math"
	"strings"

	"github.com/lectern/lectern/exchange/internal/adapt"
	"github.com/lectern/lectern/quiz"
)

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
			im.changed(adapt.PartialCredit)
		case from.Single && correct && share > 0:
			question.Type = quiz.Multiple
			im.changed(adapt.AllMustBeTicked)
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

func (im *importer) ordering(from Question) quiz.Question {
	question := quiz.Question{Type: quiz.Ordering}
	for _, answer := range from.Answers {
		question.Items = append(question.Items, im.choice(answer.Text))
	}
	return question
}
