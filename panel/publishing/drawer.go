package publishing

import (
	"context"
	"regexp"
	"strconv"
	"strings"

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
		if !strings.HasPrefix(check.Message, "questions") {
			d.checks[check.Lesson] = append(d.checks[check.Lesson], check)
		}
	}
	d.options, err = h.diffOptions(c, outline.Course)
	return d, err
}

func (h *handlers) diffOptions(c *gin.Context, course authoring.Course) (diffview.Options, error) {
	return draftview.DiffOptions(c.Request.Context(), h.drafts, page.Actor(c), course, h.shell.URL)
}

var questionPath = regexp.MustCompile(`questions\[(\d+)\](?:\.\w+|\[\d+\])*`)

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
		message := inWords(advice.Message)
		if index, ok := questionIndex(advice.Path); !ok {
			rest = append(rest, message)
		} else if id := after.Questions[index].ID; changed[id] {
			byQuestion[id] = append(byQuestion[id], message)
		} else {
			rest = append(rest, "Question "+strconv.Itoa(index+1)+": "+message)
		}
	}
	return byQuestion, rest
}

func questionIndex(path string) (int, bool) {
	match := questionPath.FindStringSubmatch(path)
	if match == nil {
		return 0, false
	}
	return int(number(match[1])), true
}

// inWords turns the paths that agents are given, such as questions[0].prompt, into "question 1".
func inWords(message string) string {
	return questionPath.ReplaceAllStringFunc(message, func(path string) string {
		index, _ := questionIndex(path)
		return "question " + strconv.Itoa(index+1)
	})
}
