package publishing

import (
	"errors"
	"fmt"
	"html/template"
	"net/url"
	"strings"

	"github.com/lectern/lectern/authoring"
	"github.com/lectern/lectern/authoring/review"
	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/panel/diffview"
	"github.com/lectern/lectern/panel/page"
)

// body is a span of a lesson with all that a reviewer needs beside it. It is the dot of the template "body".
type body struct {
	review.Comparison
	Course    string
	Live      int64 // the revision that learners have
	Stale     bool  // the lesson has moved on from To
	Diff      template.HTML
	Checks    []authoring.Check
	Advice    []string // that belongs under no changed question
	Threads   []authoring.Thread
	Resolved  []authoring.Thread
	Composing bool // a comment on the whole lesson

	composeAt string
	threads   []authoring.Thread
	advice    map[string][]string // by question id
	placed    map[string]bool     // the threads that stand under a row
	failed    error
}

func spanURL(course string, span review.Span, action string) string {
	return fmt.Sprintf("%s/%s%s?from=%d&to=%d", authoring.ReviewPath(course), url.PathEscape(span.Lesson), action, span.From, span.To)
}

// URL is the page that shows this span.
func (b *body) URL() string { return spanURL(b.Course, b.Span, "") }

// Partial reports whether the span starts from something other than what learners have.
func (b *body) Partial() bool { return b.From != b.Live }

// WholeURL is the page that shows every difference from what learners have.
func (b *body) WholeURL() string { return spanURL(b.Course, b.whole(), "") }

// UndoURL is where to undo all of those differences.
func (b *body) UndoURL() string { return spanURL(b.Course, b.whole(), "/undo") }

// CommentsURL is where the lesson's comments are posted.
func (b *body) CommentsURL() string { return authoring.LessonPath(b.Course, b.Lesson) + "/comments" }

func (b *body) whole() review.Span { return review.Span{Lesson: b.Lesson, From: b.Live, To: b.To} }

// body draws a span, with the form for a new comment at composeAt: "lesson", a part such as "block:ID", or nowhere.
func (d *drawer) body(span review.Span, composeAt string) (_ *body, err error) {
	live, _ := d.outline.Live.Entry(span.Lesson)
	b := &body{
		Course: d.outline.Slug, Live: live.Revision, Stale: span.To != 0, Checks: d.checks[span.Lesson],
		composeAt: composeAt, Composing: composeAt == "lesson", placed: map[string]bool{},
	}
	if b.Comparison, err = d.review.Compare(d.ctx, d.outline, span); err != nil {
		return nil, err
	}
	options := d.options
	if lesson := d.outline.Lesson(span.Lesson); lesson != nil {
		b.Stale, options.Extras = lesson.Revision != span.To, b.extras
		if b.threads, err = d.drafts.Threads(d.ctx, lesson.Lesson); err != nil {
			return nil, err
		}
	}
	b.advice, b.Advice = advise(b.Before.Quiz, b.After.Quiz)
	b.Diff = diffview.HTML(b.Before, b.After, options)
	for _, thread := range b.threads {
		if thread.Resolved {
			b.Resolved = append(b.Resolved, thread)
		} else if !b.placed[thread.ID] {
			b.Threads = append(b.Threads, thread)
		}
	}
	return b, b.failed
}

func (b *body) extras(part diffview.Part) diffview.Extras {
	name := string(part.Kind) + ":" + part.ID
	extras := diffview.Extras{Controls: b.controls(part, name)}
	below := map[string]any{"Body": b, "Part": part}
	var threads []authoring.Thread
	for _, thread := range b.threads {
		about := part.Kind == diffview.Block && thread.BlockID == part.ID || part.Kind == diffview.Question && thread.QuestionID == part.ID
		if about && !thread.Resolved {
			threads, b.placed[thread.ID] = append(threads, thread), true
			below["Threads"] = threads
		}
	}
	if advice := b.advice[part.ID]; part.Kind == diffview.Question && len(advice) > 0 {
		below["Advice"] = advice
	}
	if b.composeAt == name {
		content := b.After
		if part.Op == blocks.Removed {
			content = b.Before
		}
		below["Composing"] = true
		below["Quote"], _ = authoring.QuoteOf(content, part.ID, part.ID)
	}
	if len(below) > 2 {
		var err error
		extras.Below, err = pages.Fragment("below", below)
		b.failed = errors.Join(b.failed, err)
	}
	return extras
}

// controls is drawn for every block of a lesson, which html/template would make several times slower.
func (b *body) controls(part diffview.Part, name string) template.HTML {
	var markup strings.Builder
	if part.ID != "" {
		fmt.Fprintf(&markup, `<a class="button quiet small icon-only" href="%s#new-comment" target="_blank" data-load data-key="c" title="Comment" aria-label="Comment on this">%s</a>`,
			template.HTMLEscapeString(b.URL()+"&comment="+url.QueryEscape(name)), commentIcon)
	}
	if part.Op != blocks.Same && b.From != 0 && !b.Stale {
		fmt.Fprintf(&markup, `<button class="button quiet small icon-only" form="act" formaction="%s" data-then="card" data-key="u" title="Undo this change" aria-label="Undo this change">%s</button>`,
			template.HTMLEscapeString(spanURL(b.Course, b.Span, "/undo")+"&part="+url.QueryEscape(name)), undoIcon)
	}
	return template.HTML(markup.String())
}

var commentIcon, undoIcon = page.MustIcon("comment"), page.MustIcon("undo")
