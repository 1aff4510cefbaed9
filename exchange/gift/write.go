package gift

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/lectern/lectern/exchange/course"
	"github.com/lectern/lectern/exchange/internal/moodle"
	"github.com/lectern/lectern/quiz"
)

// escape also keeps a text on one line, where it can be neither a comment nor the end of its question.
var escape = strings.NewReplacer(`\`, `\\`, "\n", `\n`, "\r", "", ":", `\:`, "#", `\#`, "=", `\=`, "{", `\{`, "}", `\}`, "~", `\~`).Replace

// Write puts a course's questions into one GIFT file, with a category for each lesson.
func Write(out *course.Output, w io.Writer) error {
	return moodle.Export(out, false, func(category string, at course.Place, questions []moodle.Question) error {
		var text strings.Builder
		fmt.Fprintf(&text, "$CATEGORY: %s\n\n", category)
		for _, question := range questions {
			if question.Kind == moodle.ShortAnswer {
				question.Answers = withoutArrows(out.Report, at, question.Answers)
			}
			if len(question.Answers) == 0 {
				continue
			}
			fmt.Fprintf(&text, "::%s::[html]%s{", escape(question.Name), escape(question.Text.Body))
			writeAnswers(&text, question)
			if question.Feedback.Body != "" {
				text.WriteString("\t####" + escape(question.Feedback.Body) + "\n")
			}
			text.WriteString("}\n\n")
		}
		_, err := io.WriteString(w, text.String())
		return err
	})
}

// withoutArrows is needed because GIFT cannot escape ->, which would make the question a matching one.
func withoutArrows(report *course.Report, at course.Place, answers []moodle.Answer) []moodle.Answer {
	return slices.DeleteFunc(answers, func(answer moodle.Answer) bool {
		arrow := strings.Contains(answer.Text.Body, "->")
		if arrow {
			report.Dropped(at, "GIFT cannot hold a typed answer with -> in it, nor a question that has no other. Moodle XML can.", answer.Text.Body)
		}
		return arrow
	})
}

func writeAnswers(text *strings.Builder, question moodle.Question) {
	first := question.Answers[0]
	switch question.Kind {
	case moodle.TrueFalse:
		text.WriteString(strings.ToUpper(first.Text.Body) + "\n")
		return
	case moodle.Numerical:
		fmt.Fprintf(text, "#%s:%s\n", withoutExponent(first.Text.Body), withoutExponent(first.Tolerance))
		return
	}
	text.WriteString("\n")
	for _, answer := range question.Answers {
		// One = among the options would make a question single-choice. A weight keeps a % in a typed answer from being one.
		start := "~%" + moodle.Percent(answer.Percent) + "%"
		switch {
		case question.Kind == moodle.ShortAnswer:
			start = "=%100%"
		case question.Kind == moodle.Matching, question.Single && answer.Percent > 0:
			start = "="
		case question.Single:
			start = "~"
		}
		text.WriteString("\t" + start + escape(answer.Text.Body))
		if question.Kind == moodle.Matching {
			text.WriteString(" -> " + escape(answer.Match))
		} else if answer.Feedback.Body != "" {
			text.WriteString("#" + escape(answer.Feedback.Body))
		}
		text.WriteString("\n")
	}
}

// withoutExponent writes out every digit, which all readers of GIFT take.
func withoutExponent(number string) string {
	exact := quiz.Decimal(number).Rat()
	places, _ := exact.FloatPrec()
	return exact.FloatString(places)
}
