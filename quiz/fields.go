package quiz

import (
	"iter"
	"slices"
)

// form is how a text field is read.
type form int

const (
	plainForm  form = iota // as it is
	blockForm              // Markdown
	choiceForm             // Markdown, inline only when it is one line
	clozeForm              // Markdown with markers
)

// field is one text of a question.
type field struct {
	path string // inside the question
	form form
	text *string
}

// fields yields the prompt and every other text that has a place in the question, in reading order.
func (q *Question) fields() iter.Seq[field] {
	return func(yield func(field) bool) {
		more := true
		one := func(path string, form form, text *string) { more = more && yield(field{path, form, text}) }
		optional := func(path string, form form, text *string) {
			if *text != "" {
				one(path, form, text)
			}
		}
		each := func(path string, form form, texts []string) {
			for i := range texts {
				one(index(path, i), form, &texts[i])
			}
		}
		one("prompt", q.promptForm(), &q.Prompt)
		for i := range q.Options {
			path := index("options", i)
			one(path+".text", choiceForm, &q.Options[i].Text)
			optional(path+".feedback", blockForm, &q.Options[i].Feedback)
		}
		each("accepted", plainForm, q.Accepted)
		optional("unit", plainForm, &q.Unit)
		for i := range q.Pairs {
			path := index("pairs", i)
			one(path+".left", choiceForm, &q.Pairs[i].Left)
			one(path+".right", choiceForm, &q.Pairs[i].Right)
		}
		each("distractors", choiceForm, q.Distractors)
		each("items", choiceForm, q.Items)
		for i := range q.Blanks {
			each(index("blanks", i)+".accepted", plainForm, q.Blanks[i].Accepted)
		}
		optional("explanation", blockForm, &q.Explanation)
	}
}

func (q *Question) promptForm() form {
	if q.Type == Cloze {
		return clozeForm
	}
	return blockForm
}

// fields yields the fields of every question, with paths that start at the quiz.
func (q *Quiz) fields() iter.Seq[field] {
	return func(yield func(field) bool) {
		for i := range q.questions() {
			question := index("questions", i) + "."
			for f := range q.Questions[i].fields() {
				if f.path = question + f.path; !yield(f) {
					return
				}
			}
		}
	}
}

// Texts yields the path and value of every text field, answer keys and explanations included.
func (q *Quiz) Texts() iter.Seq2[string, string] {
	return func(yield func(path, text string) bool) {
		for f := range q.fields() {
			if !yield(f.path, *f.text) {
				return
			}
		}
	}
}

// Rewrite returns a copy in which every Markdown field is what edit returns for it. Validate the copy to store it.
func (q *Quiz) Rewrite(edit func(path, markdown string) string) *Quiz {
	copied := q.clone()
	for f := range copied.fields() {
		if f.form != plainForm {
			*f.text = edit(f.path, *f.text)
		}
	}
	return copied
}

// clone returns a copy that shares nothing that can be changed. Empty lists in questions become nil.
func (q *Quiz) clone() *Quiz {
	if q == nil {
		return nil
	}
	copied := &Quiz{q.PassPercent, make([]Question, len(q.Questions))}
	for i, c := range q.Questions {
		c.Options, c.Pairs, c.Blanks = slices.Concat(c.Options), slices.Concat(c.Pairs), slices.Concat(c.Blanks)
		c.Accepted, c.Distractors, c.Items = slices.Concat(c.Accepted), slices.Concat(c.Distractors), slices.Concat(c.Items)
		for b := range c.Blanks {
			c.Blanks[b].Accepted = slices.Concat(c.Blanks[b].Accepted)
		}
		if c.Answer != nil {
			c.Answer = new(*c.Answer)
		}
		copied.Questions[i] = c
	}
	return copied
}
