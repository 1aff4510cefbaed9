package courses

import (
	"fmt"
	"html/template"
	"net/url"
	"strconv"

	"github.com/gin-gonic/gin"

	"github.com/lectern/lectern/authoring"
	"github.com/lectern/lectern/panel/diffview"
	"github.com/lectern/lectern/panel/draftview"
	"github.com/lectern/lectern/panel/page"
)

const sittingsPerPage = 25

// historyPage is a page of the timeline beside the difference between two revisions. Revision 0 is nothing at all.
type historyPage struct {
	Lesson   authoring.Lesson
	Timeline authoring.HistoryPage
	Sittings []authoring.Sitting
	From, To int64
	Diff     template.HTML
	Same     bool               // From and To read the same
	Current  bool               // To reads the same as the draft
	Chosen   *authoring.Sitting // the line that the diff is of, if it is of one
}

// Link keeps the page of the timeline, and compares two revisions.
func (p historyPage) Link(from, to int64) string {
	query := p.timelineQuery(p.Timeline.UpTo, p.Timeline.EverySave)
	query.Set("from", strconv.FormatInt(from, 10))
	query.Set("to", strconv.FormatInt(to, 10))
	return "?" + query.Encode()
}

// LinkTo shows what a line of the timeline changed.
func (p historyPage) LinkTo(sitting authoring.Sitting) string {
	return p.Link(sitting.First-1, sitting.Last)
}

// TimelineLink goes back from a revision.
func (p historyPage) TimelineLink(upTo int64, everySave bool) string {
	return "?" + p.timelineQuery(upTo, everySave).Encode()
}

func (p historyPage) timelineQuery(upTo int64, everySave bool) url.Values {
	query := url.Values{}
	if upTo < p.Lesson.Revision {
		query.Set("until", strconv.FormatInt(upTo, 10))
	}
	if everySave {
		query.Set("every", "save")
	}
	return query
}

// Older is the newest revision that is not on this page of the timeline, or 0.
func (p historyPage) Older() int64 { return p.Sittings[len(p.Sittings)-1].First - 1 }

func (h handlers) history(c *gin.Context) error {
	lesson, err := h.lesson(c)
	if err != nil {
		return err
	}
	data := historyPage{Lesson: lesson, Timeline: authoring.HistoryPage{
		UpTo: min(max(1, numberOr(c.Query("until"), lesson.Revision)), lesson.Revision), Limit: sittingsPerPage, EverySave: c.Query("every") != "",
	}}
	if data.Sittings, err = h.drafts.History(c.Request.Context(), lesson, data.Timeline); err != nil {
		return err
	} else if len(data.Sittings) == 0 {
		return page.ErrNotFound
	}
	data.From, data.To = numberOr(c.Query("from"), data.Sittings[0].First-1), numberOr(c.Query("to"), data.Sittings[0].Last)
	for i, sitting := range data.Sittings {
		if sitting.First-1 == data.From && sitting.Last == data.To {
			data.Chosen = &data.Sittings[i]
		}
	}
	course, err := h.drafts.Course(c.Request.Context(), page.Actor(c), lesson.CourseSlug)
	if err != nil {
		return err
	}
	if err := h.compare(c, course, &data); err != nil {
		return err
	}
	crumbs := append(draftview.Crumbs(course), page.Crumb{Title: lesson.Title, URL: authoring.LessonPath(course.Slug, lesson.Slug)})
	return pages.Show(c, "history.html", page.View{Title: "History", Crumbs: crumbs, Scripts: []string{"content"}, Data: data})
}

func (h handlers) compare(c *gin.Context, course authoring.Course, data *historyPage) error {
	ctx, actor := c.Request.Context(), page.Actor(c)
	before := &authoring.Revision{}
	after, err := h.drafts.Read(ctx, data.Lesson, data.To)
	if err == nil && data.From != 0 {
		before, err = h.drafts.Read(ctx, data.Lesson, data.From)
	}
	if err != nil {
		return err
	}
	head, err := h.drafts.Read(ctx, data.Lesson, data.Lesson.Revision)
	if err != nil {
		return err
	}
	options, err := draftview.DiffOptions(ctx, h.drafts, actor, course, h.shell.URL)
	if err != nil {
		return err
	}
	data.Diff = diffview.HTML(before.Content, after.Content, options)
	data.Same, data.Current = before.Equal(after.Content), after.Equal(head.Content)
	return nil
}

func (h handlers) restoreRevision(c *gin.Context) error {
	lesson, err := h.lesson(c)
	if err != nil {
		return err
	}
	history, number := draftview.HistoryPath(lesson.CourseSlug, lesson.Slug), numberOr(c.PostForm("revision"), 0)
	_, err = h.drafts.RestoreRevision(c.Request.Context(), page.Actor(c), lesson, number, numberOr(c.PostForm("seen"), 0))
	return page.Conclude(c, err, history, history, fmt.Sprintf("Revision %d is the draft again. What it replaced is still in the history.", number))
}

func numberOr(typed string, otherwise int64) int64 {
	if number, err := strconv.ParseInt(typed, 10, 64); err == nil {
		return number
	}
	return otherwise
}
