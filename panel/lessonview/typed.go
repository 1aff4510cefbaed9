package lessonview

import (
	"html"
	"strconv"
)

func (q question) typedAnswer() {
	unit := when(q.Unit != "", " <bdi>"+html.EscapeString(q.Unit)+"</bdi>")
	q.write(`<p class="typed">`)
	q.input(q.field, "Your answer"+when(q.Unit != "", " in "+q.Unit), q.answer.Text, q.graded() && q.outcome.Correct)
	q.write(unit, "</p>")
	if q.graded() && !q.outcome.Correct {
		tolerance := when(q.outcome.Tolerance != "", " ± "+string(q.outcome.Tolerance))
		q.correction("<bdi>" + html.EscapeString(q.outcome.Right.Text+tolerance) + "</bdi>" + unit)
	}
}

// prompt puts an input in the place of each blank.
func (q question) prompt() {
	for i, piece := range q.texts.prompt {
		if i%2 == 0 {
			q.write(piece)
			continue
		}
		number, _ := strconv.Atoi(piece)
		blank, typed := number-1, ""
		if q.graded() {
			typed = q.answer.Blanks[blank]
		}
		q.input(partName(q.field, blank), "Blank "+piece, typed, q.partIsRight(blank))
		if q.graded() && !q.partIsRight(blank) {
			q.write(` <bdi class="mended"><span class="visually-hidden" lang="en">Correct answer: </span>`,
				html.EscapeString(q.outcome.Right.Blanks[blank]), "</bdi>")
		}
	}
}

// input has one width for every answer, so that it hints at none.
func (q question) input(name, label, typed string, right bool) {
	q.write(`<input class="answer`, q.mark(right), `" name="`, name, `" aria-label="`, html.EscapeString(label),
		`" dir="auto" maxlength="1000" autocapitalize="off" spellcheck="false"`)
	if q.graded() {
		q.write(` readonly value="`, html.EscapeString(typed), `"`)
	}
	q.write(">")
}
