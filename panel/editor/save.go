package editor

import (
	"html/template"
	"slices"

	"github.com/gin-gonic/gin"

	"github.com/lectern/lectern/authoring"
	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/internal/fault"
	"github.com/lectern/lectern/panel/page"
)

// parts is authoring.Parts as the script holds them.
type parts struct {
	Title  *string          `json:"title"`
	Blocks *blocks.Document `json:"blocks"`
	Quiz   *quizForm        `json:"quiz"`
}

func (p parts) typed() (typed authoring.Parts, err error) {
	typed = authoring.Parts{Title: p.Title, Blocks: p.Blocks}
	if p.Quiz != nil {
		typed.Quiz, err = p.Quiz.quiz()
	}
	return typed, err
}

type saveRequest struct {
	Person   string                      `json:"person"`
	Base     int64                       `json:"base"`
	Accepted parts                       `json:"accepted"`
	Changed  parts                       `json:"changed"`
	Pictures []authoring.WantedPicture   `json:"pictures"`
	Choices  map[string]authoring.Choice `json:"choices"`
	Markdown bool                        `json:"markdown"` // the source view is open, so a patch needs it
}

type saveReply struct {
	Revision  int64                     `json:"revision"`
	Badge     template.HTML             `json:"badge"`
	Authors   []string                  `json:"authors,omitempty"`
	Conflicts []conflict                `json:"conflicts,omitempty"`
	Patch     *patch                    `json:"patch,omitempty"`
	Pictures  []authoring.WantedPicture `json:"pictures,omitempty"`
	Issues    []issue                   `json:"issues,omitempty"`
	Notes     []blocks.Note             `json:"notes,omitempty"`
}

// head is what an open editor asks every few seconds.
func (r call) head() error {
	badge, err := r.badge()
	return r.reply(gin.H{"revision": r.lesson.Revision, "badge": badge}, err)
}

func (r call) badge() (template.HTML, error) {
	status, err := r.drafts.Status(r.ctx, r.lesson)
	if err != nil {
		return "", err
	}
	return pages.Fragment("badge.html", status)
}

func (r call) save() (err error) {
	var request saveRequest
	if err := page.ReadJSON(r.c, &request); err != nil {
		return err
	}
	actor := page.Actor(r.c)
	if request.Person != actor.Person.ID {
		return fault.New(fault.Unauthorized, "Someone else is signed in now. Sign in again to save what you typed.")
	}
	typing := authoring.Typing{Base: request.Base, Pictures: request.Pictures, Choices: request.Choices}
	if typing.Accepted, err = request.Accepted.typed(); err != nil {
		return err
	}
	if typing.Changed, err = request.Changed.typed(); err != nil {
		return err
	}
	saved, err := r.drafts.Autosave(r.ctx, actor, r.lesson, typing)
	if err != nil {
		return err
	}
	answer := saveReply{
		Revision: saved.Revision.Number, Pictures: saved.Revision.Pictures, Notes: saved.Notes,
		Issues: slices.Concat(problemsOf(saved.Problems, typing.Changed.Quiz), adviceOn(saved.Revision.Quiz)),
	}
	for _, author := range saved.Authors {
		answer.Authors = append(answer.Authors, author.String())
	}
	if len(saved.Disputes) > 0 {
		answer.Conflicts, err = r.conflicts(saved.Disputes)
	} else {
		answer.Patch, err = r.patch(saved.Typed, saved.Merged, request.Markdown)
	}
	if err != nil {
		return err
	}
	if r.lesson, err = r.drafts.Lesson(r.ctx, actor, r.lesson.Address()); err != nil {
		return err
	}
	answer.Badge, err = r.badge()
	return r.reply(answer, err)
}
