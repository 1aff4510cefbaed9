package mcp

import (
	"fmt"
	"slices"
	"strings"

	"github.com/lectern/lectern/authoring"
	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/quiz"
)

// maxReported bounds a receipt's notes, and its advice.
const maxReported = 20

// receipt is what every write returns. It never echoes the lesson.
type receipt struct {
	Changed bool          `json:"changed"`
	Message string        `json:"message,omitempty"`
	Notes   []blocks.Note `json:"notes" doc:"What the converter altered"`
	URL     string        `json:"url" doc:"Where a person reviews it"`
}

type lessonReceipt struct {
	Lesson   string `json:"lesson"`
	Revision int64  `json:"revision"`
	receipt
}

func (c call) receipt(written authoring.Receipt, path string) receipt {
	shown := receipt{Changed: written.Changed, URL: c.config.URL + path}
	shown.Notes = bounded(written.Notes, func(note blocks.Note) string { return note.Code },
		func(summary string) blocks.Note { return blocks.Note{Code: "more", Message: summary} })
	switch {
	case written.Repeated:
		shown.Message = "You sent this same write a moment ago. This is its answer; it was not applied again."
	case !written.Changed:
		shown.Message = "The draft was like that already."
	case written.Merged:
		shown.Message = "Merged with changes made since base_revision."
	}
	return shown
}

func (c call) lessonReceipt(written authoring.Receipt) lessonReceipt {
	return lessonReceipt{
		Lesson: written.Course + "/" + written.Lesson, Revision: written.Revision,
		receipt: c.receipt(written, authoring.LessonPath(written.Course, written.Lesson)),
	}
}

// bounded keeps the first items, and the first of every code, and sums up the rest in one more.
func bounded[T any](items []T, code func(T) string, more func(summary string) T) []T {
	kept, leftOut := []T{}, map[string]int{}
	for _, item := range items {
		if len(kept) < maxReported || !slices.ContainsFunc(kept, func(k T) bool { return code(k) == code(item) }) {
			kept = append(kept, item)
		} else {
			leftOut[code(item)]++
		}
	}
	if len(leftOut) == 0 {
		return kept
	}
	var counts []string
	for name, count := range leftOut {
		counts = append(counts, fmt.Sprintf("%s: %d", name, count))
	}
	slices.Sort(counts)
	return append(kept, more("More of the same, not listed. "+strings.Join(counts, ", ")))
}

func boundedAdvice(advice []quiz.Advice) []quiz.Advice {
	return bounded(advice, func(one quiz.Advice) string { return one.Code },
		func(summary string) quiz.Advice {
			return quiz.Advice{Code: "more", Path: "questions", Message: summary}
		})
}

// say puts what happened before the facts that every receipt has.
func (r receipt) say(format string, args ...any) string {
	var text strings.Builder
	if !r.Changed {
		text.WriteString("Nothing changed. ")
	}
	if r.Message != "" {
		text.WriteString(r.Message + "\n")
	}
	fmt.Fprintf(&text, format+"\n", args...)
	for _, note := range r.Notes {
		if note.Line > 0 {
			fmt.Fprintf(&text, "- %s, line %d: %s\n", note.Code, note.Line, note.Message)
		} else {
			fmt.Fprintf(&text, "- %s: %s\n", note.Code, note.Message)
		}
	}
	return text.String() + "Review: " + r.URL
}

func (r lessonReceipt) text() string {
	return r.say("Draft %s, revision %d.", r.Lesson, r.Revision)
}
