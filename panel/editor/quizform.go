package editor

import (
	"cmp"
	"encoding/json"
	"strings"

	"github.com/lectern/lectern/authoring"
	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/internal/fault"
	"github.com/lectern/lectern/quiz"
)

// quizForm is a quiz with blocks in the place of Markdown, so that its fields are edited like the lesson.
type quizForm struct {
	PassPercent int            `json:"pass_percent"`
	Questions   []questionForm `json:"questions"`
}

type questionForm struct {
	// Stored is the question's own JSON. The script drops it on any edit, so an untouched question is never rewritten.
	Stored string `json:"stored,omitempty"`

	ID            string            `json:"id"`
	Type          quiz.Type         `json:"type"`
	Prompt        blocks.Document   `json:"prompt,omitempty"`
	Options       []optionForm      `json:"options,omitempty"`
	Answer        *bool             `json:"answer,omitempty"`
	Accepted      []string          `json:"accepted,omitempty"`
	Value         string            `json:"value,omitempty"`
	Tolerance     string            `json:"tolerance,omitempty"`
	Unit          string            `json:"unit,omitempty"`
	Pairs         []pairForm        `json:"pairs,omitempty"`
	Distractors   []blocks.Document `json:"distractors,omitempty"`
	Items         []blocks.Document `json:"items,omitempty"`
	CaseSensitive bool              `json:"case_sensitive,omitempty"`
	Points        int               `json:"points,omitempty"`
	KeepOrder     bool              `json:"keep_order,omitempty"`
	Explanation   blocks.Document   `json:"explanation,omitempty"`
}

type optionForm struct {
	Text     blocks.Document `json:"text,omitempty"`
	Correct  bool            `json:"correct,omitempty"`
	Feedback blocks.Document `json:"feedback,omitempty"`
}

type pairForm struct {
	Left  blocks.Document `json:"left,omitempty"`
	Right blocks.Document `json:"right,omitempty"`
}

func (r call) quizForm(q *quiz.Quiz) (quizForm, error) {
	var failed error
	kindOf := func(id string) (string, bool) {
		sources, err := r.sources()
		failed = cmp.Or(failed, err)
		return sources.MediaKind(id)
	}
	read := func(result blocks.Result, err error) blocks.Document {
		failed = cmp.Or(failed, err)
		return result.Blocks
	}
	text := func(markdown string) blocks.Document {
		return read(blocks.FromMarkdown(markdown, blocks.Options{Media: kindOf}))
	}
	choice := func(markdown string) blocks.Document {
		return read(quiz.ParseChoice(markdown, quiz.Options{Media: kindOf}))
	}

	q = orEmpty(q)
	form := quizForm{q.PassPercent, each(q.Questions, func(question quiz.Question) questionForm {
		stored, err := json.Marshal(question)
		failed = cmp.Or(failed, err)
		return questionForm{
			Stored: string(stored), ID: question.ID, Type: question.Type, Prompt: readPrompt(question, text),
			Options: each(question.Options, func(o quiz.Option) optionForm { return optionForm{choice(o.Text), o.Correct, text(o.Feedback)} }),
			Answer:  question.Answer, Accepted: question.Accepted,
			Value: string(question.Value), Tolerance: string(question.Tolerance), Unit: question.Unit,
			Pairs:       each(question.Pairs, func(p quiz.Pair) pairForm { return pairForm{choice(p.Left), choice(p.Right)} }),
			Distractors: each(question.Distractors, choice), Items: each(question.Items, choice),
			CaseSensitive: question.CaseSensitive, Points: question.Points, KeepOrder: question.KeepOrder, Explanation: text(question.Explanation),
		}
	})}
	return form, failed
}

// quiz gives the quiz as typed, for the validator to judge.
func (f quizForm) quiz() (*quiz.Quiz, error) {
	var failed error
	normal := func(typed blocks.Document) blocks.Document {
		// Markdown names only a file's id, which the validator then checks.
		document, _, err := blocks.Normalize(typed, blocks.Options{Media: func(string) (string, bool) { return "file", true }})
		failed = cmp.Or(failed, authoring.Explain(err))
		return document
	}
	text := func(typed blocks.Document) string { return blocks.ToMarkdown(normal(typed)) }
	choice := func(typed blocks.Document) string { return quiz.WriteChoice(normal(typed)) }

	typed := &quiz.Quiz{PassPercent: f.PassPercent, Questions: each(f.Questions, func(form questionForm) (question quiz.Question) {
		if form.Stored != "" {
			if json.Unmarshal([]byte(form.Stored), &question) != nil {
				failed = fault.New(fault.Invalid, "A question could not be read. Reload the page.")
			}
			return question
		}
		question = quiz.Question{
			ID: form.ID, Type: form.Type,
			Options: each(form.Options, func(o optionForm) quiz.Option {
				return quiz.Option{Text: choice(o.Text), Correct: o.Correct, Feedback: text(o.Feedback)}
			}),
			Answer: form.Answer, Accepted: form.Accepted,
			Value: quiz.Decimal(strings.TrimSpace(form.Value)), Tolerance: quiz.Decimal(strings.TrimSpace(form.Tolerance)), Unit: form.Unit,
			Pairs:       each(form.Pairs, func(p pairForm) quiz.Pair { return quiz.Pair{Left: choice(p.Left), Right: choice(p.Right)} }),
			Distractors: each(form.Distractors, choice), Items: each(form.Items, choice),
			CaseSensitive: form.CaseSensitive, Points: form.Points, KeepOrder: form.KeepOrder, Explanation: text(form.Explanation),
		}
		writePrompt(&question, form.Prompt, text)
		return question
	})}
	return typed, failed
}

func each[T, U any](items []T, convert func(T) U) []U {
	converted := make([]U, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}
