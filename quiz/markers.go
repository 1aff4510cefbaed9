package quiz

import (
	"crypto/sha256"
	"encoding/hex"
	"regexp"
	"strconv"
	"strings"

	"github.com/lectern/lectern/blocks"
)

// Marker returns what stands for a blank in a cloze prompt. Blanks count from 1.
func Marker(blank int) string { return "[[" + strconv.Itoa(blank) + "]]" }

// ReplaceMarkers returns a cloze prompt with each marker replaced by the Markdown that with returns for it.
// What only looks like a marker, being escaped or inside code, math, a link or a heading, stays as it is.
func ReplaceMarkers(prompt string, with func(blank int) string) string {
	markers := findMarkers(prompt)
	return splice(prompt, markers, func(i int) string { return with(markers[i].number) })
}

// RenderCloze calls render once with the whole prompt, so that lists and emphasis around a blank stay whole, and puts
// what input returns in each marker's place in the output. Render must pass private-use characters through.
func RenderCloze(prompt string, render func(markdown string) string, input func(blank int) string) string {
	h := hide(prompt, findMarkers(prompt))
	return h.restore(render(h.markdown), func(_ string, blank int) string { return input(blank) })
}

// EscapeMarkers returns Markdown that reads the same as its argument and has no markers.
func EscapeMarkers(markdown string) string {
	markers := findMarkers(markdown)
	return splice(markdown, markers, func(i int) string { return `\` + markdown[markers[i].start:markers[i].end] })
}

type marker struct{ start, end, number int }

var markerPattern = regexp.MustCompile(`\[\[\d{1,3}\]\]`)

// findMarkers lets the Markdown parser say which candidates are in running text, so no rule of it is repeated here.
func findMarkers(prompt string) []marker {
	var candidates []marker
	for _, at := range markerPattern.FindAllStringIndex(prompt, -1) {
		if !endsInEscape(prompt[:at[0]]) {
			number, _ := strconv.Atoi(prompt[at[0]+2 : at[1]-2]) // the pattern allows only digits
			candidates = append(candidates, marker{at[0], at[1], number})
		}
	}
	if len(candidates) == 0 {
		return nil
	}
	h := hide(prompt, candidates)
	parsed, err := blocks.FromMarkdown(h.markdown, anyMedia.converter())
	if err != nil {
		return candidates // the conversion of the prompt reports it
	}
	inText := make([]bool, len(candidates))
	runningText(parsed.Blocks, func(words string) {
		h.scan(words, func(_ string, i int) { inText[i] = true })
	})
	var markers []marker
	for i, candidate := range candidates {
		if inText[i] {
			markers = append(markers, candidate)
		}
	}
	return markers
}

// runningText visits the words among which an input can stand.
func runningText(doc []blocks.Block, visit func(words string)) {
	visitText := func(text blocks.Text) {
		for _, run := range text {
			if run.Type == blocks.Words && run.Link == nil && run.Marks&blocks.CodeSpan == 0 {
				visit(run.Text)
			}
		}
	}
	for _, block := range doc {
		if block.Type == blocks.Paragraph {
			visitText(block.Text)
		}
		for _, row := range block.Rows {
			for _, cell := range row {
				visitText(cell)
			}
		}
		runningText(block.Blocks, visit)
	}
}

func endsInEscape(text string) bool { return (len(text)-len(strings.TrimRight(text, `\`)))%2 == 1 }

func splice(text string, markers []marker, with func(i int) string) string {
	var out strings.Builder
	done := 0
	for i, m := range markers {
		out.WriteString(text[done:m.start])
		out.WriteString(with(i))
		done = m.end
	}
	return out.String() + text[done:]
}

// hidden is a prompt whose markers are stand-ins that Markdown reads as a plain word.
type hidden struct {
	markdown string
	markers  []marker
	open     string // starts each stand-in; it holds the prompt's hash, so the prompt cannot hold it
}

const standInClose = "\uE001"

func hide(prompt string, markers []marker) hidden {
	sum := sha256.Sum256([]byte(prompt))
	h := hidden{markers: markers, open: "\uE000" + hex.EncodeToString(sum[:8])}
	h.markdown = splice(prompt, markers, func(i int) string { return h.open + strconv.Itoa(i) + standInClose })
	return h
}

// scan visits each stand-in with the text before it, and returns the text after the last.
func (h hidden) scan(text string, visit func(before string, i int)) string {
	for {
		before, rest, _ := strings.Cut(text, h.open)
		digits, after, closed := strings.Cut(rest, standInClose)
		i, err := strconv.Atoi(digits)
		if !closed || err != nil || i < 0 || i >= len(h.markers) {
			return text
		}
		visit(before, i)
		text = after
	}
}

func (h hidden) restore(text string, with func(before string, blank int) string) string {
	var out strings.Builder
	rest := h.scan(text, func(before string, i int) {
		out.WriteString(before)
		out.WriteString(with(before, h.markers[i].number))
	})
	return out.String() + rest
}

// restoreMarkers turns the stand-ins in Markdown back into markers.
func (h hidden) restoreMarkers(markdown string) string {
	return h.restore(markdown, func(before string, blank int) string {
		if endsInEscape(before) { // a backslash needs no escape before a word, but does before a bracket
			return `\` + Marker(blank)
		}
		return Marker(blank)
	})
}
