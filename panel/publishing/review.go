package publishing

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gin-gonic/gin"

	"github.com/lectern/lectern/authoring"
	"github.com/lectern/lectern/authoring/review"
	"github.com/lectern/lectern/panel/draftview"
	"github.com/lectern/lectern/panel/page"
)

// The page draws the first lessons that wait, within these bounds. The rest are fetched when they are opened.
const (
	openCards    = 12
	openWords    = 30_000
	newWordsCost = 10 // a new lesson is read whole, while most of a changed one is folded
)

// reviewPage is the dot of review.html.
type reviewPage struct {
	Outline *authoring.Outline
	Only    string // the slug of the one lesson that the page is about, if it is
	Title   string
	Path    string
	Form    page.Form
	Groups  []group
	Cards   []*card

	News      []*card
	Gone      int // changes that were ticked, and no longer wait
	Checks    []authoring.Check
	Discussed []*authoring.OutlineLesson // those with open comments and no card

	Summary, Shown            string
	Ticked, Lessons, Reviewed int
	Elsewhere                 int // changes that a page about one lesson leaves out
}

func (h *handlers) showReview(c *gin.Context, outline *authoring.Outline) error {
	return h.drawReview(c, outline, nil, page.Form{})
}

func (h *handlers) publish(c *gin.Context, outline *authoring.Outline) error {
	form := readForm(c.Request.PostForm)
	if c.Request.PostForm.Has("refresh") {
		return h.drawReview(c, outline, form, page.Form{Values: c.Request.PostForm})
	}
	released, err := h.review.Publish(c.Request.Context(), page.Actor(c), review.Publication{
		Live: liveSeen(c, outline), Ticked: form.pins(), Note: c.PostForm("note"),
	})
	if refusal, refused := page.Refused(c, err); refused {
		return h.inCourse(func(c *gin.Context, now *authoring.Outline) error { return h.drawReview(c, now, form, refusal) })(c)
	} else if err != nil {
		return err
	}
	to := releasesPath(outline)
	if lesson := outline.Lesson(c.Param("lesson")); lesson != nil {
		to = authoring.LessonPath(outline.Slug, lesson.Slug)
	}
	return page.Redirect(c, to, fmt.Sprintf("Published. Learners now see release %d.", released))
}

func liveSeen(c *gin.Context, outline *authoring.Outline) review.Live {
	return review.Live{Course: outline.Slug, ReleaseID: c.PostForm("release")}
}

// drawReview shows the changes. With a form that came back, it keeps the ticks and points out what is new.
func (h *handlers) drawReview(c *gin.Context, outline *authoring.Outline, back *sent, form page.Form) error {
	p := &reviewPage{Outline: outline, Only: c.Param("lesson"), Path: authoring.ReviewPath(outline.Slug), Form: form}
	view := draftview.View(outline.Course, draftview.Review, p)
	if p.Only != "" {
		live, isLive := outline.Live.Entry(p.Only)
		if lesson := outline.Lesson(p.Only); lesson != nil {
			p.Title = lesson.Title
			view.Crumbs = append(view.Crumbs, page.Crumb{Title: p.Title, URL: authoring.LessonPath(outline.Slug, p.Only)})
		} else if p.Title = live.Title; !isLive {
			return page.ErrNotFound
		}
		view.Title, p.Path = "Publish this lesson", authoring.LessonPath(outline.Slug, p.Only)+"/publish"
	}
	items, err := h.review.Items(c.Request.Context(), page.Actor(c), outline)
	if err != nil {
		return err
	}
	draw, err := h.newDrawer(c, outline)
	if err != nil {
		return err
	}
	p.arrange(items, draw)
	p.restore(back, form.Error != "")
	p.total()
	if err := p.open(draw); err != nil {
		return err
	}
	view.Scripts, view.Status = scripts, form.Status
	return pages.Show(c, "review.html", view)
}

func (p *reviewPage) restore(back *sent, refused bool) {
	if back == nil {
		return
	}
	p.Gone = len(back.ticked)
	for _, card := range p.Cards {
		_, ticked := back.ticked[card.Key]
		if card.Ticked = ticked || card.Required; ticked {
			p.Gone--
		}
		// The form is drawn again after undoing a new lesson, whose neighbours then have new places as a matter of course.
		if news, seen := back.news(card.Change); news != "" && (refused || news != movedNews) {
			card.News, card.seen = news, seen
			p.News = append(p.News, card)
		}
	}
}

func (p *reviewPage) total() {
	var shown []string
	var changes []authoring.Change
	for _, card := range p.Cards {
		shown = append(shown, card.Value)
		if !card.Required {
			changes = append(changes, card.Change)
		}
		if card.Ticked {
			p.Ticked++
		}
		if card.Slug != "" {
			p.Lessons++
		}
		if card.Reviewed {
			p.Reviewed++
		}
	}
	p.Shown, p.Summary, p.Elsewhere = strings.Join(shown, " "), review.Summarise(changes), len(p.Outline.Changes)-len(p.Cards)
}

// open draws the first lessons that the reviewer has yet to read, starting with those that have news.
func (p *reviewPage) open(draw *drawer) (err error) {
	cards, words := 0, 0
	for _, card := range slices.Concat(p.News, p.Cards) {
		settled := card.Reviewed || card.Withdrawn || card.Kind == authoring.LessonRemoved
		if card.Slug == "" || card.Body != nil || settled && card.News == "" && p.Only == "" {
			continue
		}
		span := card.span()
		if words += card.Draft.Words; span.From == 0 {
			words += (newWordsCost - 1) * card.Draft.Words
		}
		if cards++; cards > 1 && (cards > openCards || words > openWords) {
			break
		}
		if card.Body, err = draw.body(span, ""); err != nil {
			return err
		}
	}
	return nil
}
