package publishing

import (
	"cmp"
	"slices"

	"github.com/lectern/lectern/authoring"
	"github.com/lectern/lectern/authoring/review"
)

// group is the cards under one heading.
type group struct {
	Title string
	New   bool // a section that learners do not have yet
	Cards []*card
}

// card is one change on the review page. It holds its own pin, so that the two are only ever replaced together.
type card struct {
	review.Item
	Anchor, Title    string
	Value            string
	Ticked, Required bool
	News             string

	// A lesson's card has these.
	Slug     string
	Lesson   *authoring.OutlineLesson // nil once it is removed
	After    string                   // the title of the lesson before it in its section
	Problems int
	Body     *body

	Moves []move // the outline's

	course string
	seen   int64
}

// span is what the reviewer has not read yet.
func (c *card) span() review.Span {
	span := c.whole()
	if c.Kind != authoring.LessonRemoved {
		span.From = cmp.Or(c.seen, c.LastReviewed, span.From)
	}
	return span
}

func (c *card) whole() review.Span {
	return review.Span{Lesson: c.Slug, From: c.Live.Revision, To: c.Draft.Revision}
}

// URL is the page that shows the card's changes.
func (c *card) URL() string { return spanURL(c.course, c.span(), "") }

// MarkURL is where to say that the lesson has been reviewed.
func (c *card) MarkURL() string { return spanURL(c.course, c.whole(), "/mark") }

// arrange puts the changes in reading order: the course's own, each section's, and then the removed lessons.
func (p *reviewPage) arrange(items []review.Item, draw *drawer) {
	outline := p.Outline
	course, removed := group{Title: "Course"}, group{Title: "Removed from the course"}
	bySlug := map[string]*card{}
	for _, item := range items {
		lesson := cmp.Or(item.Draft.Slug, item.Live.Slug)
		c := &card{
			Item: item, Value: pinOf(item.Change).String(), Slug: lesson, Anchor: "lesson-" + lesson, course: outline.Slug,
			Title: cmp.Or(item.Draft.Title, item.Live.Title), Ticked: !item.Withdrawn || p.Only != "",
			Required: item.Kind == authoring.DetailsChanged && outline.Live == nil,
		}
		switch {
		case p.Only != "" && p.Only != lesson && !c.Required, outline.Awaiting() == 0:
		case item.Kind == authoring.DetailsChanged:
			c.Anchor, c.Title, c.Ticked = "details", "Title and description", c.Ticked || c.Required
			course.Cards = append(course.Cards, c)
		case item.Kind == authoring.OutlineChanged:
			c.Anchor, c.Title, c.Moves = "outline", "Order and sections", movesBetween(outline.Live.Manifest, outline.Manifest())
			course.Cards = append(course.Cards, c)
		case item.Kind == authoring.LessonRemoved:
			removed.Cards = append(removed.Cards, c)
		default:
			c.Lesson, c.Problems, bySlug[lesson] = outline.Lesson(lesson), len(draw.checks[lesson]), c
		}
	}
	p.Groups = slices.Concat([]group{course}, p.sections(bySlug), []group{removed})
	p.Groups = slices.DeleteFunc(p.Groups, func(g group) bool { return len(g.Cards) == 0 })
	for _, g := range p.Groups {
		p.Cards = append(p.Cards, g.Cards...)
	}
	if p.Only != "" {
		return
	}
	p.Checks = slices.Clone(draw.checks[""])
	for _, lesson := range outline.Lessons {
		if bySlug[lesson.Slug] != nil {
			continue
		}
		if p.Checks = append(p.Checks, draw.checks[lesson.Slug]...); lesson.OpenComments > 0 {
			p.Discussed = append(p.Discussed, lesson)
		}
	}
}

func (p *reviewPage) sections(cards map[string]*card) []group {
	isLive := map[string]bool{}
	if p.Outline.Live != nil {
		for _, section := range p.Outline.Live.Sections {
			isLive[section.ID] = true
		}
	}
	groups := make([]group, len(p.Outline.Sections))
	for i, section := range p.Outline.Sections {
		groups[i] = group{Title: section.Title, New: p.Outline.Live != nil && !isLive[section.ID]}
		previous := ""
		for _, lesson := range section.Lessons {
			if c := cards[lesson.Slug]; c != nil {
				c.After = previous
				groups[i].Cards = append(groups[i].Cards, c)
			}
			previous = lesson.Title
		}
	}
	return groups
}
