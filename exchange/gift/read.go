package gift

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"github.com/lectern/lectern/exchange/course"
	"github.com/lectern/lectern/exchange/internal/adapt"
	"github.com/lectern/lectern/exchange/internal/moodle"
)

var (
	formatTag = regexp.MustCompile(`(?i)^[\s\pZ]*\[(html|moodle|plain|markdown)\]`)
	weight    = regexp.MustCompile(`^[\s\pZ]*%(-?\d+(?:[.,]\d*)?)%`)
	truth     = map[string]bool{"T": true, "TRUE": true, "F": false, "FALSE": false}
)

// Read gives the questions of a GIFT file, and reports those of a kind that we do not have.
func Read(in *course.Input, name string, data []byte) ([]course.Question, error) {
	lines, err := moodle.Lines(name, data)
	if err != nil {
		return nil, err
	}
	entries, err := split(name, lines)
	if err != nil {
		return nil, err
	}
	bank := make([]moodle.Question, len(entries))
	for i := range bank {
		if bank[i] = parse(entries[i]); bank[i].Kind == "" {
			return nil, course.Errorf(name, entries[i].openedAt, "each answer of a matching question needs a -> between its two sides")
		}
	}
	return moodle.Import(in, name, bank)
}

// formatted reads a text, which has its question's format unless it names another.
func formatted(text, format string) moodle.Text {
	if tag := formatTag.FindStringSubmatch(text); tag != nil {
		text, format = text[len(tag[0]):], strings.Replace(strings.ToLower(tag[1]), "plain", moodle.Plain, 1)
	}
	return moodle.Text{Format: format, Body: unescape(text)}
}

// parse tells the kind from the answers in the order that Moodle does. It has none when matching answers are malformed.
func parse(e entry) moodle.Question {
	name, stem := cutName(strings.Join(e.before, "\n"))
	if after := strings.Join(e.after, "\n"); continues(stem, after) {
		if last := e.before[len(e.before)-1]; last != strings.TrimRightFunc(last, unicode.IsSpace) || last == "" {
			stem += " "
		}
		stem += moodle.Gap + after
	}
	question := moodle.Question{Name: name, Line: e.line, Text: formatted(stem, "")}
	format := question.Text.Format
	inside, general, _ := cut(strings.Join(e.inside, "\n"), "####")
	inside, question.Feedback = strings.TrimSpace(inside), formatted(general, format)
	verdict, feedback, _ := cut(inside, "#")
	isTrue, isTruth := truth[strings.ToUpper(strings.TrimSpace(verdict))]
	switch {
	case e.openedAt == 0:
		question.Kind = "description"
	case inside == "":
		question.Kind = "essay"
	case inside[0] == '#':
		question.Kind, question.Answers = moodle.Numerical, numbers(answers(inside[1:], format))
	case index(inside, "~") >= 0:
		question.Kind, question.Single, question.Answers = moodle.Multichoice, index(inside, "=") >= 0, answers(inside, format)
	case index(inside, "=") >= 0 && strings.Contains(inside, "->"):
		question.Kind, question.Answers = pairs(inside, format)
	case isTruth:
		ifWrong, ifRight, _ := cut(feedback, "#")
		question.Kind, question.Answers = moodle.TrueFalse, []moodle.Answer{
			{Text: moodle.Text{Body: strconv.FormatBool(isTrue)}, Percent: 100, Feedback: formatted(ifRight, format)},
			{Text: moodle.Text{Body: strconv.FormatBool(!isTrue)}, Feedback: formatted(ifWrong, format)},
		}
	default:
		question.Kind, question.Answers = moodle.ShortAnswer, answers(inside, format)
	}
	return question
}

// continues reports whether text after the answers makes their place a gap. A comment does not, nor does stray
// punctuation after a finished sentence.
func continues(stem, after string) bool {
	if after = strings.TrimSpace(after); after == "" || strings.HasPrefix(after, "//") && !strings.Contains(after, "\n") {
		return false
	}
	return strings.Trim(after, " \t\n.;\"") != "" || !strings.ContainsAny(stem[max(0, len(stem)-1):], ".?!:")
}

// pieces splits answers before each = and ~, which stays at the start of its piece.
func pieces(inside string) (all []string) {
	start := 0
	for i := 0; i <= len(inside) && len(all) <= moodle.MaxAnswers; i++ {
		if i == len(inside) || inside[i] == '=' || inside[i] == '~' {
			if piece := strings.TrimSpace(inside[start:i]); strings.TrimLeft(piece, "=~") != "" {
				all = append(all, piece)
			}
			start = i
		} else if inside[i] == '\\' && i+1 < len(inside) {
			i++
		}
	}
	return all
}

func answers(inside, format string) (all []moodle.Answer) {
	for i, piece := range pieces(inside) {
		var answer moodle.Answer
		// A lone answer needs no =, but a first option without its ~ is a wrong one.
		if piece[0] == '=' || (i == 0 && piece[0] != '~' && (index(inside, "=") < 0 || index(inside, "~") < 0)) {
			answer.Percent = 100
		}
		if piece[0] == '=' || piece[0] == '~' {
			piece = piece[1:]
		}
		if given := weight.FindStringSubmatch(piece); given != nil {
			answer.Percent = moodle.ParsePercent(given[1])
			piece = piece[len(given[0]):]
		}
		text, feedback, _ := cut(piece, "#")
		answer.Text, answer.Feedback = formatted(text, format), formatted(feedback, format)
		all = append(all, answer)
	}
	return all
}

func pairs(inside, format string) (kind string, all []moodle.Answer) {
	for _, piece := range pieces(inside) {
		left, right, found := strings.Cut(strings.TrimPrefix(piece, "="), "->")
		if !found {
			return "", nil
		}
		all = append(all, moodle.Answer{Text: formatted(left, format), Match: unescape(right)})
	}
	return moodle.Matching, all
}

// numbers reads value:tolerance, and low..high as its middle and half its width.
func numbers(all []moodle.Answer) []moodle.Answer {
	for i := range all {
		answer := &all[i]
		from, to, isRange := strings.Cut(answer.Text.Body, "..")
		low, high := adapt.Number(from), adapt.Number(to)
		if !isRange || low == nil || high == nil {
			answer.Text.Body, answer.Tolerance, _ = strings.Cut(answer.Text.Body, ":")
			continue
		}
		middle, tolerance := adapt.Range(low, high)
		answer.Text.Body, answer.Tolerance = adapt.Decimal(middle), adapt.Decimal(tolerance)
	}
	return all
}
