package moodle

import (
	"fmt"
	"html"
	"regexp"
	"strings"

	"github.com/lectern/lectern/exchange/internal/adapt"
	"github.com/lectern/lectern/quiz"
)

// In a Cloze text a gap is {weight:TYPE:answer~answer}, and an answer is =text#feedback or %50%text#feedback.
var (
	clozeGap    = regexp.MustCompile(`(?s)\{\d*:([A-Z_]+):((?:\\.|[^\\}])*)\}`)
	clozeAnswer = regexp.MustCompile(`(?s)(?:^|~)(=|%-?[\d.,]+%)?((?:\\.|&#|[^\\~#])+)(?:#((?:\\.|[^\\~])*))?`)
	clozeEscape = regexp.MustCompile(`\\([}#~/"\\])`)
)

// cloze makes every gap one that is typed into.
func (im *importer) cloze(from Question) quiz.Question {
	question, text := quiz.Question{Type: quiz.Cloze}, from.Text
	anyCase := false
	text.Body = clozeGap.ReplaceAllStringFunc(text.Body, func(gap string) string {
		parts := clozeGap.FindStringSubmatch(gap)
		kind, answers := parts[1], gapAnswers(parts[2])
		var choices []string
		switch {
		case im.failed != nil:
			return ""
		case len(answers) > MaxAnswers || len(question.Blanks) == MaxAnswers:
			im.failed = errManyAnswers
		case strings.HasPrefix(kind, "MULTIRESPONSE") || strings.HasPrefix(kind, "MR"):
			im.failed = fmt.Errorf("a gap of the kind %s takes several answers", kind)
		case strings.HasPrefix(kind, "MULTICHOICE") || strings.HasPrefix(kind, "MC"):
			for i := range answers {
				choice := strings.TrimSpace(im.document(Text{Format: HTML, Body: html.EscapeString(answers[i].Text.Body)}).Plain())
				choices, answers[i].Text.Body = append(choices, choice), strings.ReplaceAll(choice, "*", `\*`)
			}
			im.changed(adapt.DropDownsTyped)
		case kind == "NUMERICAL" || kind == "NM":
			for i := range answers {
				answers[i].Text.Body, _, _ = strings.Cut(answers[i].Text.Body, ":")
			}
			im.changed("Gaps for a number now take only that exact number.")
		case strings.HasSuffix(kind, "C"):
			question.CaseSensitive = true
		default:
			anyCase = true
		}
		question.Blanks = append(question.Blanks, quiz.Blank{Accepted: im.accepted(answers)})
		return adapt.Blank(len(question.Blanks), choices)
	})
	if question.CaseSensitive && anyCase {
		im.changed("Where capital letters counted in some gaps of a question, they now count in all.")
	}
	for i, blank := range question.Blanks {
		question.Blanks[i].Accepted = adapt.Distinct(blank.Accepted, question.CaseSensitive)
	}
	question.Prompt = adapt.ClozePrompt(im.markdown(text))
	return question
}

func gapAnswers(list string) (answers []Answer) {
	for _, parts := range clozeAnswer.FindAllStringSubmatch(list, MaxAnswers+1) {
		answer := Answer{Text: Text{Body: html.UnescapeString(clozeEscape.ReplaceAllString(parts[2], "$1"))}, Feedback: Text{Body: parts[3]}}
		if answer.Percent = ParsePercent(parts[1]); parts[1] == "=" {
			answer.Percent = 100
		}
		answers = append(answers, answer)
	}
	return answers
}

// Moodle decodes entities in a gap's answers, and unlike backslashes they work for every character.
var gapSafe = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", "~", "&#126;", "}", "&#125;", "#", "&#35;", `\`, "&#92;")

func writeGap(blank quiz.Blank, caseSensitive bool) string {
	kind, answers := "SHORTANSWER", make([]string, len(blank.Accepted))
	if caseSensitive {
		kind = "SHORTANSWER_C"
	}
	for i, accepted := range blank.Accepted {
		answers[i] = "=" + gapSafe.Replace(literal(accepted))
	}
	return "{1:" + kind + ":" + strings.Join(answers, "~") + "}"
}

// literal keeps a * in an accepted answer from standing for any text.
func literal(accepted string) string { return strings.ReplaceAll(accepted, "*", `\*`) }
