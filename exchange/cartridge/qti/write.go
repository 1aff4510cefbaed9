package qti

import (
	"slices"
	"strconv"

	"github.com/lectern/lectern/exchange/internal/xmltree"
	"github.com/lectern/lectern/quiz"
)

const (
	maxOptions      = 10 // in a question of ours
	generalFeedback = "general_fb"
	soleResponse    = "response1"
)

// Writer writes one quiz.
type Writer struct {
	ID, Title string
	// Text and Choice give the HTML of a prompt or feedback, and of an option. An option's is never bare text.
	Text, Choice func(markdown string) string
}

// Question is a valid question with the order that its choices are written in.
type Question struct {
	*quiz.Question
	Shown  quiz.Shown
	Number int // from 1
}

// Shuffled puts a quiz's choices in an order that does not give the answers away, and is the same in every export.
func Shuffled(q *quiz.Quiz) []Question {
	var questions []Question
	for i, shown := range quiz.Present(q, 1).Questions {
		questions = append(questions, Question{&q.Questions[i], shown, i + 1})
	}
	return questions
}

// options lists the options as they are shown.
func (q Question) options() []quiz.Option {
	options := make([]quiz.Option, len(q.Shown.Choices))
	for i, text := range q.Shown.Choices {
		options[i] = q.Options[slices.IndexFunc(q.Options, func(option quiz.Option) bool { return option.Text == text })]
	}
	return options
}

// Partner gives the right side that belongs to a left side.
func (q Question) Partner(left string) string {
	return q.Pairs[slices.IndexFunc(q.Pairs, func(pair quiz.Pair) bool { return pair.Left == left })].Right
}

// draft is an item that is being written.
type draft struct {
	Writer
	choicePrefix string
	choices      int
	responses    []*xmltree.Node
	conditions   []*xmltree.Node
	feedback     []*xmltree.Node
}

func (w Writer) draft(choicePrefix, explanation string) *draft {
	d := &draft{Writer: w, choicePrefix: choicePrefix}
	if explanation != "" {
		d.rule("Yes", xmltree.New("other")).Add(d.show(generalFeedback, explanation))
	}
	return d
}

func (d *draft) nextID() string {
	d.choices++
	return d.choicePrefix + strconv.Itoa(1000+d.choices)
}

// rule adds a condition. GoOn says whether later ones are tried after it holds.
func (d *draft) rule(goOn string, tests ...*xmltree.Node) *xmltree.Node {
	rule := xmltree.New("respcondition", "continue", goOn).Add(xmltree.New("conditionvar").Add(tests...))
	d.conditions = append(d.conditions, rule)
	return rule
}

// show adds feedback, and gives what makes a rule show it.
func (d *draft) show(id, markdown string) *xmltree.Node {
	if markdown == "" {
		return nil
	}
	d.feedback = append(d.feedback, xmltree.New("itemfeedback", "ident", id).Add(xmltree.New("flow_mat").Add(htmlMaterial(d.Text(markdown)))))
	return xmltree.New("displayfeedback", "feedbacktype", "Response", "linkrefid", id)
}

// item finishes the draft. Name tells it from the others of its quiz, and fields come as labels and entries.
func (d *draft) item(name, prompt string, fields ...string) *xmltree.Node {
	score := xmltree.New("decvar", "maxvalue", "100", "minvalue", "0", "varname", "SCORE", "vartype", "Decimal")
	return xmltree.New("item", "ident", d.ID+"_"+name, "title", "Question "+name).Add(
		xmltree.New("itemmetadata").Add(metadataOf(fields...)),
		xmltree.New("presentation").Add(htmlMaterial(prompt)).Add(d.responses...),
		xmltree.New("resprocessing").Add(xmltree.New("outcomes").Add(score)).Add(d.conditions...),
	).Add(d.feedback...)
}

func (w Writer) file(items []*xmltree.Node, fields ...string) []byte {
	return xmltree.New("questestinterop", "xmlns", "http://www.imsglobal.org/xsd/ims_qtiasiv1p2").Add(
		xmltree.New("assessment", "ident", w.ID, "title", w.Title).Add(
			metadataOf(append(fields, "cc_maxattempts", "unlimited")...),
			xmltree.New("section", "ident", "root_section").Add(items...),
		),
	).File()
}

func metadataOf(fields ...string) *xmltree.Node {
	node := xmltree.New("qtimetadata")
	for field := range slices.Chunk(fields, 2) {
		node.Add(xmltree.New("qtimetadatafield").Add(xmltree.Leaf("fieldlabel", field[0]), xmltree.Leaf("fieldentry", field[1])))
	}
	return node
}

func htmlMaterial(markup string) *xmltree.Node {
	return xmltree.New("material").Add(xmltree.Leaf("mattext", markup, "texttype", "text/html"))
}

func plainMaterial(text string) *xmltree.Node {
	return xmltree.New("material").Add(xmltree.Leaf("mattext", text, "texttype", "text/plain"))
}

func label(id string, material *xmltree.Node) *xmltree.Node {
	return xmltree.New("response_label", "ident", id).Add(material)
}

func equals(response, value string, matchCase bool) *xmltree.Node {
	return xmltree.Leaf("varequal", value, "respident", response, "case", yesOrNo(matchCase))
}

func fullScore() *xmltree.Node {
	return xmltree.Leaf("setvar", "100", "action", "Set", "varname", "SCORE")
}

func yesOrNo(yes bool) string {
	if yes {
		return "Yes"
	}
	return "No"
}
