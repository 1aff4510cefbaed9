package search

import (
	"strings"

	"github.com/lectern/lectern/authoring/internal/revisions"
)

// LearnerText is what a learner's search looks through. It leaves out the quiz, which holds the answers.
func LearnerText(content revisions.Content) string {
	return content.Blocks.Plain() + "\n" + content.Title
}

func staffText(content revisions.Content) string {
	var text strings.Builder
	text.WriteString(LearnerText(content))
	if content.Quiz != nil {
		for _, field := range content.Quiz.Texts() {
			text.WriteString("\n" + field)
		}
	}
	return text.String()
}
