// Package gift reads and writes GIFT, Moodle's plain-text format for questions.
package gift

import (
	"strings"

	"github.com/lectern/lectern/exchange/course"
	"github.com/lectern/lectern/exchange/internal/moodle"
)

// index finds the first of a control sequence that no backslash escapes.
func index(text, control string) int {
	for i := 0; i < len(text); i++ {
		if text[i] == '\\' {
			i++
		} else if strings.HasPrefix(text[i:], control) {
			return i
		}
	}
	return -1
}

func cut(text, control string) (before, after string, found bool) {
	at := index(text, control)
	if at < 0 {
		return text, "", false
	}
	return text[:at], text[at+len(control):], true
}

var unescaper = strings.NewReplacer(`\\`, `\`, `\n`, "\n", `\:`, ":", `\#`, "#", `\=`, "=", `\{`, "{", `\}`, "}", `\~`, "~")

func unescape(text string) string { return unescaper.Replace(strings.TrimSpace(text)) }

// entry is one question's text before, between and after its braces.
type entry struct {
	line, openedAt        int
	before, inside, after []string
}

type splitter struct {
	entries []entry
	current entry
	open    bool
	spaced  bool // a blank line has come since the last text
}

// split finds the questions. Blank lines part them, but one inside the braces, or after a name, is forgiven, as is a
// missing one after a line that ends with }.
func split(file string, lines []string) ([]entry, error) {
	var s splitter
	for i, line := range lines {
		if len(s.entries) > moodle.MaxQuestions {
			return s.entries, nil
		}
		trimmed := strings.TrimSpace(line)
		switch {
		case strings.HasPrefix(trimmed, "//"):
		case !s.open && (trimmed == "" || strings.HasPrefix(strings.ToUpper(trimmed), "$CATEGORY:")):
			s.spaced = true
		default:
			if problem := s.add(line, i+1); problem != "" {
				return nil, course.Errorf(file, i+1, "%s", problem)
			}
		}
	}
	if s.open {
		return nil, course.Errorf(file, s.current.openedAt, `this { is never closed; add }, or write \{ if it is text`)
	}
	s.finish()
	return s.entries, nil
}

func (s *splitter) add(line string, number int) (problem string) {
	trimmed := strings.TrimSpace(line)
	answered := s.current.openedAt != 0 && !s.open
	switch {
	case s.spaced && !answered && (trimmed == "{" || onlyName(s.current.before)):
	case s.spaced:
		s.finish()
	case answered && (strings.HasPrefix(trimmed, "::") || index(line, "{") >= 0):
		// What came after the line of the } belongs to this question.
		moved := s.current.after[1:]
		s.current.after = s.current.after[:1]
		s.finish()
		s.current = entry{line: number - len(moved), before: moved}
	}
	s.spaced = false
	if s.current.line == 0 {
		s.current.line = number
	}
	if s.current.openedAt == 0 {
		var before string
		before, line, s.open = cut(line, "{")
		if s.current.before = append(s.current.before, before); index(before, "}") >= 0 {
			return `this } closes nothing; add the { before it, or write \} if it is text`
		} else if !s.open {
			return ""
		}
		s.current.openedAt = number
	}
	if index(line, "{") >= 0 {
		return `a question has one { } for its answers, and this is a second {; close the first, or write \{ if it is text`
	}
	if s.open {
		inside, after, closed := cut(line, "}")
		if s.current.inside, s.open, line = append(s.current.inside, inside), !closed, after; s.open {
			return ""
		}
	}
	s.current.after = append(s.current.after, line)
	return ""
}

func onlyName(lines []string) bool {
	if len(lines) != 1 {
		return false
	}
	name, rest := cutName(lines[0])
	return name != "" && rest == ""
}

func cutName(text string) (name, rest string) {
	text = strings.TrimSpace(text)
	if named, ok := strings.CutPrefix(text, "::"); ok {
		if name, rest, closed := cut(named, "::"); closed {
			return unescape(name), strings.TrimSpace(rest)
		}
	}
	return "", text
}

func (s *splitter) finish() {
	if s.current.line != 0 {
		s.entries = append(s.entries, s.current)
	}
	s.current = entry{}
}
