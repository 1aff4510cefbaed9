package publishing

import (
	"cmp"
	"html/template"
	"net/url"
	"time"

	"github.com/gin-gonic/gin"

	"github.com/lectern/lectern/authoring"
	"github.com/lectern/lectern/internal/database"
	"github.com/lectern/lectern/internal/fault"
	"github.com/lectern/lectern/panel/diffview"
	"github.com/lectern/lectern/panel/page"
)

const (
	// timeLayout is that of a datetime-local field. The time is in UTC.
	timeLayout    = "2006-01-02T15:04:05"
	stintsOffered = 4
	diffsDrawn    = 25
)

// agentPage is the dot of agent.html.
type agentPage struct {
	Agent   authoring.Agent
	Path    string
	Since   string
	Choices []startChoice
	Plan    authoring.Reversal
	Courses []reversedCourse
	Form    page.Form
}

type startChoice struct {
	authoring.Stint
	Since string
}

type reversedCourse struct {
	*authoring.CourseReversal
	Moves []move
	Diffs map[string]template.HTML // by lesson id
}

func (h *handlers) showAgent(c *gin.Context) error {
	return h.drawAgent(c, c.Query("since"), page.Form{})
}

func (h *handlers) undoAgent(c *gin.Context) error {
	agent, err := h.drafts.Agent(c.Request.Context(), page.Actor(c), c.Param("id"))
	if err != nil {
		return err
	}
	since, err := parseTime(c.PostForm("since"))
	if err != nil {
		return err
	}
	err = h.drafts.Reverse(c.Request.Context(), page.Actor(c), agent, since, c.PostForm("pin"))
	return page.Answer(c, err, func(refusal page.Form) error { return h.drawAgent(c, c.PostForm("since"), refusal) },
		c.Request.URL.Path+"?since="+url.QueryEscape(c.PostForm("since")), "The agent's changes were undone in the drafts.")
}

func (h *handlers) drawAgent(c *gin.Context, typedSince string, form page.Form) (err error) {
	p := agentPage{Path: c.Request.URL.Path, Form: form}
	if p.Agent, err = h.drafts.Agent(c.Request.Context(), page.Actor(c), c.Param("id")); err != nil {
		return err
	}
	stints, err := h.drafts.Stints(c.Request.Context(), p.Agent, stintsOffered)
	if err != nil {
		return err
	}
	// A write's audit entry is a moment later than its revision, so each choice starts a little early.
	for _, stint := range append(stints, authoring.Stint{Start: p.Agent.CreatedAt}) {
		p.Choices = append(p.Choices, startChoice{stint, stint.Start.Time().Add(-time.Minute).Format(timeLayout)})
	}
	since, err := parseTime(cmp.Or(typedSince, p.Choices[0].Since))
	if err != nil {
		return err
	}
	p.Since = since.Time().Format(timeLayout)
	if p.Plan, err = h.drafts.PlanReversal(c.Request.Context(), page.Actor(c), p.Agent, since); err != nil {
		return err
	}
	// A link to one lesson's difference names the plan that it came from.
	if c.Query("pin") != "" && c.Query("pin") != p.Plan.Pin {
		p.Form.Error = "The drafts changed after you opened the preview. This is what would happen now."
	}
	if p.Courses, err = h.reversedCourses(c, p.Plan); err != nil {
		return err
	}
	return pages.Show(c, "agent.html", page.View{
		Title: "Undo an agent's changes", Crumbs: []page.Crumb{{Title: "API clients", URL: page.ClientsPath}},
		Width: page.Narrow, Scripts: scripts, Status: form.Status, Data: p,
	})
}

// reversedCourses draws the first differences, and any that the address asks for.
func (h *handlers) reversedCourses(c *gin.Context, plan authoring.Reversal) ([]reversedCourse, error) {
	courses, drawn := make([]reversedCourse, len(plan.Courses)), 0
	for i, course := range plan.Courses {
		options, err := h.diffOptions(c, course.Outline.Course)
		if err != nil {
			return nil, err
		}
		courses[i] = reversedCourse{course, movesBetween(course.Outline.Manifest(), course.Order), map[string]template.HTML{}}
		for _, rewrite := range course.Rewrites {
			if drawn++; drawn <= diffsDrawn || rewrite.Lesson.ID == c.Query("lesson") {
				courses[i].Diffs[rewrite.Lesson.ID] = diffview.HTML(rewrite.Head.Content, rewrite.After, options)
			}
		}
	}
	return courses, nil
}

func parseTime(typed string) (database.Time, error) {
	for _, layout := range []string{timeLayout, "2006-01-02T15:04"} {
		if moment, err := time.Parse(layout, typed); err == nil {
			return database.At(moment), nil
		}
	}
	return 0, fault.New(fault.Invalid, "%.40q is not a date and time. Go back and choose one.", typed)
}
