// Package adapt fits other systems' questions to ours, where QTI and Moodle differ from us in the same way.
package adapt

import (
	"html"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/exchange/course"
	"github.com/lectern/lectern/quiz"
)

// What the report says of changes that several formats need.
const (
	TextAltered     = "Some text in questions was altered."
	PartialCredit   = "Answers that earned part of the points now count as wrong."
	AllMustBeTicked = "Where any one of several options was right, learners must now pick all of them."
	FirstNumberKept = "Numeric questions with several right answers kept only the first."
	DropDownsTyped  = "Drop-down lists became blanks to type in, with the choices beside them."
)

// Points reads what a question is worth. It gives 0, the default, for anything but a number.
func Points(report *course.Report, at course.Place, given string) int {
	exact, err := strconv.ParseFloat(given, 64)
	if err != nil || math.IsNaN(exact) {
		return 0
	}
	points := min(max(math.Round(exact), 1), quiz.MaxPoints)
	if points != exact {
		report.Changed(at, "Points were rounded to a whole number from 1 to 99.", "It was worth "+strconv.FormatFloat(exact, 'g', -1, 64)+".")
	}
	return int(points)
}

// Choice writes an option. One line of ours has no block syntax, so a heading, quote or list of one line is unwrapped.
func Choice(document blocks.Document) string {
	if len(document) != 1 || strings.Contains(strings.TrimSpace(blocks.ToMarkdown(document)), "\n") {
		return quiz.WriteChoice(document)
	}
	var innermost blocks.Block
	for block := range document.All() {
		innermost = *block
	}
	if innermost.Type != blocks.Media {
		innermost = blocks.Block{Type: blocks.Paragraph, Text: innermost.Text}
	}
	return quiz.WriteChoice(blocks.Document{innermost})
}

var standIn = regexp.MustCompile("\uE010([0-9]+)\uE011")

// Blank stands for a blank, counted from 1, in a prompt's HTML: the converter takes it for an ordinary word.
// The choices of a drop-down list follow it, sorted, since the right one is often written first.
func Blank(number int, choices []string) string {
	blank := "\uE010" + strconv.Itoa(number) + "\uE011"
	if len(choices) == 0 {
		return blank
	}
	return blank + html.EscapeString(" ("+strings.Join(slices.Sorted(slices.Values(choices)), " / ")+")")
}

// ClozePrompt gives a converted prompt a marker for each Blank, and no others.
func ClozePrompt(markdown string) string {
	return standIn.ReplaceAllStringFunc(quiz.EscapeMarkers(markdown), func(blank string) string {
		number, _ := strconv.Atoi(standIn.FindStringSubmatch(blank)[1])
		return quiz.Marker(number)
	})
}

// Distinct removes the accepted answers that are empty, or that an earlier one covers.
func Distinct(answers []string, caseSensitive bool) []string {
	seen := map[string]bool{"": true}
	return slices.DeleteFunc(answers, func(answer string) bool {
		if !caseSensitive {
			answer = strings.ToLower(answer)
		}
		repeated := seen[answer]
		seen[answer] = true
		return repeated
	})
}
