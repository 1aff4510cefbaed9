package qti

import (
	"cmp"
	"html"
	"slices"
	"strconv"
	"strings"

	"github.com/lectern/lectern/exchange/course"
	"github.com/lectern/lectern/exchange/internal/adapt"
	"github.com/lectern/lectern/exchange/internal/xmltree"
	"github.com/lectern/lectern/quiz"
)

// item is one that is being read.
type item struct {
	Reader
	node       *xmltree.Node
	at         course.Place
	label      string // Canvas's question type, or the cartridge's profile
	prompt     string // HTML
	responses  []*xmltree.Node
	conditions []condition
	scores     map[answer]float64 // the most that each answer earns
	feedback   feedback
}

// answer is a choice's id or a typed text, with the response that it is given to when an item has several.
type answer struct{ response, value string }

// condition is a rule that scores an answer or shows feedback.
type condition struct {
	node  *xmltree.Node
	tests []*xmltree.Node // those that are not negated
	score float64
}

func (r Reader) readItem(node *xmltree.Node, at course.Place, points string) Item {
	fields := metadata(node.Child("itemmetadata"))
	it := &item{Reader: r, node: node, at: at, label: strings.ToLower(cmp.Or(fields["question_type"], fields["cc_profile"]))}
	it.readPresentation()
	it.readConditions()
	it.readFeedback()
	read := Item{ID: node.Attribute("ident"), Origin: fields["assessment_question_identifierref"], Place: at}
	if read.Question = it.question(); read.Question == nil {
		read.Text = it.Convert(it.prompt+it.choiceList(), at)
		it.changed("Essays, uploads and other items that cannot be marked here became text in the lesson, without their feedback.")
		return read
	}
	if read.Question.Prompt == "" {
		read.Question.Prompt = it.markdown(it.prompt)
	}
	read.Question.Explanation = it.explanation()
	read.Question.Points = adapt.Points(r.Report, at, cmp.Or(points, fields["points_possible"], fields["cc_weighting"]))
	return read
}

func (it *item) changed(summary string) {
	const enough = 2000
	it.Report.Changed(it.at, summary, words(it.prompt[:min(len(it.prompt), enough)]))
}

func (it *item) readPresentation() {
	parts := it.node.Child("presentation").Find("material", "response_lid", "response_str", "response_num", "response_xy", "response_grp")
	it.responses = slices.DeleteFunc(slices.Clone(parts), func(part *xmltree.Node) bool { return part.Name == "material" })
	var pieces []string
	for _, part := range parts {
		// Where there are several responses, their own material names a blank or the left side of a pair.
		if part.Name == "material" || len(it.responses) == 1 && !it.hasBlanks() {
			pieces = append(pieces, material(part))
		}
	}
	it.prompt = cmp.Or(strings.TrimSpace(strings.Join(pieces, " ")), html.EscapeString(it.node.Attribute("title")))
}

func (it *item) readConditions() {
	it.scores = map[answer]float64{}
	for _, node := range it.node.Find("respcondition") {
		c := condition{node: node}
		c.tests = node.Child("conditionvar").Find("not", "varequal", "varsubstring", "vargte", "vargt", "varlte", "varlt")
		c.tests = slices.DeleteFunc(c.tests, func(test *xmltree.Node) bool { return test.Name == "not" })
		if set := node.Child("setvar"); !strings.EqualFold(set.Attribute("action"), "Subtract") {
			c.score, _ = strconv.ParseFloat(set.Value(), 64)
		}
		for _, test := range c.tests {
			if given := it.answer(test.Attribute("respident"), test.Value()); c.score > it.scores[given] {
				it.scores[given] = c.score
			}
		}
		it.conditions = append(it.conditions, c)
	}
}

func (it *item) answer(response, value string) answer {
	if len(it.responses) == 1 {
		return answer{value: value}
	}
	return answer{response, value}
}

func (it *item) score(response, label *xmltree.Node) float64 {
	return it.scores[it.answer(response.Attribute("ident"), label.Attribute("ident"))]
}

// question goes by the item's shape more than its label, which many writers leave out. It gives nil for one that
// has no answer key, or no counterpart here.
func (it *item) question() *quiz.Question {
	if calculated := it.node.Child("itemproc_extension", "calculated"); calculated != nil {
		return it.calculated(calculated)
	}
	if len(it.responses) == 0 || len(it.scores) == 0 || strings.Contains(it.label, "essay") || strings.Contains(it.label, "hot_spot") {
		return nil
	}
	response := it.responses[0]
	switch chosen := response.Name == "response_lid" && response.First("render_fib") == nil; {
	case it.hasBlanks():
		return it.cloze()
	case chosen && len(it.responses) > 1:
		return it.matching()
	case chosen && strings.EqualFold(response.Attribute("rcardinality"), "Ordered"):
		return it.ordering(response)
	case chosen:
		return it.choice(response)
	case len(it.responses) > 1 || response.Name == "response_xy" || response.Name == "response_grp":
		return nil
	case it.isNumeric(response):
		return it.numeric()
	}
	return it.shortAnswer()
}

func (it *item) choiceList() string {
	var list strings.Builder
	for _, label := range it.node.Child("presentation").Find("response_label") {
		if text := material(label); text != "" {
			list.WriteString("<li>" + text + "</li>")
		}
	}
	if list.Len() == 0 {
		return ""
	}
	return "<ul>" + list.String() + "</ul>"
}
