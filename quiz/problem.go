package quiz

import "strings"

// Problem is one reason why a quiz is refused.
type Problem struct {
	Path    string `json:"path"`    // such as questions[2].options, counted from 0
	Message string `json:"message"` // what is wrong and how to mend it
}

// Problems is the error that [DecodeQuestions] and [Validate] return.
type Problems []Problem

// Error lists the problems, one to a line.
func (ps Problems) Error() string {
	lines := make([]string, len(ps))
	for i, p := range ps {
		lines[i] = p.Path + ": " + p.Message
	}
	return strings.Join(lines, "\n")
}
