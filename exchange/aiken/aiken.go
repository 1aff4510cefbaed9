// Package aiken reads Aiken: a question, its options as "A." or "A)", and a line such as "ANSWER: B".
package aiken

import (
	"regexp"
	"strings"

	"github.com/lectern/lectern/exchange/course"
	"github.com/lectern/lectern/exchange/internal/moodle"
)

var (
	optionLine = regexp.MustCompile(`^\(?([A-Za-z])[.)]\s*(\S.*)$`)
	answerLine = regexp.MustCompile(`(?i)^ANSWERS?\s*:\s*(.*)$`)
	numbering  = regexp.MustCompile(`^\d+[.)]\s+`)
)

type reader struct {
	in      *course.Input
	file    string
	bank    []moodle.Question
	current moodle.Question
	prompt  []string
	spaced  bool // a blank line has come since the last text
}

// Read gives the questions of an Aiken file. All its text is plain.
func Read(in *course.Input, name string, data []byte) ([]course.Question, error) {
	lines, err := moodle.Lines(name, data)
	if err != nil {
		return nil, err
	}
	r := &reader{in: in, file: name}
	for i, line := range lines {
		if line = strings.TrimSpace(strings.ReplaceAll(line, "\u00a0", " ")); line == "" {
			r.spaced = true
		} else if err := r.add(line, i+1); err != nil {
			return nil, err
		}
		if len(r.bank) > moodle.MaxQuestions {
			break
		}
	}
	if len(r.current.Answers) > 0 {
		return nil, r.unanswered()
	}
	r.skipText()
	return moodle.Import(in, name, r.bank)
}

func (r *reader) add(line string, number int) error {
	defer func() { r.spaced = false }()
	if key := answerLine.FindStringSubmatch(line); key != nil {
		return r.answer(key[1], number)
	}
	option := optionLine.FindStringSubmatch(line)
	expected := string(rune('A' + len(r.current.Answers)))
	switch {
	case option != nil && len(r.prompt) > 0 && strings.EqualFold(option[1], expected):
		r.current.Answers = append(r.current.Answers, moodle.Answer{Text: moodle.Text{Format: moodle.Plain, Body: option[2]}})
	case option != nil && len(r.current.Answers) > 0:
		return course.Errorf(r.file, number, "this is option %s, where option %s or the ANSWER line should be", strings.ToUpper(option[1]), expected)
	case len(r.current.Answers) > 0:
		return r.unanswered()
	default:
		if r.spaced {
			r.skipText()
		}
		if r.prompt = append(r.prompt, line); len(r.prompt) == 1 {
			r.current.Line = number
		}
	}
	return nil
}

// skipText passes over a title or a heading: text that has no options after it.
func (r *reader) skipText() {
	if len(r.prompt) > 0 {
		r.in.Report.Dropped(course.Place{File: r.file, Line: r.current.Line}, "Text that has no options after it was left out.", r.prompt[0])
	}
	r.prompt = nil
}

func (r *reader) unanswered() error {
	return course.Errorf(r.file, r.current.Line, "this question's options, one to a line, must be followed by a line such as ANSWER: B")
}

// answer takes several letters too, which make a multiple-choice question.
func (r *reader) answer(key string, number int) error {
	letters := strings.FieldsFunc(strings.ToUpper(key), func(c rune) bool { return strings.ContainsRune(" \t,;.()", c) })
	if len(r.current.Answers) == 0 || len(letters) == 0 {
		return course.Errorf(r.file, number, "an ANSWER line needs a letter, and options such as \"A. text\" before it")
	}
	for _, letter := range letters {
		at := int(letter[0]) - 'A'
		if len(letter) != 1 || at < 0 || at >= len(r.current.Answers) {
			return course.Errorf(r.file, number, "the answer %.20q is not the letter of one of this question's %d options", key, len(r.current.Answers))
		}
		r.current.Answers[at].Percent = 100 / float64(len(letters))
	}
	r.current.Kind, r.current.Single = moodle.Multichoice, len(letters) == 1
	r.current.Text = moodle.Text{Format: moodle.Plain, Body: numbering.ReplaceAllString(strings.Join(r.prompt, "\n"), "")}
	r.bank, r.current, r.prompt = append(r.bank, r.current), moodle.Question{}, nil
	return nil
}
