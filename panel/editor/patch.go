package editor

import (
	"slices"

	"github.com/lectern/lectern/authoring"
	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/quiz"
)

// patch is other writers' changes to what an editor sent. It leaves out what storing alone altered,
// such as a space at the end of a paragraph, which the person may be about to type after.
type patch struct {
	Title       *string                  `json:"title,omitempty"`
	Blocks      *listPatch[blocks.Block] `json:"blocks,omitempty"`
	Markdown    *string                  `json:"markdown,omitempty"`
	Questions   *listPatch[questionForm] `json:"questions,omitempty"`
	PassPercent *int                     `json:"pass_percent,omitempty"`
}

// listPatch changes a list whose items have ids. Order names every stored item; the editor may hold others too.
type listPatch[T any] struct {
	Order   []string `json:"order"`
	Changed []T      `json:"changed"`
	Removed []string `json:"removed"`
}

func (r call) patch(typed, merged authoring.Content, withMarkdown bool) (*patch, error) {
	p := patch{Blocks: diffList(typed.Blocks, merged.Blocks, func(b *blocks.Block) string { return b.ID }, (*blocks.Block).Equal)}
	if p.Blocks != nil && withMarkdown {
		p.Markdown = new(blocks.ToMarkdown(merged.Blocks))
	}
	if typed.Title != merged.Title {
		p.Title = &merged.Title
	}
	was, now := orEmpty(typed.Quiz), orEmpty(merged.Quiz)
	if merged.Quiz != nil && was.PassPercent != now.PassPercent {
		p.PassPercent = &now.PassPercent
	}
	if diff := diffList(was.Questions, now.Questions, func(q *quiz.Question) string { return q.ID }, (*quiz.Question).Equal); diff != nil {
		changed, err := r.quizForm(&quiz.Quiz{Questions: diff.Changed})
		if err != nil {
			return nil, err
		}
		p.Questions = &listPatch[questionForm]{diff.Order, changed.Questions, diff.Removed}
	}
	if p == (patch{}) {
		return nil, nil
	}
	return &p, nil
}

func orEmpty(q *quiz.Quiz) *quiz.Quiz {
	if q == nil {
		return &quiz.Quiz{PassPercent: quiz.DefaultPassPercent}
	}
	return q
}

// diffList is nil when the lists are the same.
func diffList[T any](before, after []T, idOf func(*T) string, equal func(a, b *T) bool) *listPatch[T] {
	diff := listPatch[T]{Order: []string{}, Changed: []T{}, Removed: []string{}}
	left, order := make(map[string]*T, len(before)), make([]string, len(before))
	for i := range before {
		order[i] = idOf(&before[i])
		left[order[i]] = &before[i]
	}
	for i := range after {
		id := idOf(&after[i])
		if diff.Order = append(diff.Order, id); !equal(left[id], &after[i]) {
			diff.Changed = append(diff.Changed, after[i])
		}
		delete(left, id)
	}
	if len(diff.Changed) == 0 && slices.Equal(order, diff.Order) {
		return nil
	}
	for _, id := range order {
		if left[id] != nil {
			diff.Removed = append(diff.Removed, id)
		}
	}
	return &diff
}
