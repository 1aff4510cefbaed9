package lessonview

import (
	"strings"

	"github.com/lectern/lectern/quiz"
)

// SheetHTML is Sheet with HTML in the place of Markdown. Each blank is <span data-blank="1"></span>.
func (a Attempt) SheetHTML() quiz.Sheet {
	sheet := a.Sheet()
	for i := range sheet.Questions {
		shown, texts := &sheet.Questions[i], a.quiz.questions[i]
		var prompt strings.Builder
		for j, piece := range texts.prompt {
			prompt.WriteString(when(j%2 == 1, `<span data-blank="`) + piece + when(j%2 == 1, `"></span>`))
		}
		shown.Prompt, shown.Left, shown.Choices = prompt.String(), texts.choicesHTML(shown.Left), texts.choicesHTML(shown.Choices)
	}
	return sheet
}

// GradeHTML is Grade with HTML in the place of Markdown.
func (a Attempt) GradeHTML(answers map[string]quiz.Answer) quiz.Result {
	result := a.Grade(answers)
	for i := range result.Questions {
		outcome, texts := &result.Questions[i], a.quiz.questions[i]
		outcome.Explanation = texts.explanation
		for j, feedback := range outcome.Feedback {
			outcome.Feedback[j].Text = texts.feedback[feedback.Text]
		}
	}
	return result
}

func (t questionTexts) choicesHTML(choices []string) (drawn []string) {
	for _, markdown := range choices {
		drawn = append(drawn, t.choices[markdown].html)
	}
	return drawn
}
