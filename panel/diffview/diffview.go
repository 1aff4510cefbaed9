// Package diffview draws the difference between two states of a lesson, for people who have never seen a diff.
// It is given plain values, and knows no course, route or right.
//
//	html := diffview.HTML(before, after, diffview.Options{Render: options, Language: course.Language})
//
// The page wants the script "content", which draws maths and diagrams.
package diffview

import (
	"html"
	"html/template"
	"strings"

	"github.com/lectern/lectern/authoring"
	"github.com/lectern/lectern/authoring/media"
	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/blocks/render"
)

const maxContextBytes = 500

// Kind says what a Part is.
type Kind string

// The kinds of part.
const (
	Title    Kind = "title"
	Block    Kind = "block"
	PassMark Kind = "pass_mark"
	Question Kind = "question"
)

// Part is one row of a diff. Only blocks and questions have an ID.
type Part struct {
	Kind Kind
	ID   string
	Op   blocks.Op
}

// Extras is what a page adds to a row. A row with something Below is never folded away.
type Extras struct{ Controls, Below template.HTML }

// Options adapts a diff to its page. The zero value is ready to use.
type Options struct {
	Render   render.Options
	Language string // of the lesson
	// Media holds the files that questions may show, by id. Any other is drawn as a link to its file.
	Media  map[string]media.File
	Extras func(Part) Extras // called once for each row, in order
}

// HTML draws what changed from before to after. Against the zero Content, the other side is drawn whole and untinted.
func HTML(before, after authoring.Content, o Options) template.HTML {
	d := drawing{Options: o}
	d.write(`<div class="diff`, when(before.Title == "" || after.Title == "", " diff-whole"), `">`)
	if before.Title != after.Title && before.Title != "" && after.Title != "" {
		d.row(d.newRow(Part{Kind: Title, Op: blocks.Changed}, func() {
			d.write(`<p class="diff-label">Title</p>`)
			d.prose(" diff-title", string(Words(before.Title, after.Title)))
		}))
	}
	d.folded(d.blockRows(before.Blocks, after.Blocks), "block", 1)
	d.quiz(before.Quiz, after.Quiz)
	d.write("</div>")
	return template.HTML(d.String())
}

// Words marks the words that differ between two plain texts.
func Words(before, after string) template.HTML {
	var marked strings.Builder
	for _, run := range blocks.DiffText(plainText(before), plainText(after)) {
		tag := map[blocks.Op]string{blocks.Added: "ins", blocks.Removed: "del"}[run.Op]
		marked.WriteString(when(tag != "", "<"+tag+">") + html.EscapeString(run.Text) + when(tag != "", "</"+tag+">"))
	}
	return template.HTML(marked.String())
}

// drawing writes one diff. Whatever write is given is markup, so typed text is escaped first.
type drawing struct {
	Options
	strings.Builder
}

func (d *drawing) write(markup ...string) {
	for _, piece := range markup {
		d.WriteString(piece)
	}
}

// prose sets the lesson's own words apart from the labels around them, which are in English.
func (d *drawing) prose(class, markup string) {
	d.write(`<div class="prose`, class, `" dir="`, render.Direction(d.Language), `"`,
		when(d.Language != "", ` lang="`+html.EscapeString(d.Language)+`"`), ">", markup, "</div>")
}

func (d *drawing) blockRows(before, after blocks.Document) []row {
	changes := blocks.Diff(before, after)
	rows := make([]row, len(changes))
	for i, change := range changes {
		block := change.After
		if block == nil {
			block = change.Before
		}
		rows[i] = d.newRow(Part{Kind: Block, ID: block.ID, Op: change.Op}, func() {
			d.write(when(change.Op == blocks.Moved, `<p class="diff-label">Moved here</p>`))
			d.prose("", render.Change(change, d.Render))
		})
		rows[i].long = change.Op == blocks.Same && len(block.Plain()) > maxContextBytes
		if block.Type == blocks.Heading {
			rows[i].heading = block.Text.Plain()
		}
	}
	return rows
}

func plainText(text string) blocks.Text {
	if text == "" {
		return nil
	}
	return blocks.Text{{Text: text}}
}

// when gives markup only if it applies.
func when(applies bool, markup string) string {
	if applies {
		return markup
	}
	return ""
}
