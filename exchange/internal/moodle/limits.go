package moodle

import (
	"fmt"
	"strings"

	"github.com/lectern/lectern/exchange/course"
)

// These bound the work on one bank, and a reader may stop once it has one more. A quiz holds far fewer.
const (
	MaxQuestions = 5000
	MaxAnswers   = 100 // of one question or gap
)

var errManyAnswers = fmt.Errorf("it has over %d answers", MaxAnswers)

const maxLines = 100 * MaxQuestions

// Lines decodes a bank that is plain text.
func Lines(file string, data []byte) ([]string, error) {
	text, err := course.Text(file, data)
	if strings.Count(text, "\n") > maxLines {
		return nil, course.Errorf(file, maxLines+1, "a bank may have %d lines; split it here", maxLines)
	}
	return strings.Split(text, "\n"), err
}
