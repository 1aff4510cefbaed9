package editor

import (
	"crypto/rand"
	"strconv"
	"strings"

	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/quiz"
)

// blankRun is a gap in a cloze prompt, in a form. Its text is the accepted answers, one to a line.
const blankRun blocks.RunType = "blank"

// newFence gives a word that no prompt holds. A blank's number stands between two while the prompt is converted.
func newFence() string { return "X" + rand.Text() + "X" }

func readPrompt(question quiz.Question, read func(markdown string) blocks.Document) blocks.Document {
	if question.Type != quiz.Cloze {
		return read(question.Prompt)
	}
	fence := newFence()
	prompt := read(quiz.ReplaceMarkers(question.Prompt, func(blank int) string { return fence + strconv.Itoa(blank) + fence }))
	replaceRuns(prompt, func(run blocks.Run) (runs blocks.Text) {
		if run.Type != blocks.Words {
			return blocks.Text{run}
		}
		for i, piece := range strings.Split(run.Text, fence) {
			if run.Type, run.Text = blocks.Words, piece; i%2 == 1 {
				blank, _ := strconv.Atoi(piece)
				run.Type, run.Text = blankRun, strings.Join(question.Blanks[blank-1].Accepted, "\n")
			}
			if run.Text != "" {
				runs = append(runs, run)
			}
		}
		return runs
	})
	return prompt
}

// writePrompt numbers the blanks in reading order. In a question of another type, a blank becomes its first answer.
func writePrompt(question *quiz.Question, prompt blocks.Document, write func(blocks.Document) string) {
	fence := newFence()
	var markers []string
	replaceRuns(prompt, func(run blocks.Run) blocks.Text {
		if run.Type != blankRun {
			return blocks.Text{run}
		}
		accepted := strings.FieldsFunc(run.Text, func(r rune) bool { return r == '\n' })
		if run.Type = blocks.Words; question.Type != quiz.Cloze {
			run.Text, _, _ = strings.Cut(run.Text, "\n")
			return blocks.Text{run}
		}
		question.Blanks = append(question.Blanks, quiz.Blank{Accepted: accepted})
		number := len(question.Blanks)
		run.Text, run.Link, run.Marks = fence+strconv.Itoa(number)+fence, nil, run.Marks&^blocks.CodeSpan
		markers = append(markers, `\\`+run.Text, `\\`+quiz.Marker(number), `\`+run.Text, `\\`+quiz.Marker(number), run.Text, quiz.Marker(number))
		return blocks.Text{run}
	})
	if question.Prompt = write(prompt); question.Type == quiz.Cloze {
		question.Prompt = strings.NewReplacer(markers...).Replace(quiz.EscapeMarkers(question.Prompt))
	}
}

func replaceRuns(document blocks.Document, with func(blocks.Run) blocks.Text) {
	replace := func(text *blocks.Text) {
		var runs blocks.Text
		for _, run := range *text {
			runs = append(runs, with(run)...)
		}
		*text = runs
	}
	for block := range document.All() {
		replace(&block.Text)
		for _, row := range block.Rows {
			for i := range row {
				replace(&row[i])
			}
		}
	}
}
