package quiz

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// report gathers one question's problems. Its paths start inside the question.
type report struct {
	problems Problems
	// failed holds the paths whose values could not be read. What follows from that is not reported again.
	failed []string
}

func (r *report) add(path, format string, args ...any) {
	if !r.unread(path) {
		r.problems = append(r.problems, Problem{path, fmt.Sprintf(format, args...)})
	}
}

// fail reports a problem that leaves the value at lost unread.
func (r *report) fail(path, lost, format string, args ...any) {
	r.problems = append(r.problems, Problem{path, fmt.Sprintf(format, args...)})
	r.failed = append(r.failed, lost)
}

func (r *report) unread(path string) bool {
	return slices.ContainsFunc(r.failed, func(lost string) bool {
		rest, under := strings.CutPrefix(path, lost)
		return under && (lost == "" || rest == "" || rest[0] == '.' || rest[0] == '[')
	})
}

// at returns the problems with paths that start at the quiz.
func (r *report) at(question string) Problems {
	problems := make(Problems, len(r.problems))
	for i, p := range r.problems {
		problems[i] = Problem{strings.TrimSuffix(question+"."+p.Path, "."), p.Message}
	}
	return problems
}

func (r *report) count(path string, n, least, most int) {
	switch {
	case n == 0 && least > 0:
		r.add(path, "is missing or empty: give at least %d", least)
	case n < least:
		r.add(path, "has only %d: give at least %d", n, least)
	case n > most:
		r.add(path, "has %d: give at most %d", n, most)
	}
}

func (r *report) filled(path, text string) bool {
	blank := strings.TrimSpace(text) == ""
	if blank {
		r.add(path, "is blank: write its text")
	}
	return !blank
}

// distinct finds choices that a learner could not tell apart. Case and punctuation count, as does spacing in code.
type distinct map[string]choiceAt

type choiceAt struct{ path, text string }

func (d distinct) add(path, text string) (earlier choiceAt, repeated bool) {
	form := text
	if !strings.Contains(text, "`") {
		form = matchForm(text, true)
	}
	if earlier, repeated = d[form]; !repeated {
		d[form] = choiceAt{path, text}
	}
	return earlier, repeated
}

func (d distinct) check(r *report, path, text string) {
	if !r.filled(path, text) {
		return
	}
	if earlier, repeated := d.add(path, text); repeated {
		r.add(path, "is the same as %s: change or remove one", earlier.path)
	}
}

func index(path string, i int) string { return path + "[" + strconv.Itoa(i) + "]" }

// excerpt quotes the start of what an author wrote, for a message.
func excerpt(text string) string { return strconv.Quote(shorten(text)) }

func shorten(text string) string {
	if short := fmt.Sprintf("%.40s", text); len(short) < len(text) {
		return short + "…"
	}
	return text
}

func joinNames[S ~string](names []S) string {
	var out strings.Builder
	for i, name := range names {
		if i > 0 {
			out.WriteString(", ")
		}
		out.WriteString(string(name))
	}
	return out.String()
}
