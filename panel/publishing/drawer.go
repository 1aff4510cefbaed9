package publishing

import (
	"context"
	"strconv"

	"github.com/gin-gonic/gin"

	"github.com/lectern/lectern/authoring"
	"github.com/lectern/lectern/panel/diffview"
	"github.com/lectern/lectern/panel/draftview"
	"github.com/lectern/lectern/panel/page"
	"github.com/lectern/lectern/quiz"
)

// drawer holds what the diffs of one request share.
type drawer struct {
	*handlers
	ctx     context.Context
	outline *authoring.Outline
	options diffview.Options
	checks  map[string][]authoring.Check // by lesson slug, without the quiz's advice, which is shown in full instead
}

func (h *handlers) newDrawer(c *gin.Context, outline *authoring.Outline) (*drawer, error) {
	d := &drawer{handlers: h, ctx: c.Request.Context(), outline: outline, checks: map[string][]authoring.Check{}}
	checks, err := h.drafts.Checks(d.ctx, page.Actor(c), outline)
	if err != nil {
		return nil, err
	}
	for _, check := range checks {
		if !draftview.IsQuizAdvice(check) {
			d.checks[check.Lesson] = append(d.checks[check.Lesson], check)
		}
	}
	d.options, err = h.diffOptions(c, outline.Course)
	return d, err
}

func (h *handlers) diffOptions(c *gin.Context, course authoring.Course) (diffview.Options, error) {
	return draftview.DiffOptions(c.Request.Context(), h.drafts, page.Actor(c), course, h.shell.URL)
}

// advise sorts a quiz's advice into that on each new or changed question, by id, and the rest.
func advise(before, after *quiz.Quiz) (byQuestion map[string][]string, rest []string) {
	changed := map[string]bool{}
	for _, change := range quiz.Diff(before, after) {
		if change.After != nil && !change.Unchanged {
			changed[change.After.ID] = true
		}
	}
	byQuestion = map[string][]string{}
	for _, advice := range quiz.Advise(after) {
		message := draftview.PlainWords(advice.Message)
		if index, _, ok := authoring.QuestionPath(advice.Path); !ok {
			rest = append(rest, message)
		} else if id := after.Questions[index].ID; changed[id] {
			byQuestion[id] = append(byQuestion[id], message)
		} else {
			rest = append(rest, "Question "+strconv.Itoa(index+1)+": "+message)
		}
	}
	return byQuestion, rest
}
