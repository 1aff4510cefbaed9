package authoring

import (
	"context"
	"iter"
	"strings"

	"github.com/lectern/lectern/authoring/search"
)

const (
	findMargin   = 30
	widestMargin = 240
)

// Occurrence is one place where some text stands in a course.
type Occurrence struct {
	Lesson *OutlineLesson
	// Field is "markdown", "title" or a path in the quiz.
	Field string
	Line  int // in the Markdown
	// Text is the occurrence with enough around it, where that is little, to be an edit's find.
	Text string
}

// Finding is the search of one lesson for literal text.
type Finding struct {
	// Occurrences skips that many, then yields the rest in order.
	Occurrences func(skip int) iter.Seq[Occurrence]
	Count       int
	// OtherCase counts the places where the text stands in another letter case.
	OtherCase int
}

// FindIn looks for text, exactly as typed, in the head of a lesson: its title, its Markdown and its quiz.
func (s *Service) FindIn(ctx context.Context, lesson *OutlineLesson, find string) (Finding, error) {
	head, err := s.Read(ctx, lesson.Lesson, lesson.Revision)
	if err != nil {
		return Finding{}, err
	}
	var finding Finding
	folded := search.Fold(find)
	for _, text := range fieldsOf(head) {
		exact := strings.Count(text, find)
		finding.Count += exact
		finding.OtherCase += max(0, strings.Count(search.Fold(text), folded)-exact)
	}
	finding.Occurrences = func(skip int) iter.Seq[Occurrence] {
		return func(yield func(Occurrence) bool) {
			for field, text := range fieldsOf(head) {
				for at := range occurrences(text, find) {
					if skip--; skip < 0 && !yield(occurrenceAt(lesson, field, text, at, at+len(find))) {
						return
					}
				}
			}
		}
	}
	return finding, nil
}

func fieldsOf(revision *Revision) iter.Seq2[string, string] {
	return func(yield func(string, string) bool) {
		if yield("title", revision.Title) && yield("markdown", revision.Markdown()) && revision.Quiz != nil {
			revision.Quiz.Texts()(yield)
		}
	}
}

func occurrenceAt(lesson *OutlineLesson, field, text string, start, end int) Occurrence {
	found := Occurrence{Lesson: lesson, Field: field, Text: around(text, start, end, findMargin)}
	if field != "markdown" {
		return found
	}
	found.Line = 1 + strings.Count(text[:start], "\n")
	for margin := 2 * findMargin; margin <= widestMargin && strings.Count(text, found.Text) > 1; margin *= 2 {
		found.Text = around(text, start, end, margin)
	}
	return found
}
