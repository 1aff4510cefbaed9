package lessonview

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"

	"github.com/lectern/lectern/quiz"
)

// fieldName names a question's control by the question's place on the sheet.
func fieldName(question int) string { return "q" + strconv.Itoa(question+1) }

// partName names one of several controls: a blank, the left side of a pair, or an item to put in order.
func partName(field string, part int) string { return field + "-" + strconv.Itoa(part+1) }

// readAnswers takes whatever the form holds. What is missing or makes no sense is no answer.
func readAnswers(sheet quiz.Sheet, form url.Values) map[string]quiz.Answer {
	answers := make(map[string]quiz.Answer, len(sheet.Questions))
	for i, shown := range sheet.Questions {
		answers[shown.ID] = readAnswer(shown, fieldName(i), form)
	}
	return answers
}

func readAnswer(shown quiz.Shown, field string, form url.Values) (answer quiz.Answer) {
	position := func(value string) int {
		if n, err := strconv.Atoi(value); err == nil && n >= 0 && n < len(shown.Choices) {
			return n
		}
		return -1
	}
	switch shown.Type {
	case quiz.Single, quiz.Multiple:
		for i := range shown.Choices {
			if slices.Contains(form[field], strconv.Itoa(i)) {
				answer.Choices = append(answer.Choices, i)
			}
		}
	case quiz.TrueFalse:
		if truth, err := strconv.ParseBool(form.Get(field)); err == nil {
			answer.Truth = &truth
		}
	case quiz.ShortAnswer, quiz.Numeric:
		answer.Text = form.Get(field)
	case quiz.Cloze:
		for i := range shown.Blanks {
			answer.Blanks = append(answer.Blanks, form.Get(partName(field, i)))
		}
	case quiz.Matching:
		for i := range shown.Left {
			answer.Choices = append(answer.Choices, position(form.Get(partName(field, i))))
		}
	case quiz.Ordering:
		// Each item was given a place. Items that share one stay as they were shown.
		answer.Choices = sequence(len(shown.Choices))
		slices.SortStableFunc(answer.Choices, func(a, b int) int {
			return cmp.Compare(position(form.Get(partName(field, a))), position(form.Get(partName(field, b))))
		})
	}
	return answer
}

func sequence(length int) []int {
	numbers := make([]int, length)
	for i := range numbers {
		numbers[i] = i
	}
	return numbers
}
