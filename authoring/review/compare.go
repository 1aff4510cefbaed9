package review

import (
	"context"
	"slices"

	"github.com/lectern/lectern/authoring"
	"github.com/lectern/lectern/authoring/internal/revisions"
	"github.com/lectern/lectern/internal/fault"
)

// Span names two revisions of the lesson with that slug. Revision 0 is the lesson's absence.
// Revisions are immutable, so a span reads the same whenever it is fetched.
type Span struct {
	Lesson   string
	From, To int64
}

// Comparison is a lesson at both ends of a span.
type Comparison struct {
	Span
	Title         string
	Before, After authoring.Content
	Altered       []Alteration
}

// Alteration is something that the converter changed in what was written, and how many times it did.
type Alteration struct {
	Message string
	Times   int
}

// Compare reads a span of a lesson that is in the draft or live.
func (s *Service) Compare(ctx context.Context, outline *authoring.Outline, span Span) (Comparison, error) {
	lesson, err := span.lessonIn(outline)
	if err != nil {
		return Comparison{}, err
	}
	comparison := Comparison{Span: span, Title: lesson.Title}
	if comparison.Before, err = s.content(ctx, lesson, span.From); err != nil {
		return Comparison{}, err
	}
	if comparison.After, err = s.content(ctx, lesson, span.To); err != nil {
		return Comparison{}, err
	}
	log, err := revisions.Log(ctx, s.db, lesson.ID, span.From, span.To)
	if err != nil {
		return Comparison{}, err
	}
	places := map[string]int{}
	for _, entry := range slices.Backward(log) {
		notes, err := entry.Notes()
		if err != nil {
			return Comparison{}, err
		}
		for _, note := range notes {
			if _, listed := places[note.Message]; !listed {
				places[note.Message] = len(comparison.Altered)
				comparison.Altered = append(comparison.Altered, Alteration{Message: note.Message})
			}
			comparison.Altered[places[note.Message]].Times++
		}
	}
	return comparison, nil
}

func (s *Service) content(ctx context.Context, lesson authoring.Lesson, number int64) (authoring.Content, error) {
	if number == 0 {
		return authoring.Content{}, nil
	}
	revision, err := s.drafts.Read(ctx, lesson, number)
	if err != nil {
		return authoring.Content{}, err
	}
	return revision.Content, nil
}

// lessonIn finds the lesson in the draft or, once it is in the trash, as far as it was published.
func (span Span) lessonIn(outline *authoring.Outline) (lesson authoring.Lesson, err error) {
	if drafted := outline.Lesson(span.Lesson); drafted != nil {
		lesson = drafted.Lesson
	} else if live, ok := outline.Live.Entry(span.Lesson); ok {
		lesson = authoring.Lesson{ID: live.ID, CourseID: outline.ID, CourseSlug: outline.Slug, Slug: live.Slug, Title: live.Title, Revision: live.Revision}
	}
	if lesson.ID == "" || min(span.From, span.To) < 0 || max(span.From, span.To) > lesson.Revision {
		return lesson, fault.New(fault.NotFound, "The course has no such lesson or revision. The lesson may have gone to the trash.")
	}
	return lesson, nil
}
