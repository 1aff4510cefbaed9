package authoring

import (
	"context"
	"iter"
	"strings"
)

const (
	findMargin   = 30
	widestMargin = 240
)

// Occurrence is one place where some text stands in a lesson.
type Occurrence struct {
	Line  int    // in the Markdown
	Field string // where it is otherwise: "title" or a path in the quiz
	// Text is the occurrence with enough around it, where that is little, to be an edit's find.
	Text string
}

// FindIn yields the places where text stands, exactly as typed, in a lesson's title, Markdown and quiz, after skipping
// that many. It also counts the places where only letter case differs.
func (s *Service) FindIn(ctx context.Context, lesson Lesson, find string, skip int) (found iter.Seq[Occurrence], otherCase int, err error) {
	head, err := s.Read(ctx, lesson, lesson.Revision)
	if err != nil {
		return nil, 0, err
	}
	lowered := strings.ToLower(find)
	if lowered != strings.ToUpper(find) {
		for _, text := range fieldsOf(head) {
			otherCase += max(0, strings.Count(strings.ToLower(text), lowered)-strings.Count(text, find))
		}
	}
	return func(yield func(Occurrence) bool) {
		passed := 0
		for field, text := range fieldsOf(head) {
			for at := range occurrences(text, find) {
				if passed++; passed > skip && !yield(occurrenceAt(field, text, at, at+len(find))) {
					return
				}
			}
		}
	}, otherCase, nil
}

// fieldsOf names the Markdown with the empty string.
func fieldsOf(revision *Revision) iter.Seq2[string, string] {
	return func(yield func(string, string) bool) {
		if yield("title", revision.Title) && yield("", revision.Markdown()) && revision.Quiz != nil {
			revision.Quiz.Texts()(yield)
		}
	}
}

func occurrenceAt(field, text string, start, end int) Occurrence {
	found := Occurrence{Field: field, Text: around(text, start, end, findMargin)}
	if field != "" {
		return found
	}
	found.Line = 1 + strings.Count(text[:start], "\n")
	for margin := 2 * findMargin; margin <= widestMargin && repeats(text, found.Text); margin *= 2 {
		found.Text = around(text, start, end, margin)
	}
	return found
}

func repeats(text, piece string) bool {
	_, after, _ := strings.Cut(text, piece)
	return strings.Contains(after, piece)
}
