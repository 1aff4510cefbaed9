package lessonview

import (
	"slices"
	"strconv"
)

// pairs gives each left side a list to pick from. A list can hold only words, so choices that are more than words
// are shown first, with letters that the lists repeat.
func (q question) pairs() {
	lettered := slices.ContainsFunc(q.Choices, func(markdown string) bool {
		text := q.texts.choices[markdown]
		return text.html != "<p>"+text.words+"</p>" || len(text.words) > 60
	})
	if lettered {
		q.write(`<ol class="choices prose" type="A">`)
		q.listItems(sequence(len(q.Choices)))
		q.write("</ol>")
	}
	for i, left := range q.Left {
		name := partName(q.field, i)
		q.write(`<div class="pair`, q.mark(q.partIsRight(i)), `"><div class="prose" id="`, name, `-left">`, q.texts.choices[left].html,
			`</div><select name="`, name, `" aria-labelledby="`, name, `-left"`, when(q.graded(), " disabled"),
			`><option value="" lang="en">Choose</option>`)
		for position, markdown := range q.Choices {
			q.write(`<option value="`, strconv.Itoa(position), `"`, when(q.graded() && q.answer.Choices[i] == position, " selected"), ">",
				when(lettered, letter(position)), when(lettered, ". "), q.texts.choices[markdown].words, "</option>")
		}
		q.write("</select>")
		if q.graded() && !q.partIsRight(i) {
			q.correction(q.texts.choices[q.Choices[q.outcome.Right.Choices[i]]].html)
		}
		q.write("</div>")
	}
}

// items gives each item a list of places, which the "quiz" script replaces with buttons and dragging.
func (q question) items() {
	if q.graded() {
		q.gradedItems()
		return
	}
	q.write(`<ol class="items">`)
	for position, markdown := range q.Choices {
		text := q.texts.choices[markdown]
		q.write(`<li><select name="`, partName(q.field, position), `" aria-label="Place of `, text.words, `">`)
		for place := range q.Choices {
			q.write(`<option value="`, strconv.Itoa(place), `"`, when(place == position, " selected"), ">", strconv.Itoa(place+1), "</option>")
		}
		q.write(`</select><div class="prose">`, text.html, "</div></li>")
	}
	q.write("</ol>")
}

func (q question) gradedItems() {
	q.write(`<ol class="items">`)
	for place, position := range q.answer.Choices {
		q.write(`<li class="`, q.mark(q.outcome.Right.Choices[place] == position), `"><div class="prose">`,
			q.texts.choices[q.Choices[position]].html, "</div></li>")
	}
	q.write("</ol>")
	if !q.outcome.Correct {
		q.write(`<div class="correction"><bdi lang="en">Correct order</bdi> <ol class="choices prose">`)
		q.listItems(q.outcome.Right.Choices)
		q.write("</ol></div>")
	}
}

func (q question) listItems(positions []int) {
	for _, position := range positions {
		q.write("<li>", q.texts.choices[q.Choices[position]].html, "</li>")
	}
}
