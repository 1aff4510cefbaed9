package diffview

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/blocks/render"
	"github.com/lectern/lectern/panel/page"
	"github.com/lectern/lectern/quiz"
)

func (d *drawing) quiz(before, after *quiz.Quiz) {
	changes := quiz.Diff(before, after)
	if len(changes) == 0 {
		return
	}
	was, is := cmp.Or(before, after).PassPercent, cmp.Or(after, before).PassPercent
	d.write(`<p class="diff-quiz"><b>Quiz</b> `, when(was == is, strconv.Itoa(is)+"% to pass"), "</p>")
	if was != is {
		d.row(d.newRow(Part{Kind: PassMark, Op: blocks.Changed}, func() {
			d.write(`<p class="diff-label">Pass mark</p><p><del>`, strconv.Itoa(was), "%</del> <ins>", strconv.Itoa(is), "%</ins></p>")
		}))
	}
	rows, number := make([]row, len(changes)), 0
	for i, change := range changes {
		name := "Removed question"
		if change.After != nil {
			number++
			name = "Question " + strconv.Itoa(number)
		}
		part := Part{Kind: Question, ID: cmp.Or(change.After, change.Before).ID, Op: questionOp(change)}
		rows[i] = d.newRow(part, func() { d.question(name, change) })
	}
	d.folded(rows, "question", 0)
}

func questionOp(change quiz.Change) blocks.Op {
	switch {
	case change.Before == nil:
		return blocks.Added
	case change.After == nil:
		return blocks.Removed
	case change.Unchanged:
		return blocks.Same
	case change.Before.Equal(change.After):
		return blocks.Moved
	}
	return blocks.Changed
}

func (d *drawing) question(name string, change quiz.Change) {
	d.write(`<div class="diff-question"><p class="diff-label"><b>`, name, "</b> <span>",
		string(Words(settings(cmp.Or(change.Before, change.After)), settings(cmp.Or(change.After, change.Before)))), "</span>",
		when(change.Moved, ` <span class="badge info">Moved here</span>`),
		when(change.KeyChanged, ` <strong class="badge diff-key">Answer key changed</strong>`), "</p>")
	before, after := cmp.Or(change.Before, &quiz.Question{}), cmp.Or(change.After, &quiz.Question{})
	d.documents(d.prompt(before), d.prompt(after))
	earlier, later := d.answerGroups(before), d.answerGroups(after)
	for _, group := range earlier {
		if findGroup(later, group.label) == nil {
			d.answers(group.label, group.lines, nil)
		}
	}
	for _, group := range later {
		d.answers(group.label, findGroup(earlier, group.label), group.lines)
	}
	d.labelled("Explanation", d.parse(before.Explanation), d.parse(after.Explanation))
	d.write("</div>")
}

var typeNames = map[quiz.Type]string{
	quiz.Single: "Single answer", quiz.Multiple: "Multiple answers", quiz.TrueFalse: "True or false", quiz.ShortAnswer: "Short answer",
	quiz.Numeric: "Number", quiz.Matching: "Matching", quiz.Ordering: "Ordering", quiz.Cloze: "Fill in the blanks",
}

func settings(q *quiz.Question) string {
	return typeNames[q.Type] + " · " + page.Count(q.Worth(), "point") +
		when(q.KeepOrder, " · not shuffled") + when(q.CaseSensitive, " · letter case matters")
}

func (d *drawing) prompt(q *quiz.Question) blocks.Document {
	if q.Type != quiz.Cloze {
		return d.parse(q.Prompt)
	}
	return d.parse(quiz.ReplaceMarkers(q.Prompt, func(blank int) string { return "⟦blank " + strconv.Itoa(blank) + "⟧" }))
}

// answers draws the lines of one group, such as the options, following each through rewording and moves.
func (d *drawing) answers(label string, before, after []line) {
	lines := map[*blocks.Block]line{}
	standIns := func(side []line) blocks.Document {
		document := make(blocks.Document, len(side))
		for i := range side {
			document[i] = blocks.Block{Type: blocks.Paragraph, Text: plainText(side[i].source)}
			lines[&document[i]] = side[i]
		}
		return document
	}
	d.write(`<p class="diff-label">`, label, `</p><ul class="diff-answers">`)
	for _, change := range blocks.Diff(standIns(before), standIns(after)) {
		was, is := lines[change.Before], lines[change.After]
		d.write(`<li`, when(is.correct, ` class="is-correct"`), `><div class="diff-answer">`)
		d.documents(was.text, is.text)
		switch both := change.Before != nil && change.After != nil; {
		case is.correct && !was.correct && len(before) > 0:
			d.write(`<strong class="badge diff-key">✓ Now correct</strong>`)
		case is.correct:
			d.write(`<span class="badge success">✓ Correct</span>`)
		case was.correct && both:
			d.write(`<strong class="badge diff-key">No longer correct</strong>`)
		case was.correct:
			d.write(`<span class="badge">Was correct</span>`)
		}
		d.write(when(change.Op == blocks.Moved, `<span class="badge info">Moved here</span>`), "</div>")
		d.labelled(cmp.Or(is.detailLabel, was.detailLabel), was.detail, is.detail)
		d.write("</li>")
	}
	d.write("</ul>")
}

func (d *drawing) labelled(label string, before, after blocks.Document) {
	if len(before)+len(after) > 0 {
		d.write(`<div class="diff-detail"><p class="diff-label">`, label, "</p>")
		d.documents(before, after)
		d.write("</div>")
	}
}

func (d *drawing) documents(before, after blocks.Document) {
	var drawn strings.Builder
	for _, change := range blocks.Diff(before, after) {
		drawn.WriteString(when(change.Op == blocks.Moved, `<span class="diff-note">Moved</span>`) + render.Change(change, d.Render))
	}
	d.prose("", drawn.String())
}

func findGroup(groups []group, label string) []line {
	if at := slices.IndexFunc(groups, func(g group) bool { return g.label == label }); at >= 0 {
		return groups[at].lines
	}
	return nil
}
