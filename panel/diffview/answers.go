package diffview

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/quiz"
)

// group is a labelled list under a question. Every field of every question type is in one, so none can go unseen.
type group struct {
	label string
	lines []line
}

type line struct {
	source       string // what it is recognised by on the other side
	text, detail blocks.Document
	detailLabel  string
	correct      bool
}

func (d *drawing) answerGroups(q *quiz.Question) []group {
	var options, pairs, answer []line
	for _, option := range q.Options {
		options = append(options, line{option.Text, d.parseChoice(option.Text), d.parse(option.Feedback), "Feedback", option.Correct})
	}
	for _, pair := range q.Pairs {
		pairs = append(pairs, line{source: pair.Left, text: d.parseChoice(pair.Left), detail: d.parseChoice(pair.Right), detailLabel: "Goes with"})
	}
	if q.Answer != nil {
		answer = lines(paragraph, when(*q.Answer, "True")+when(!*q.Answer, "False"))
	}
	if q.Value != "" {
		answer = lines(paragraph, string(q.Value)+when(q.Tolerance != "", " ± "+string(q.Tolerance))+when(q.Unit != "", " "+q.Unit))
	}
	groups := []group{
		{"Options", options}, {"Answer", answer}, {"Accepted answers", lines(paragraph, q.Accepted...)}, {"Pairs", pairs},
		{"Choices that match nothing", lines(d.parseChoice, q.Distractors...)}, {"The right order", lines(d.parseChoice, q.Items...)},
	}
	for i, blank := range q.Blanks {
		groups = append(groups, group{"Accepted in blank " + strconv.Itoa(i+1), lines(paragraph, blank.Accepted...)})
	}
	return slices.DeleteFunc(groups, func(g group) bool { return len(g.lines) == 0 })
}

func lines(read func(string) blocks.Document, sources ...string) []line {
	found := make([]line, len(sources))
	for i, source := range sources {
		found[i] = line{source: source, text: read(source)}
	}
	return found
}

func paragraph(text string) blocks.Document {
	return blocks.Document{{Type: blocks.Paragraph, Text: plainText(text)}}
}

func (d *drawing) parse(markdown string) blocks.Document {
	parsed, err := blocks.FromMarkdown(markdown, blocks.Options{Media: d.mediaKind})
	if err != nil {
		return paragraph(markdown)
	}
	return parsed.Blocks
}

func (d *drawing) parseChoice(markdown string) blocks.Document {
	parsed, err := quiz.ParseChoice(markdown, quiz.Options{Media: d.mediaKind})
	if err != nil {
		return paragraph(markdown)
	}
	return parsed.Blocks
}

func (d *drawing) mediaKind(id string) (string, bool) { return cmp.Or(d.Media[id].Kind, "file"), true }
