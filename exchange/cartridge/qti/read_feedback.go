package qti

import (
	"cmp"
	"html"
	"strings"
)

// occasion is when feedback is shown: for one answer, or under a heading that names a wider case.
type occasion struct{ heading, answer string }

var (
	always  = occasion{}
	ifRight = occasion{heading: "If you were right"}
	ifWrong = occasion{heading: "If you were wrong"}
	asHint  = occasion{heading: "Hint"}
)

// feedback holds the HTML that has not found its place yet.
type feedback struct {
	order []occasion
	html  map[occasion][]string
}

func (f *feedback) take(when occasion) string {
	pieces := f.html[when]
	delete(f.html, when)
	if len(pieces) == 0 {
		return ""
	}
	return "<div>" + strings.Join(pieces, "</div><div>") + "</div>"
}

func (it *item) readFeedback() {
	shown := map[string]occasion{}
	scored := false
	for _, c := range it.conditions {
		when := c.occasion(scored)
		for _, display := range c.node.Named("displayfeedback") {
			id := display.Attribute("linkrefid")
			if _, known := shown[id]; !known {
				shown[id] = when
			}
		}
		scored = scored || c.score > 0
	}
	it.feedback = feedback{order: []occasion{always}, html: map[occasion][]string{}}
	for _, node := range it.node.Named("itemfeedback") {
		when := shown[node.Attribute("ident")]
		switch id := strings.ToLower(node.Attribute("ident")); { // these ids are a convention of the standard
		case node.Child("hint") != nil:
			when = asHint
		case id == generalFeedback || node.Child("solution") != nil:
			when = always
		case id == "correct_fb":
			when = ifRight
		case strings.HasSuffix(id, "incorrect_fb"):
			when = ifWrong
		}
		if text := material(node); text != "" {
			it.feedback.order, it.feedback.html[when] = append(it.feedback.order, when), append(it.feedback.html[when], text)
		}
	}
}

// occasion says when a condition holds, given whether one before it has dealt with the right answer.
func (c condition) occasion(afterKey bool) occasion {
	switch {
	case len(c.tests) == 1 && c.node.First("not") == nil:
		return occasion{answer: c.tests[0].Value()}
	case c.score > 0:
		return ifRight
	case afterKey || c.node.Child("conditionvar", "other") == nil:
		return ifWrong
	}
	return always
}

// explanation joins all the feedback that no option took, each part under the case that it was for.
func (it *item) explanation() string {
	if len(it.feedback.html) == 0 {
		return ""
	}
	labels := map[string]string{}
	for _, label := range it.node.Child("presentation").Find("response_label") {
		labels[label.Attribute("ident")] = words(material(label))
	}
	var all strings.Builder
	merged := false
	for _, when := range it.feedback.order {
		text := it.feedback.take(when)
		if text != "" && when != always {
			heading := cmp.Or(when.heading, "If you answered “"+cmp.Or(labels[when.answer], when.answer)+"”")
			all.WriteString("<p><strong>" + html.EscapeString(heading) + "</strong></p>")
			merged = true
		}
		all.WriteString(text)
	}
	if merged {
		it.changed("Hints, and feedback for right or wrong answers, became part of the explanation.")
	}
	return it.markdown(all.String())
}
