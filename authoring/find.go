package authoring

import (
	"context"
	"fmt"
	"iter"
	"slices"
	"strings"
)

const (
	findMargin   = 30
	widestMargin = 240
)

// Occurrence is one place where some text stands in a lesson.
type Occurrence struct {
	Line       int    // in the Markdown
	Field      string // where it is otherwise: "title" or a path in the quiz
	QuestionID string
	// Text is the occurrence with enough around it, where that is little, to be an edit's find.
	Text string
}

// FindIn yields the places where text stands, exactly as typed, in a lesson's title, Markdown and quiz, after skipping
// that many. It also gives the spellings that differ only in letter case.
func (s *Service) FindIn(ctx context.Context, lesson Lesson, find string, skip int) (found iter.Seq[Occurrence], otherCase []string, err error) {
	head, err := s.Read(ctx, lesson, lesson.Revision)
	if err != nil {
		return nil, nil, err
	}
	for _, text := range fieldsOf(head) {
		for at := range occurrences(lowerInPlace(text), lowerInPlace(find)) {
			if spelling := text[at : at+len(find)]; spelling != find && len(otherCase) < maxListed && !slices.Contains(otherCase, spelling) {
				otherCase = append(otherCase, spelling)
			}
		}
	}
	return func(yield func(Occurrence) bool) {
		passed := 0
		for field, text := range fieldsOf(head) {
			for at := range occurrences(text, find) {
				if passed++; passed > skip && !yield(occurrenceAt(head, field, text, at, at+len(find))) {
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

func occurrenceAt(in *Revision, field, text string, start, end int) Occurrence {
	found := Occurrence{Field: field, Text: around(text, start, end, findMargin)}
	if field != "" {
		var index int
		if _, err := fmt.Sscanf(field, "questions[%d]", &index); err == nil {
			found.QuestionID = in.Quiz.Questions[index].ID
		}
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

// missHint says where text that an edit did not find may be.
func missHint(base *Revision, find string) string {
	for field, text := range fieldsOf(base) {
		if at := strings.Index(text, find); at >= 0 && field == "title" {
			return " It is in the title: change that with title."
		} else if at >= 0 {
			return " It is in the quiz, in question " + occurrenceAt(base, field, text, at, at).QuestionID + ": change that with set_lesson_quiz."
		}
	}
	return nearestHint(base.Markdown(), find)
}

func firstPlaces(base *Revision, find string) (listed string) {
	const shown = 3
	count := 0
	for at := range occurrences(base.Markdown(), find) {
		place := occurrenceAt(base, "", base.Markdown(), at, at+len(find))
		listed += fmt.Sprintf("\n  line %d: %q", place.Line, excerpt(place.Text, 200))
		if count++; count == shown {
			break
		}
	}
	return listed
}
