package qti

import (
	"strconv"

	"github.com/lectern/lectern/exchange/internal/xmltree"
	"github.com/lectern/lectern/quiz"
)

// offer adds options to pick from, and gives their ids.
func (d *draft) offer(cardinality string, options []quiz.Option, keepOrder bool) []string {
	ids := make([]string, len(options))
	list := xmltree.New("render_choice", "shuffle", yesOrNo(!keepOrder))
	for i, option := range options {
		ids[i] = d.nextID()
		list.Add(label(ids[i], htmlMaterial(d.Choice(option.Text))))
	}
	d.responses = append(d.responses, xmltree.New("response_lid", "ident", soleResponse, "rcardinality", cardinality).Add(list))
	return ids
}

// picked tests for an option. Moodle sees the key of a multiple response only in tests that match case.
func picked(id string) *xmltree.Node { return equals(soleResponse, id, true) }

// pickOne names each option in one rule at most, the right one last. Moodle takes an option's score from the last
// rule that names it, and shows everyone the feedback of a rule that goes on.
func (d *draft) pickOne(options []quiz.Option, keepOrder bool) {
	ids, right := d.offer("Single", options, keepOrder), 0
	for i, option := range options {
		if option.Correct {
			right = i
		} else if option.Feedback != "" {
			d.rule("No", picked(ids[i])).Add(d.show(ids[i]+"_fb", option.Feedback))
		}
	}
	d.rule("No", picked(ids[right])).Add(fullScore(), d.show(ids[right]+"_fb", options[right].Feedback))
}

// pick gives each option's feedback first, and then scores the right set of options.
func (d *draft) pick(q Question) {
	cardinality, options := "Single", q.options()
	if q.Type == quiz.Multiple {
		cardinality = "Multiple"
	}
	var key []*xmltree.Node
	for i, id := range d.offer(cardinality, options, q.KeepsOrder()) {
		if options[i].Feedback != "" {
			d.rule("Yes", picked(id)).Add(d.show(id+"_fb", options[i].Feedback))
		}
		if options[i].Correct {
			key = append(key, picked(id))
		} else if q.Type == quiz.Multiple {
			key = append(key, xmltree.New("not").Add(picked(id)))
		}
	}
	if q.Type == quiz.Multiple {
		key = []*xmltree.Node{xmltree.New("and").Add(key...)}
	}
	d.rule("No", key...).Add(fullScore())
}

// trueOrFalse uses the only ids that Moodle accepts.
func (d *draft) trueOrFalse(answer bool) {
	list := xmltree.New("render_choice").Add(label("true", plainMaterial("True")), label("false", plainMaterial("False")))
	d.responses = append(d.responses, xmltree.New("response_lid", "ident", soleResponse, "rcardinality", "Single").Add(list))
	d.rule("No", picked(strconv.FormatBool(answer))).Add(fullScore())
}

// field adds a place to type in. An empty kind is text.
func (d *draft) field(kind string) {
	box := xmltree.New("render_fib", "fibtype", kind).Add(xmltree.New("response_label", "ident", "answer1", "rshuffle", "No"))
	d.responses = append(d.responses, xmltree.New("response_str", "ident", soleResponse, "rcardinality", "Single").Add(box))
}

func (d *draft) fillIn(accepted []string, matchCase bool) {
	d.field("")
	tests := make([]*xmltree.Node, len(accepted))
	for i, answer := range accepted {
		tests[i] = equals(soleResponse, answer, matchCase)
	}
	d.rule("No", tests...).Add(fullScore())
}
