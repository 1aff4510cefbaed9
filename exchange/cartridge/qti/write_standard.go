package qti

import (
	"slices"
	"strconv"

	"github.com/lectern/lectern/exchange/internal/xmltree"
	"github.com/lectern/lectern/quiz"
)

const (
	profileSingle    = "cc.multiple_choice.v0p1"
	profileMultiple  = "cc.multiple_response.v0p1"
	profileTrueFalse = "cc.true_false.v0p1"
	profileFillIn    = "cc.fib.v0p1"
	profileEssay     = "cc.essay.v0p1"
)

// zeroForMoodle goes beside the accepted answer 0. Moodle takes that for no answer, but decodes this into it.
const zeroForMoodle = "&#48;"

// FitsStandard reports whether the standard's question types can mark a question, whole or in parts.
func (q Question) FitsStandard() bool {
	return q.Type != quiz.Numeric && q.Type != quiz.Ordering && (q.Type != quiz.Matching || len(q.Shown.Choices) > 1)
}

// Standard writes the questions in the profile of Common Cartridge 1.1. One that does not fit is an essay.
func (w Writer) Standard(questions []Question) []byte {
	var items []*xmltree.Node
	for _, q := range questions {
		switch {
		case q.Type == quiz.Matching && q.FitsStandard():
			items = append(items, w.parts(q, len(q.Pairs), profileSingle, q.pairPart)...)
		case q.Type == quiz.Cloze:
			items = append(items, w.parts(q, len(q.Blanks), profileFillIn, q.blankPart)...)
		default:
			items = append(items, w.whole(q))
		}
	}
	return w.file(items, "cc_profile", "cc.exam.v0p1", "qmd_assessmenttype", "Examination", "qmd_scoretype", "Percentage")
}

func (w Writer) whole(q Question) *xmltree.Node {
	d, profile := w.draft("a", q.Explanation), profileEssay
	switch q.Type {
	case quiz.Single:
		profile = profileSingle
		d.pickOne(q.options(), q.KeepsOrder())
	case quiz.Multiple:
		profile = profileMultiple
		d.pick(q)
	case quiz.TrueFalse:
		profile = profileTrueFalse
		d.trueOrFalse(*q.Answer)
	case quiz.ShortAnswer:
		profile = profileFillIn
		d.fillIn(withZero(q.Accepted), q.CaseSensitive)
	default:
		d.field("")
		d.rule("No", xmltree.New("other"))
	}
	return d.item(strconv.Itoa(q.Number), w.Text(q.Prompt), "cc_profile", profile, "cc_weighting", strconv.Itoa(q.Worth()))
}

// parts writes a question as several that share its points. Only the last has the explanation, which may answer all.
func (w Writer) parts(q Question, count int, profile string, write func(d *draft, part int) (prompt string)) []*xmltree.Node {
	items := make([]*xmltree.Node, count)
	for part := range items {
		explanation := ""
		if part == count-1 {
			explanation = q.Explanation
		}
		d, points := w.draft("a", explanation), max((q.Worth()+part)/count, 1)
		name := strconv.Itoa(q.Number) + "." + strconv.Itoa(part+1)
		items[part] = d.item(name, write(d, part), "cc_profile", profile, "cc_weighting", strconv.Itoa(points))
	}
	return items
}

func (q Question) pairPart(d *draft, part int) string {
	left := q.Shown.Left[part]
	right, choices := q.Partner(left), q.Shown.Choices
	at := slices.Index(choices, right)
	first := min(at/maxOptions*maxOptions, max(len(choices)-maxOptions, 0))
	var options []quiz.Option
	for _, text := range choices[first:min(first+maxOptions, len(choices))] {
		options = append(options, quiz.Option{Text: text, Correct: text == right})
	}
	d.pickOne(options, false)
	return d.Text(q.Prompt) + d.Choice(left)
}

func (q Question) blankPart(d *draft, part int) string {
	d.fillIn(withZero(q.Blanks[part].Accepted), q.CaseSensitive)
	return quiz.RenderCloze(q.Prompt, d.Text, func(blank int) string {
		if blank == part+1 {
			return "<strong>__?__</strong>"
		}
		return "…"
	})
}

func withZero(accepted []string) []string {
	if slices.Contains(accepted, "0") {
		return append(slices.Clone(accepted), zeroForMoodle)
	}
	return accepted
}
