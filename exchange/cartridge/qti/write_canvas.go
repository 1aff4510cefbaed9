package qti

import (
	"html"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/lectern/lectern/exchange/internal/adapt"
	"github.com/lectern/lectern/exchange/internal/xmltree"
	"github.com/lectern/lectern/quiz"
)

var canvasTypes = map[quiz.Type]string{
	quiz.Single:      "multiple_choice_question",
	quiz.Multiple:    "multiple_answers_question",
	quiz.TrueFalse:   "true_false_question",
	quiz.ShortAnswer: "short_answer_question",
	quiz.Numeric:     "numerical_question",
	quiz.Matching:    "matching_question",
	quiz.Cloze:       "fill_in_multiple_blanks_question",
}

// FitsCanvas reports whether Canvas can mark a question. It offers right sides in a drop-down list, which has no pictures.
func (q Question) FitsCanvas() bool {
	showsMedia := func(choice string) bool { return strings.Contains("\n"+choice, "\n::media") }
	return canvasTypes[q.Type] != "" && (q.Type != quiz.Matching || !slices.ContainsFunc(q.Shown.Choices, showsMedia))
}

// Canvas writes questions that fit, as Canvas's own exports have them.
func (w Writer) Canvas(questions []Question) []byte {
	items := make([]*xmltree.Node, len(questions))
	for i, q := range questions {
		d, prompt := w.draft("", q.Explanation), ""
		switch q.Type {
		case quiz.Single, quiz.Multiple:
			d.pick(q)
		case quiz.TrueFalse:
			d.trueOrFalse(*q.Answer)
		case quiz.ShortAnswer:
			d.fillIn(q.Accepted, q.CaseSensitive)
		case quiz.Numeric:
			d.number(q)
		case quiz.Matching:
			d.match(q)
		case quiz.Cloze:
			prompt = d.blanks(q)
		}
		if prompt == "" {
			prompt = w.Text(q.Prompt)
		}
		if q.Unit != "" {
			prompt += "<p>(" + html.EscapeString(q.Unit) + ")</p>"
		}
		items[i] = d.item(strconv.Itoa(q.Number), "<div>"+prompt+"</div>",
			"question_type", canvasTypes[q.Type], "points_possible", strconv.Itoa(q.Worth()))
	}
	return w.file(items)
}

func (d *draft) number(q Question) {
	d.field("Decimal")
	value, margin := q.Value.Rat(), q.Tolerance.Rat()
	test := func(name string, bound *big.Rat) *xmltree.Node {
		return xmltree.Leaf(name, adapt.Decimal(bound), "respident", soleResponse)
	}
	within := xmltree.New("and").Add(test("vargte", new(big.Rat).Sub(value, margin)), test("varlte", new(big.Rat).Add(value, margin)))
	d.rule("No", xmltree.New("or").Add(test("varequal", value), within)).Add(fullScore())
}

func (d *draft) match(q Question) {
	ids, list := map[string]string{}, xmltree.New("render_choice")
	for _, choice := range q.Shown.Choices {
		ids[choice] = d.nextID()
		list.Add(label(ids[choice], plainMaterial(words(d.Choice(choice)))))
	}
	for _, left := range q.Shown.Left {
		d.share(d.nextID(), htmlMaterial(d.Choice(left)), list, ids[q.Partner(left)], len(q.Pairs), false)
	}
}

// blanks adds a response for each blank, and gives the prompt.
func (d *draft) blanks(q Question) string {
	stem := "blank"
	for strings.Contains(q.Prompt, "["+stem) {
		stem += "x"
	}
	for i, blank := range q.Blanks {
		name, list := stem+strconv.Itoa(i+1), xmltree.New("render_choice")
		for _, answer := range blank.Accepted {
			list.Add(label(d.nextID(), plainMaterial(answer)))
		}
		d.share(name, plainMaterial(name), list, list.Children[0].Attribute("ident"), len(q.Blanks), q.CaseSensitive)
	}
	return quiz.RenderCloze(q.Prompt, d.Text, func(blank int) string { return "[" + stem + strconv.Itoa(blank) + "]" })
}

// share adds one of several responses that each earn a part of the score.
func (d *draft) share(name string, title, choices *xmltree.Node, right string, among int, matchCase bool) {
	d.responses = append(d.responses, xmltree.New("response_lid", "ident", "response_"+name).Add(title, choices))
	part := strconv.FormatFloat(100/float64(among), 'f', 2, 64)
	d.rule("", equals("response_"+name, right, matchCase)).Add(xmltree.Leaf("setvar", part, "varname", "SCORE", "action", "Add"))
}
