package reader

import (
	"bytes"
	"html/template"
	"slices"

	"github.com/gin-gonic/gin"

	"github.com/lectern/lectern/authoring/published"
	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/panel/internal/rendered"
	"github.com/lectern/lectern/panel/lessonview"
	"github.com/lectern/lectern/panel/page"
)

const (
	// gap marks what differs between visits. Content cannot forge it, because its < is always escaped.
	gap template.HTML = "<!--gap-->"

	// Beside a lesson of a longer course, the other sections are links to the front page.
	maxWholeOutline = 120
)

// lessonPage is a whole page but for two gaps: who is signed in, and the quiz, which is shuffled for each visit.
type lessonPage struct {
	stencil  *page.Stencil
	accounts map[viewer]template.HTML
	quiz     *lessonview.Quiz
}

// lessonView is the dot of lesson.html.
type lessonView struct {
	Course         Course
	Lesson         published.Entry
	Section        *published.Section
	Number         int
	Previous, Next published.Entry
	WholeOutline   bool
	Contents       []contentsLine
	Body, Gap      template.HTML
}

type contentsLine struct {
	ID, Text string
	Inner    bool
}

// ShowLesson answers with a lesson's page, with its quiz graded if the request posts it.
func (course Course) ShowLesson(c *gin.Context, lesson published.Lesson, sources lessonview.Sources, examiner *lessonview.Examiner) error {
	drawn, err := course.drawLesson(lesson, sources)
	if err != nil {
		return err
	}
	return drawn.send(c, examiner)
}

func (course Course) drawLesson(lesson published.Lesson, sources lessonview.Sources) (*lessonPage, error) {
	view, ok := course.place(lesson.Slug)
	if !ok {
		return nil, page.ErrNotFound
	}
	view.Body, view.Contents = sources.Body(lesson.Blocks), contents(lesson.Blocks, sources)
	html, err := pages.Document("lesson.html", page.View{
		Layout: page.Reader, Title: view.Lesson.Title + " · " + course.Release.Title, Scripts: []string{"content", "quiz", "reader"}, Data: view,
	})
	if err != nil {
		return nil, err
	}
	drawn := &lessonPage{
		stencil:  page.NewStencil(page.HTMLType, bytes.Split(bytes.Clone(html), []byte(gap))...),
		accounts: map[viewer]template.HTML{},
		quiz:     sources.Quiz(lesson.Quiz),
	}
	for _, who := range []viewer{visitor, student, staff} {
		if drawn.accounts[who], err = pages.Fragment("account", account{who, course.LessonPath(lesson.Slug)}); err != nil {
			return nil, err
		}
	}
	return drawn, nil
}

// place finds a lesson among its neighbours.
func (course Course) place(slug string) (lessonView, bool) {
	release := course.Release
	index, ok := release.Index(slug)
	if !ok {
		return lessonView{}, false
	}
	view := lessonView{
		Course: course, Lesson: release.Lessons[index], Number: index + 1, Gap: gap,
		WholeOutline: len(release.Lessons) <= maxWholeOutline,
	}
	view.Previous, view.Next = rendered.Neighbours(release, slug)
	for i := 0; index >= 0; i++ {
		view.Section = &release.Sections[i]
		index -= len(view.Section.Lessons)
	}
	return view, true
}

// contents lists the two highest levels of heading, when there are enough to be worth a list.
func contents(document blocks.Document, sources lessonview.Sources) (lines []contentsLine) {
	headings := slices.DeleteFunc(document.Headings(), func(heading blocks.HeadingRef) bool { return heading.Nested || heading.Text == "" })
	if len(headings) < 2 {
		return nil
	}
	top := slices.MinFunc(headings, func(a, b blocks.HeadingRef) int { return a.Level - b.Level }).Level
	for _, heading := range headings {
		if heading.Level <= top+1 {
			lines = append(lines, contentsLine{ID: sources.Options().HeadingID(heading.Anchor), Text: heading.Text, Inner: heading.Level > top})
		}
	}
	return lines
}

func (p *lessonPage) send(c *gin.Context, examiner *lessonview.Examiner) error {
	form, err := examiner.Form(c.Request, p.quiz)
	if err != nil {
		return err
	}
	p.stencil.Send(c, string(p.accounts[viewerOf(c)]), string(form))
	return nil
}

// Size implements rendered.Sized.
func (p *lessonPage) Size() int { return p.stencil.Size() + 3*len(p.accounts[staff]) + p.quiz.Size() }
