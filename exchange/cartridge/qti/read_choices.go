package qti

import (
	"slices"
	"strings"

	"github.com/lectern/lectern/exchange/internal/adapt"
	"github.com/lectern/lectern/exchange/internal/xmltree"
	"github.com/lectern/lectern/quiz"
)

// choice reads a question that is answered by picking options.
func (it *item) choice(response *xmltree.Node) *quiz.Question {
	labels := response.Find("response_label")
	several := strings.EqualFold(response.Attribute("rcardinality"), "Multiple") ||
		it.label == profileMultiple || it.label == canvasTypes[quiz.Multiple]
	right := it.rightLabels(response, several)
	if len(right) == 0 {
		return nil
	}
	if truth, ok := truthOf(right[0]); ok && len(labels) == 2 && len(right) == 1 && strings.Contains(it.label, "true_false") {
		return &quiz.Question{Type: quiz.TrueFalse, Answer: &truth}
	}
	if len(right) > 1 && !several {
		it.changed(adapt.AllMustBeTicked)
		several = true
	}
	question := &quiz.Question{Type: quiz.Single, KeepOrder: strings.EqualFold(response.Child("render_choice").Attribute("shuffle"), "No")}
	if several {
		question.Type = quiz.Multiple
	}
	isRight := map[*xmltree.Node]bool{}
	for _, label := range right {
		isRight[label] = true
	}
	verdicts := map[bool]string{}
	if !several && len(labels) <= maxOptions { // the one option that is picked decides which verdict is shown
		verdicts[true], verdicts[false] = it.markdown(it.feedback.take(ifRight)), it.markdown(it.feedback.take(ifWrong))
	}
	for _, label := range labels {
		own := it.markdown(it.feedback.take(occasion{answer: label.Attribute("ident")}))
		question.Options = append(question.Options, quiz.Option{
			Text:     it.choiceMarkdown(material(label)),
			Correct:  isRight[label],
			Feedback: strings.TrimSpace(own + "\n\n" + verdicts[isRight[label]]),
		})
	}
	return question
}

// rightLabels lists the choices that score: all of them, or only those that score most.
func (it *item) rightLabels(response *xmltree.Node, all bool) []*xmltree.Node {
	right := slices.DeleteFunc(response.Find("response_label"), func(label *xmltree.Node) bool { return it.score(response, label) == 0 })
	if all {
		return right
	}
	best, scoring := 0.0, len(right)
	for _, label := range right {
		best = max(best, it.score(response, label))
	}
	right = slices.DeleteFunc(right, func(label *xmltree.Node) bool { return it.score(response, label) < best })
	if len(right) < scoring {
		it.changed(adapt.PartialCredit)
	}
	return right
}

func truthOf(label *xmltree.Node) (truth, ok bool) {
	for _, name := range []string{words(material(label)), label.Attribute("ident")} {
		if name = strings.ToLower(name); name == "true" || name == "false" {
			return name == "true", true
		}
	}
	return false, false
}

// matching reads a response for each left side, all with the same choices. Canvas's categories have that shape too,
// but there each response takes several choices, so the choices are the left sides.
func (it *item) matching() *quiz.Question {
	question := &quiz.Question{Type: quiz.Matching}
	categories := strings.Contains(it.label, "categorization")
	converted, used := map[string]string{}, map[string]bool{}
	var choices []string
	for _, response := range it.responses {
		for _, label := range response.Find("response_label") {
			if markup := material(label); converted[markup] == "" {
				converted[markup] = it.choiceMarkdown(markup)
				choices = append(choices, converted[markup])
			}
		}
		name, right := it.choiceMarkdown(material(response)), it.rightLabels(response, categories)
		if !categories && len(right) != 1 {
			return nil
		}
		for _, label := range right {
			pair := quiz.Pair{Left: name, Right: converted[material(label)]}
			if used[pair.Right] = true; categories {
				pair.Left, pair.Right = pair.Right, pair.Left
			}
			question.Pairs = append(question.Pairs, pair)
		}
	}
	if categories {
		it.changed("Questions that sort items into categories became matching questions, without items that fit none.")
		return question
	}
	for _, choice := range choices {
		if choice != "" && !used[choice] {
			used[choice], question.Distractors = true, append(question.Distractors, choice)
		}
	}
	return question
}

func (it *item) ordering(response *xmltree.Node) *quiz.Question {
	labels := map[string]*xmltree.Node{}
	for _, label := range response.Find("response_label") {
		labels[label.Attribute("ident")] = label
	}
	question := &quiz.Question{Type: quiz.Ordering}
	for _, test := range it.fullMarks()[0].tests {
		label := labels[test.Value()]
		if label == nil {
			return nil
		}
		delete(labels, test.Value())
		question.Items = append(question.Items, it.choiceMarkdown(material(label)))
	}
	return question
}

// fullMarks lists the conditions that score most. An item that has scores has at least one.
func (it *item) fullMarks() (best []condition) {
	partial := false
	for _, c := range it.conditions {
		switch scores := c.score > 0 && len(c.tests) > 0; {
		case !scores:
		case best == nil || c.score == best[0].score:
			best = append(best, c)
		case c.score > best[0].score:
			best, partial = []condition{c}, true
		default:
			partial = true
		}
	}
	if partial {
		it.changed(adapt.PartialCredit)
	}
	return best
}
