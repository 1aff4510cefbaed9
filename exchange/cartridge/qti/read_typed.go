package qti

import (
	"cmp"
	"html"
	"regexp"
	"slices"
	"strings"

	"github.com/lectern/lectern/exchange/internal/adapt"
	"github.com/lectern/lectern/quiz"
)

func (it *item) shortAnswer() *quiz.Question {
	question := &quiz.Question{Type: quiz.ShortAnswer, CaseSensitive: true}
	partOfReply := false
	for _, c := range it.fullMarks() {
		for _, test := range c.tests {
			question.CaseSensitive = question.CaseSensitive && strings.EqualFold(test.Attribute("case"), "Yes")
			partOfReply = partOfReply || test.Name == "varsubstring"
			if test.Value() != zeroForMoodle {
				question.Accepted = append(question.Accepted, test.Value())
			}
		}
	}
	if partOfReply {
		it.changed("Answers that only had to contain some words must now match them exactly.")
	}
	question.Accepted = adapt.Distinct(question.Accepted, question.CaseSensitive)
	return question
}

func (it *item) hasBlanks() bool { return it.label == canvasTypes[quiz.Cloze] || it.hasDropdowns() }

func (it *item) hasDropdowns() bool { return it.label == "multiple_dropdowns_question" }

// bracketed is how Canvas names a blank or a variable in a prompt.
var bracketed = regexp.MustCompile(`\[[^\[\]<>]+\]`)

// cloze reads Canvas's blanks and drop-down lists. For a blank, every choice is an accepted answer.
func (it *item) cloze() *quiz.Question {
	type gap struct{ accepted, offered []string }
	gaps := map[string]gap{}
	for _, response := range it.responses {
		var g gap
		for _, label := range response.Find("response_label") {
			text := words(material(label))
			if it.hasDropdowns() {
				g.offered = append(g.offered, text)
			}
			if !it.hasDropdowns() || it.score(response, label) > 0 {
				g.accepted = append(g.accepted, text)
			}
		}
		gaps[cmp.Or(words(material(response)), strings.TrimPrefix(response.Attribute("ident"), "response_"))] = g
	}
	question := &quiz.Question{Type: quiz.Cloze, CaseSensitive: it.keyIsCaseSensitive()}
	prompt := bracketed.ReplaceAllStringFunc(it.prompt, func(match string) string {
		name := html.UnescapeString(match[1 : len(match)-1])
		g, isGap := gaps[name]
		if !isGap {
			return match
		}
		delete(gaps, name)
		question.Blanks = append(question.Blanks, quiz.Blank{Accepted: adapt.Distinct(g.accepted, question.CaseSensitive)})
		return adapt.Blank(len(question.Blanks), g.offered)
	})
	if len(gaps) > 0 {
		return nil
	}
	question.Prompt = adapt.ClozePrompt(it.markdown(prompt))
	if it.hasDropdowns() {
		it.changed(adapt.DropDownsTyped)
	}
	return question
}

func (it *item) keyIsCaseSensitive() bool {
	return !it.hasDropdowns() && !slices.ContainsFunc(it.conditions, func(c condition) bool {
		return c.score > 0 && len(c.tests) > 0 && !strings.EqualFold(c.tests[0].Attribute("case"), "Yes")
	})
}
