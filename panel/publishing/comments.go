package publishing

import (
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/gin-gonic/gin"

	"github.com/lectern/lectern/authoring"
	"github.com/lectern/lectern/authoring/review"
	"github.com/lectern/lectern/panel/page"
)

// remark is what a form or a JSON call says.
type remark struct{ Block, Question, Quote, Text string }

type threadJSON struct {
	ID       string        `json:"id"`
	Block    string        `json:"block"`
	Question string        `json:"question"`
	Quote    string        `json:"quote"`
	Resolved bool          `json:"resolved"`
	Comments []commentJSON `json:"comments"`
}

type commentJSON struct {
	Author string    `json:"author"`
	Text   string    `json:"text"`
	At     time.Time `json:"at"`
}

// discussing runs act, unless it is nil, and answers with the lesson's threads: as JSON, or by leading to their page.
func (h *handlers) discussing(act func(*gin.Context, authoring.Lesson) error) page.Handler {
	return func(c *gin.Context) error {
		lesson, err := h.drafts.Lesson(c.Request.Context(), page.Actor(c), c.Param("course")+"/"+c.Param("lesson"))
		if err == nil && act != nil {
			err = act(c, lesson)
		}
		switch {
		case err != nil:
			return err
		case page.WantsJSON(c):
			return h.sendThreads(c, lesson)
		case c.PostForm("to") != "":
			span := review.Span{Lesson: lesson.Slug, From: number(c.PostForm("from")), To: number(c.PostForm("to"))}
			return page.Redirect(c, spanURL(lesson.CourseSlug, span, ""), "")
		}
		return page.Redirect(c, authoring.ReviewPath(lesson.CourseSlug)+"/"+url.PathEscape(lesson.Slug), "")
	}
}

func (h *handlers) sendThreads(c *gin.Context, lesson authoring.Lesson) error {
	threads, err := h.drafts.Threads(c.Request.Context(), lesson)
	if err != nil {
		return err
	}
	list := make([]threadJSON, len(threads))
	for i, thread := range threads {
		list[i] = threadJSON{ID: thread.ID, Block: thread.BlockID, Question: thread.QuestionID, Quote: thread.Quote, Resolved: thread.Resolved}
		for _, comment := range thread.Comments {
			list[i].Comments = append(list[i].Comments, commentJSON{comment.String(), comment.Text, comment.At.Time()})
		}
	}
	c.JSON(http.StatusOK, gin.H{"threads": list})
	return nil
}

func readRemark(c *gin.Context) (said remark, err error) {
	if c.ContentType() != gin.MIMEJSON {
		return remark{c.PostForm("block"), c.PostForm("question"), c.PostForm("quote"), c.PostForm("text")}, nil
	}
	err = page.ReadJSON(c, &said)
	return said, err
}

func (h *handlers) startThread(c *gin.Context, lesson authoring.Lesson) error {
	said, err := readRemark(c)
	if err != nil {
		return err
	}
	return h.drafts.StartThread(c.Request.Context(), page.Actor(c), lesson, authoring.NewThread{
		BlockID: said.Block, QuestionID: said.Question, Quote: said.Quote, Text: said.Text,
	})
}

func (h *handlers) reply(c *gin.Context, lesson authoring.Lesson) error {
	said, err := readRemark(c)
	if err != nil {
		return err
	}
	return h.drafts.ReplyTo(c.Request.Context(), page.Actor(c), lesson, c.Param("thread"), said.Text)
}

// resolving also keeps a reply that was typed into the form before its Resolve button was pressed.
func (h *handlers) resolving(resolved bool) func(*gin.Context, authoring.Lesson) error {
	return func(c *gin.Context, lesson authoring.Lesson) error {
		if strings.TrimSpace(c.PostForm("text")) != "" {
			if err := h.reply(c, lesson); err != nil {
				return err
			}
		}
		return h.drafts.Resolve(c.Request.Context(), page.Actor(c), lesson, c.Param("thread"), resolved)
	}
}
