package cartridge

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/exchange/cartridge/qti"
	"github.com/lectern/lectern/exchange/course"
	"github.com/lectern/lectern/quiz"
)

// sortQuestions parts the questions that the LMS can mark from those that it cannot, and reports what each loses.
func (w *writer) sortQuestions(q *quiz.Quiz, at course.Place) (marked, exercises []qti.Question) {
	for _, question := range qti.Shuffled(q) {
		at.Question = question.Number
		if w.canvas && !question.FitsCanvas() || !w.canvas && !question.FitsStandard() {
			w.Report.Changed(at, "Questions that this format cannot mark became exercises on the page, with their answers at its end.",
				strings.ReplaceAll(string(question.Type), "_", " "))
			exercises = append(exercises, question)
			continue
		}
		marked = append(marked, question)
		for _, loss := range w.losses(question) {
			w.Report.Changed(at, loss, "")
		}
	}
	return marked, exercises
}

func (w *writer) losses(q qti.Question) (losses []string) {
	when := func(applies bool, loss string) {
		if applies {
			losses = append(losses, loss)
		}
	}
	when(q.CaseSensitive, "The LMS ignores capital letters in typed answers.")
	if w.canvas {
		when(q.Unit != "", "Units were added to the text of their question.")
		when(q.Type == quiz.Matching && slices.ContainsFunc(q.Shown.Choices, isStyled), "Canvas shows the right sides of matching questions as plain text.")
		return losses
	}
	when(q.Type == quiz.Matching, "Matching questions became one choice question for each pair, worth at least a point each.")
	when(q.Type == quiz.Cloze && len(q.Blanks) > 1, "Texts with several blanks became one question for each blank, worth at least a point each.")
	when(q.Type == quiz.Multiple, "In Moodle, ticking a wrong option of a multiple-answer question costs nothing. The Moodle XML export scores these properly.")
	accepted, beyondPrompt := slices.Clone(q.Accepted), append([]string{q.Explanation}, q.Shown.Choices...)
	for _, blank := range q.Blanks {
		accepted = append(accepted, blank.Accepted...)
	}
	for _, option := range q.Options {
		beyondPrompt = append(beyondPrompt, option.Feedback)
	}
	when(strings.Contains(strings.Join(accepted, ""), "*"), "Moodle lets a * in an accepted answer stand for any text.")
	when(strings.Contains(strings.Join(beyondPrompt, ""), "::media"), "Moodle loses pictures in options and feedback. The Moodle XML export keeps them.")
	return losses
}

func isStyled(choice string) bool {
	text, _, _ := blocks.FromInline(choice) // it was validated
	return strings.Contains(choice, "\n") || slices.ContainsFunc(text, func(run blocks.Run) bool { return run != blocks.Run{Text: run.Text} })
}

func (w *writer) writeQuiz(id, title string, questions []qti.Question, passPercent int, at course.Place) (item, error) {
	m, entry := w.newMarkup(at, quizToTop), item{resource: id, title: title, isQuiz: true}
	questionsWriter := qti.Writer{ID: id, Title: title, Text: m.questionText, Choice: m.questionChoice}
	file, data := id+"/assessment_qti.xml", questionsWriter.Standard(questions)
	if w.canvas {
		points := 0
		for _, question := range questions {
			points += question.Worth()
		}
		entry.passPoints = float64(points*passPercent) / 100
		if err := w.writeCanvasQuiz(questionsWriter, questions, points); err != nil {
			return entry, err
		}
		m.needs = append([]string{id + canvasSettingsSuffix}, m.needs...)
	} else if passPercent > 0 {
		w.Report.Dropped(at, "A cartridge has no place for pass marks, so set them in the LMS.", strconv.Itoa(passPercent)+"%")
	}
	w.resources = append(w.resources, resourceNode(id, quizType, "", []string{file}, m.needs))
	return entry, cmp.Or(m.Err(), w.WriteFile(file, data))
}
