// Package moodle is questions as Moodle thinks of them, and how they differ from ours.
// GIFT, Aiken and Moodle XML are three ways of writing these down, so their packages hold only syntax.
package moodle

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"github.com/lectern/lectern/exchange/course"
)

// The kinds of question that we have a counterpart for, by their names in Moodle XML.
const (
	Multichoice = "multichoice"
	TrueFalse   = "truefalse"
	ShortAnswer = "shortanswer"
	Numerical   = "numerical"
	Matching    = "matching"
	Ordering    = "ordering"
	Cloze       = "cloze"
)

// The formats of a text. Any other is Moodle's own: HTML in which a new line is a line break.
const (
	HTML     = "html"
	Markdown = "markdown"
	Plain    = "plain_text"
)

// Question is one question of a bank.
type Question struct {
	Kind     string
	Name     string
	Line     int
	Text     Text
	Feedback Text // shown whatever the answer
	Answers  []Answer
	Points   string // a number, or "" for the default
	HasHints bool   // or feedback on the answer as a whole, in a bank that is read

	Single, KeepOrder, CaseSensitive bool
	Unit                             string
}

// Answer is an option, an accepted answer, an item to order or, with Match, a pair. TrueFalse has "true" and "false".
type Answer struct {
	Text      Text
	Percent   float64 // of the marks
	Feedback  Text
	Tolerance string
	Match     string // plain text; with no Text, it matches nothing
}

// Text is formatted text with the files that it names as FilePrefix and a name.
type Text struct {
	Format, Body string
	Read         map[string]string // in a bank that is read: their bytes in base64, by name
	Written      []File            // in one that is written
}

// File is media that a written Text shows.
type File struct {
	Name  string
	Media course.Media
}

// FilePrefix starts the address of a file that travels with its text.
const FilePrefix = "@@PLUGINFILE@@/"

// Gap is how Moodle shows the place of a missing word.
const Gap = "_____"

// Percent writes a share with the five decimals that Moodle's list of grades has.
func Percent(share float64) string {
	return strings.TrimSuffix(strings.TrimRight(strconv.FormatFloat(share, 'f', 5, 64), "0"), ".")
}

// ParsePercent reads a share, with a point or a comma. None is 0, and anything else is NaN, which Import reports.
func ParsePercent(text string) float64 {
	share, err := strconv.ParseFloat(strings.Replace(cmp.Or(strings.Trim(text, "% "), "0"), ",", ".", 1), 64)
	if err != nil {
		return math.NaN()
	}
	return share
}
