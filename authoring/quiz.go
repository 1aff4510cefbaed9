package authoring

import (
	"context"
	"fmt"
	"slices"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/internal/database"
	"github.com/lectern/lectern/internal/fault"
	"github.com/lectern/lectern/quiz"
)

// QuizChange asks for a lesson's questions to be replaced or, with Merge, updated by id and otherwise added.
type QuizChange struct {
	Lesson       string
	Questions    []quiz.Question
	PassPercent  *int // nil keeps it
	Merge        bool
	Base         *int64 // needed only to change a question that is there
	AllowRemoval bool
}

// SetQuiz changes the quiz of a lesson's draft.
func (s *Service) SetQuiz(ctx context.Context, actor accounts.Actor, request QuizChange) (Receipt, error) {
	lesson, err := s.Lesson(ctx, actor, request.Lesson)
	if err != nil {
		return Receipt{}, err
	}
	sent := &quiz.Quiz{PassPercent: quiz.DefaultPassPercent, Questions: request.Questions}
	if request.PassPercent != nil {
		sent.PassPercent = *request.PassPercent
	}
	if len(sent.Questions) == 0 && (sent.PassPercent < 0 || sent.PassPercent > 100) {
		problems := fault.Problems{{Path: "pass_percent", Message: "Give 0 to 100."}}
		return Receipt{}, problems.Err()
	}
	valid, notes, err := s.converterFor(ctx, lesson.CourseID).quiz(sent)
	if err != nil {
		return Receipt{}, err
	}
	request.Lesson, request.Questions = lesson.ID, questionsOf(valid)
	w := lessonWrite{action: "lesson.quiz", retry: newRetry(actor, "lesson.quiz", request), notes: notes, advise: true}
	w.apply = func(_ *database.Tx, head *Revision) (Content, error) { return request.applyTo(head.Content) }
	w.wholeQuiz = !request.Merge && request.Base == nil
	if request.Base != nil {
		base, err := s.base(ctx, lesson, *request.Base)
		if err != nil {
			return Receipt{}, err
		}
		ours, err := request.applyTo(base.Content)
		if err != nil {
			return Receipt{}, err
		}
		w.base, w.apply = base.Number, merging(base, ours)
	}
	return s.revise(ctx, actor, lesson, w)
}

func (c QuizChange) applyTo(content Content) (Content, error) {
	old := content.Quiz
	next := quiz.Quiz{PassPercent: passPercent(old), Questions: c.Questions}
	if c.PassPercent != nil {
		next.PassPercent = *c.PassPercent
	}
	if c.Merge {
		next.Questions = updateOrAdd(questionsOf(old), c.Questions)
	}
	next = quiz.MatchIDs(old, next)
	if c.Base == nil {
		if err := c.refuseBlindChanges(old, &next); err != nil {
			return Content{}, err
		}
	}
	content.Quiz = &next
	if len(next.Questions) == 0 {
		content.Quiz = nil
	}
	if !c.AllowRemoval {
		if err := guardQuestions(old, content.Quiz); err != nil {
			return Content{}, err
		}
	}
	if c.Merge {
		return content, Explain(quiz.CheckLimits(content.Quiz))
	}
	return content, nil
}

// updateOrAdd does not add a question that is there already, word for word.
func updateOrAdd(existing, sent []quiz.Question) []quiz.Question {
	questions := slices.Clone(existing)
	for _, question := range sent {
		isTwin := func(old quiz.Question) bool {
			old.ID = question.ID
			return old.Equal(&question)
		}
		if i := slices.IndexFunc(questions, func(q quiz.Question) bool { return q.ID == question.ID }); i >= 0 && question.ID != "" {
			questions[i] = question
		} else if !slices.ContainsFunc(existing, isTwin) {
			questions = append(questions, question)
		}
	}
	return questions
}

// refuseBlindChanges stops a writer who names no revision from overwriting a question that they may not have seen.
// A question that was sent without an id, and only resembles an old one, counts as a new one in its place.
func (c QuizChange) refuseBlindChanges(old, next *quiz.Quiz) error {
	var changed []string
	for i := range next.Questions {
		question := &next.Questions[i]
		at := questionIndex(old, question.ID)
		if at < 0 || old.Questions[at].Equal(question) {
			continue
		}
		named := slices.ContainsFunc(c.Questions, func(sent quiz.Question) bool { return sent.ID == question.ID })
		if named || (question.Prompt == old.Questions[at].Prompt && !c.AllowRemoval) {
			changed = append(changed, question.ID)
		} else {
			question.ID = ""
		}
	}
	if len(changed) > 0 {
		problems := fault.Problems{{Path: "base_revision", Message: fmt.Sprintf(
			"This is needed to change the existing questions %v. Read the quiz, and send the revision that you read.", changed)}}
		return problems.Err()
	}
	*next = quiz.MatchIDs(nil, *next)
	return nil
}

func countQuestions(before, after *quiz.Quiz) (counts Counts) {
	for _, question := range questionsOf(after) {
		if at := questionIndex(before, question.ID); at < 0 {
			counts.Added++
		} else if !before.Questions[at].Equal(&question) {
			counts.Changed++
		}
	}
	counts.Removed = len(questionsOf(before)) + counts.Added - len(questionsOf(after))
	return counts
}
