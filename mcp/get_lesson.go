package mcp

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/lectern/lectern/authoring"
	"github.com/lectern/lectern/internal/fault"
	"github.com/lectern/lectern/quiz"
)

type getLessonArguments struct {
	Lesson  string `json:"lesson" doc:"Address (intro-to-go/variables), title or panel URL"`
	Heading string `json:"heading,omitempty" doc:"Read only the part under this heading"`
	Only    string `json:"only,omitempty" enum:"quiz,comments,headings" doc:"Read only this, without the Markdown. headings gives the #anchors for links"`
	Cursor  string `json:"cursor,omitempty" doc:"next_cursor from the page before"`
}

type lessonPage struct {
	Lesson   string       `json:"lesson"`
	Title    string       `json:"title"`
	Status   string       `json:"status" enum:"draft,published,changed"`
	Revision int64        `json:"revision"`
	Partial  string       `json:"partial,omitempty" doc:"Present when this is not the whole of the Markdown or the quiz"`
	Markdown *string      `json:"markdown,omitempty"`
	Headings []heading    `json:"headings,omitzero"`
	Quiz     *quiz.Quiz   `json:"quiz,omitempty"`
	Comments []openThread `json:"comments,omitzero"`
	paged
}

// reading is what is left to read of one revision. A position of -1 means none of that.
type reading struct {
	revision                   int64
	from, to, question, thread int
}

const (
	partialMarkdown = "This is only part of the lesson. Change it with edits: sent back as markdown, it would replace the whole."
	partialQuiz     = `This is only part of the quiz. Change it with mode "merge".`
)

func getLesson() tool {
	return define(about{
		name: "get_lesson", title: "Read a lesson", effect: reads,
		description: "Read a lesson's draft: its Markdown, its quiz with the answers, its open comments, and its revision, " +
			"which writes take as base_revision. A long lesson comes in pages; joined, they are its Markdown.",
	}, func(c call, arguments getLessonArguments) (lessonPage, error) {
		lesson, err := c.drafts.Lesson(c.ctx, c.actor, arguments.Lesson)
		if err != nil {
			return lessonPage{}, err
		}
		revision, rest, err := c.startReading(lesson, arguments)
		if err != nil {
			return lessonPage{}, err
		}
		status, err := c.drafts.Status(c.ctx, lesson)
		if err != nil {
			return lessonPage{}, err
		}
		page := lessonPage{Lesson: lesson.Address(), Title: revision.Title, Status: string(status), Revision: revision.Number}
		room := newBudget()
		if arguments.Only == "headings" {
			page.addHeadings(revision, room)
			return page, nil
		}
		done := page.addMarkdown(revision, &rest, room) && page.addQuestions(revision.Quiz, &rest, room)
		if done && rest.thread >= 0 && (lesson.HasComments || arguments.Only == "comments") {
			threads, err := c.drafts.Threads(c.ctx, lesson)
			if err != nil {
				return lessonPage{}, err
			}
			done = page.addThreads(threads, &rest, room)
		}
		if !done {
			page.NextCursor = writeCursor(cursorTag(lesson), rest.revision, rest.from, rest.to, rest.question, rest.thread)
		}
		return page, nil
	})
}

// cursorTag ties a cursor to its lesson.
func cursorTag(lesson authoring.Lesson) string { return lesson.ID[len(lesson.ID)-4:] }

func (c call) startReading(lesson authoring.Lesson, arguments getLessonArguments) (*authoring.Revision, reading, error) {
	if arguments.Cursor != "" {
		return c.resumeReading(lesson, arguments.Cursor)
	}
	head, err := c.drafts.Read(c.ctx, lesson, lesson.Revision)
	if err != nil {
		return nil, reading{}, err
	}
	rest := reading{revision: head.Number, from: -1, question: -1, thread: -1}
	switch {
	case arguments.Only != "" && arguments.Heading != "":
		problems := fault.Problems{{Path: "only", Message: "Give either heading or only, not both."}}
		return nil, reading{}, problems.Err()
	case arguments.Only == "quiz":
		rest.question = 0
	case arguments.Only == "comments":
		rest.thread = 0
	case arguments.Heading != "":
		part, err := authoring.FindPart(head.Blocks, arguments.Heading)
		if err != nil {
			return nil, reading{}, err
		}
		rest.from, rest.to = head.Offset(part.Start), head.Offset(part.End)
	default:
		rest = reading{revision: head.Number, to: len(head.Markdown())}
	}
	return head, rest, nil
}

func (c call) resumeReading(lesson authoring.Lesson, cursor string) (*authoring.Revision, reading, error) {
	var tag string
	var rest reading
	err := readCursor(cursor, &tag, &rest.revision, &rest.from, &rest.to, &rest.question, &rest.thread)
	if err != nil || tag != cursorTag(lesson) {
		return nil, reading{}, errBadCursor
	}
	revision, err := c.drafts.Read(c.ctx, lesson, rest.revision)
	if err != nil {
		return nil, reading{}, err
	}
	if markdown := revision.Markdown(); rest.from >= 0 && (rest.from > rest.to || rest.to > len(markdown) || !utf8.ValidString(markdown[rest.from:rest.to])) {
		return nil, reading{}, errBadCursor
	}
	return revision, rest, nil
}

func (p *lessonPage) addMarkdown(revision *authoring.Revision, rest *reading, room *budget) (done bool) {
	if rest.from < 0 {
		return true
	}
	p.Markdown = new(room.takeText(revision.Markdown()[rest.from:rest.to]))
	if len(*p.Markdown) < len(revision.Markdown()) {
		p.Partial = partialMarkdown
	}
	if rest.from += len(*p.Markdown); rest.from < rest.to {
		return false
	}
	rest.from = -1
	return true
}

// addQuestions keeps a quiz whole on one page, unless it is longer than a page.
func (p *lessonPage) addQuestions(whole *quiz.Quiz, rest *reading, room *budget) (done bool) {
	if whole == nil || rest.question < 0 {
		return true
	}
	if rest.question == 0 && sizeOf(whole) <= room.left {
		p.Quiz, rest.question = whole, -1
		return room.take(whole)
	}
	if room.taken {
		return false
	}
	p.Quiz, p.Partial = &quiz.Quiz{PassPercent: whole.PassPercent, Questions: []quiz.Question{}}, partialQuiz
	for ; rest.question < len(whole.Questions); rest.question++ {
		if !room.take(whole.Questions[rest.question]) {
			return false
		}
		p.Quiz.Questions = append(p.Quiz.Questions, whole.Questions[rest.question])
	}
	rest.question = -1
	return true
}

func (p lessonPage) text() string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s: %s (%s, revision %d)\n", p.Lesson, p.Title, p.Status, p.Revision)
	if p.Partial != "" {
		text.WriteString(p.Partial + "\n")
	}
	if p.Markdown != nil {
		text.WriteString("\n")
		text.WriteString(*p.Markdown)
	}
	if p.Quiz != nil {
		text.WriteString("\n--- Quiz ---\n" + quiz.Markdown(p.Quiz))
	} else if p.Markdown == nil && p.Comments == nil && p.Headings == nil {
		text.WriteString("There is no quiz.\n")
	}
	writeHeadings(&text, p.Headings)
	writeThreads(&text, p.Comments)
	text.WriteString(p.footer())
	return text.String()
}
