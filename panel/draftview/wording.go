package draftview

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/lectern/lectern/authoring"
)

// Checks, advice and the converter's notes speak of JSON fields, as an agent needs. A person sees controls instead.
var (
	leadingPath  = regexp.MustCompile(`^questions(?:\[\d+\])?[\w.\[\]]*: `)
	quotedOrPath = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|\b(question|option|pair|distractor|item|blank)s\[(\d+)\](?:\.\w+)?`)
	controlNames = strings.NewReplacer(
		`set "correct": true on the right one`, "mark the right one",
		`use the type "multiple"`, "change the type to Multiple answers",
		"set keep_order to confirm", "tick “Keep this order”",
		"drop keep_order", "let them be shuffled",
		"give true or false", "choose True or False",
	)
)

// PlainWords rewords such a message, counting from 1: "questions[0].prompt: …" becomes "Question 1: …".
// What the message quotes is the author's, and stays.
func PlainWords(message string) string {
	path, subject := leadingPath.FindString(message), ""
	if index, _, ok := authoring.QuestionPath(path); ok {
		subject = "Question " + strconv.Itoa(index+1) + ": "
	} else if path != "" {
		subject = "Quiz: "
	}
	return subject + quotedOrPath.ReplaceAllStringFunc(controlNames.Replace(message[len(path):]), func(found string) string {
		parts := quotedOrPath.FindStringSubmatch(found)
		index, err := strconv.Atoi(parts[2])
		if err != nil {
			return found
		}
		return parts[1] + " " + strconv.Itoa(index+1)
	})
}

// IsQuizAdvice tells a check that repeats the quiz's advice from one on the lesson's text.
func IsQuizAdvice(check authoring.Check) bool { return leadingPath.MatchString(check.Message) }

func describeCheck(check authoring.Check) string {
	if check.Code == "missing_alt_text" { // it names the picture by its id, which no page shows
		check.Message = "A picture has no alt text."
	}
	return PlainWords(check.Text())
}
