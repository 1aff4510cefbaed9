package authoring

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/internal/fault"
	"github.com/lectern/lectern/quiz"
)

// Parts is some of a lesson, as typed. A nil part is unchanged, and a quiz with no questions removes the quiz.
type Parts struct {
	Title  *string
	Blocks *blocks.Document
	Quiz   *quiz.Quiz
}

// typedContent is valid content, with what could not be taken into it.
type typedContent struct {
	Content
	problems   fault.Problems
	notes      []blocks.Note
	unfinished []quiz.Question
}

// overlay puts parts in the place of old's. A title or a question that is not valid yet stays as it is in old.
func (c *converter) overlay(old Content, parts Parts) (typedContent, error) {
	typed := typedContent{Content: old}
	if parts.Title != nil {
		var input inspection
		if title := input.title(*parts.Title); input.Err() == nil {
			typed.Title = title
		}
		typed.problems, typed.notes = input.Problems, input.notes
	}
	if parts.Blocks != nil {
		document, notes, err := c.document(*parts.Blocks)
		if err != nil {
			return typed, err
		}
		typed.Blocks, typed.notes = blocks.MatchIDs(old.Blocks, document), append(typed.notes, notes...)
	}
	if parts.Quiz == nil {
		return typed, nil
	}
	valid, notes, err := c.quiz(parts.Quiz)
	if refusal := fault.As(err); refusal != nil && len(refusal.Problems) > 0 {
		typed.problems = append(typed.problems, refusal.Problems...)
		var finished *quiz.Quiz
		finished, typed.unfinished = setAsideUnfinished(*parts.Quiz, old.Quiz, refusal.Problems)
		valid, notes, err = c.quiz(finished)
	}
	if typed.Quiz, typed.notes = valid, append(typed.notes, notes...); err == nil && valid != nil {
		typed.Quiz = new(quiz.MatchIDs(old.Quiz, *valid))
	}
	return typed, err
}

func setAsideUnfinished(typed quiz.Quiz, old *quiz.Quiz, problems fault.Problems) (finished *quiz.Quiz, unfinished []quiz.Question) {
	finished = &quiz.Quiz{PassPercent: typed.PassPercent}
	faulty := map[int]bool{}
	for _, problem := range problems {
		index, _, inQuestion := QuestionPath(problem.Path)
		switch {
		case inQuestion:
			faulty[index] = true
		case problem.Path == "pass_percent":
			finished.PassPercent = passPercent(old)
		default: // the quiz as a whole is too large
			return old, slices.DeleteFunc(slices.Clone(typed.Questions), func(q quiz.Question) bool { return q.Equal(findQuestion(old, q.ID)) })
		}
	}
	for i, question := range typed.Questions {
		if !faulty[i] {
			finished.Questions = append(finished.Questions, question)
			continue
		}
		unfinished = append(unfinished, question)
		if stored := findQuestion(old, question.ID); stored != nil && findQuestion(finished, question.ID) == nil {
			finished.Questions = append(finished.Questions, *stored)
		}
	}
	return finished, unfinished
}

// QuestionPath splits a path such as questions[2].options into the question's index and the path inside it.
func QuestionPath(path string) (index int, field string, ok bool) {
	digits, field, _ := strings.Cut(strings.TrimPrefix(path, "questions["), "]")
	index, err := strconv.Atoi(digits)
	return index, strings.TrimPrefix(field, "."), err == nil
}

// Converted is Markdown read for an editor. Nothing was stored.
type Converted struct {
	Blocks   blocks.Document `json:"blocks"`
	Pictures []WantedPicture `json:"pictures"`
	Notes    []blocks.Note   `json:"notes"`
}

// Convert reads Markdown as a write to the lesson would. Blocks that continue one of previous take its id.
func (s *Service) Convert(ctx context.Context, lesson Lesson, markdown string, previous blocks.Document) (Converted, error) {
	convert := s.converterFor(ctx, lesson.CourseID)
	previous, _, _ = convert.document(previous) // what is refused only gives no ids
	result, err := convert.markdown(markdown, "")
	document := blocks.MatchIDs(previous, result.Blocks)
	return Converted{document, wantedPictures(result.Pictures, document), result.Notes}, err
}

// Markdown writes an editor's blocks as they would be stored.
func (s *Service) Markdown(ctx context.Context, lesson Lesson, typed blocks.Document) (string, error) {
	document, _, err := s.converterFor(ctx, lesson.CourseID).document(typed)
	return blocks.ToMarkdown(document), err
}
