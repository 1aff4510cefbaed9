package moodle

import (
	"fmt"
	"html"
	"slices"
	"strconv"
	"strings"

	"github.com/lectern/lectern/exchange/course"
	"github.com/lectern/lectern/internal/fault"
	"github.com/lectern/lectern/quiz"
)

// Export gives write each lesson's questions under a category path. full says that the format has files, marks,
// settings and gaps, as Moodle XML does and GIFT does not.
func Export(out *course.Output, full bool, write func(category string, at course.Place, questions []Question) error) error {
	quizzes := 0
	level := strings.NewReplacer("/", "//").Replace // a single slash would start a sub-category
	err := out.EachLesson(func(section *course.Section, lesson *course.Lesson, content course.Content) error {
		if content.Quiz == nil {
			return nil
		}
		quizzes++
		var questions []Question
		for i := range content.Quiz.Questions {
			ex := newExporter(out, course.Place{Lesson: lesson.Title, Question: i + 1}, full)
			parts := ex.question(&content.Quiz.Questions[i])
			if err := ex.Err(); err != nil {
				return err
			}
			for n := range parts {
				if parts[n].Name = fmt.Sprintf("%s %03d", lesson.Title, i+1); len(parts) > 1 {
					parts[n].Name += fmt.Sprint(".", n+1)
				}
			}
			questions = append(questions, parts...)
		}
		category := strings.Join([]string{"$course$", "top", level(out.Course.Title), level(section.Title), level(lesson.Title)}, "/")
		return write(category, course.Place{Lesson: lesson.Title}, questions)
	})
	if err == nil && quizzes == 0 {
		return fault.New(fault.Invalid, "This course has no quiz, so there are no questions to export.")
	}
	out.Report.Dropped(course.Place{}, "A question bank holds only questions: the lessons' text and the pass marks are not in it.", "")
	return err
}

func (ex *exporter) question(from *quiz.Question) []Question {
	question := Question{
		Feedback: ex.text(from.Explanation), Points: strconv.Itoa(from.Worth()),
		KeepOrder: from.KeepsOrder(), CaseSensitive: from.CaseSensitive, Unit: from.Unit,
	}
	if from.Type != quiz.Cloze {
		question.Text = ex.text(from.Prompt)
	}
	if !ex.full && (from.Worth() != 1 || question.KeepOrder || from.CaseSensitive) {
		ex.changed("GIFT has no marks, fixed order or letter case, so Moodle's defaults apply. Moodle XML keeps them.")
	}
	switch from.Type {
	case quiz.Single, quiz.Multiple:
		question.Kind, question.Single, question.Answers = Multichoice, from.Type == quiz.Single, ex.options(from)
	case quiz.TrueFalse:
		question.Kind = TrueFalse
		question.Answers = []Answer{{Text: Text{Body: strconv.FormatBool(*from.Answer)}, Percent: 100}, {Text: Text{Body: strconv.FormatBool(!*from.Answer)}}}
	case quiz.ShortAnswer:
		question.Kind, question.Answers = ShortAnswer, typed(from.Accepted)
	case quiz.Numeric:
		question.Kind, question.Answers = Numerical, []Answer{{Text: Text{Body: string(from.Value)}, Tolerance: string(from.Tolerance), Percent: 100}}
		// Moodle does not show a learner which unit is meant.
		if from.Unit != "" {
			question.Text.Body += "<p>(" + html.EscapeString(from.Unit) + ")</p>"
			ex.changed("A number's unit was added to its question's text.")
		}
	case quiz.Matching:
		question.Kind = Matching
		for _, pair := range from.Pairs {
			question.Answers = append(question.Answers, Answer{Text: ex.choice(pair.Left), Match: ex.plain(pair.Right)})
		}
		for _, distractor := range from.Distractors {
			question.Answers = append(question.Answers, Answer{Match: ex.plain(distractor)})
		}
	case quiz.Ordering:
		question.Kind = Matching
		for i, item := range from.Items {
			question.Answers = append(question.Answers, Answer{Text: ex.choice(item), Match: strconv.Itoa(i + 1)})
		}
		// Where a site does not shuffle, the order in the file must not be the answer.
		slices.SortFunc(question.Answers, func(a, b Answer) int { return strings.Compare(a.Text.Body, b.Text.Body) })
		question.KeepOrder = false
		ex.changed("Ordering questions became matching each item with its place, which gives partial credit.")
	case quiz.Cloze:
		return ex.cloze(from, question)
	}
	return []Question{question}
}

// options takes off for a wrong choice what a right one earns, as our grading does. A tenth to a whole, every such
// share is on Moodle's list of grades.
func (ex *exporter) options(from *quiz.Question) (answers []Answer) {
	right := 0
	for _, option := range from.Options {
		if option.Correct {
			right++
		}
	}
	for _, option := range from.Options {
		answer := Answer{Text: ex.choice(option.Text), Feedback: ex.text(option.Feedback)}
		if option.Correct {
			answer.Percent = 100 / float64(right)
		} else if from.Type == quiz.Multiple {
			answer.Percent = -100 / float64(right)
		}
		answers = append(answers, answer)
	}
	return answers
}

func typed(accepted []string) []Answer {
	answers := make([]Answer, len(accepted))
	for i, text := range accepted {
		answers[i] = Answer{Text: Text{Body: literal(text)}, Percent: 100}
	}
	return answers
}

func (ex *exporter) cloze(from *quiz.Question, question Question) []Question {
	withGaps := func(gap func(blank int) string) {
		question.Text.Body = quiz.RenderCloze(from.Prompt, func(markdown string) string {
			question.Text = ex.text(markdown)
			// Text of the author's that looks like a gap must not become one.
			return clozeGap.ReplaceAllStringFunc(question.Text.Body, func(lookalike string) string { return "&#123;" + lookalike[1:] })
		}, gap)
	}
	if ex.full {
		question.Kind = Cloze
		withGaps(func(blank int) string { return writeGap(from.Blanks[blank-1], from.CaseSensitive) })
		if from.Worth() != len(from.Blanks) {
			ex.changed("Each gap of a fill-in question is now worth one mark.")
		}
		return []Question{question}
	}
	var parts []Question
	for i, blank := range from.Blanks {
		withGaps(func(number int) string {
			if number == i+1 {
				return Gap
			}
			return "[…]"
		})
		question.Kind, question.Answers = ShortAnswer, typed(blank.Accepted)
		parts = append(parts, question)
	}
	ex.changed("Fill-in questions became one short-answer question for each gap. Moodle XML keeps them whole.")
	return parts
}
