package mcp

import (
	"fmt"
	"strings"

	"github.com/lectern/lectern/authoring"
)

type outlineArguments struct {
	Course string `json:"course" doc:"Address (intro-to-go), title or panel URL"`
	Find   string `json:"find,omitempty" doc:"Exact text to locate; letter case counts"`
	Cursor string `json:"cursor,omitempty" doc:"next_cursor from the page before"`
}

// courseOutline has sections and checks, or else matches.
type courseOutline struct {
	Course      string           `json:"course"`
	Title       string           `json:"title,omitempty"`
	Description string           `json:"description,omitempty"`
	Language    string           `json:"language,omitempty"`
	Status      string           `json:"status,omitempty"`
	URL         string           `json:"url,omitempty"`
	Sections    []outlineSection `json:"sections,omitzero"`
	Checks      []outlineCheck   `json:"checks,omitzero"`
	Matches     []occurrence     `json:"matches,omitzero"`
	OtherCase   []string         `json:"also_spelled,omitempty" doc:"The same text in other letter cases, which matches leaves out"`
	paged
}

type outlineSection struct {
	Section string          `json:"section"`
	Title   string          `json:"title"`
	Lessons []outlineLesson `json:"lessons"`
}

type outlineLesson struct {
	Lesson       string `json:"lesson"`
	Title        string `json:"title"`
	Status       string `json:"status" enum:"draft,published,changed"`
	Revision     int64  `json:"revision"`
	Words        int    `json:"words"`
	Questions    int    `json:"questions"`
	OpenComments int    `json:"open_comments,omitempty"`
}

type outlineCheck struct {
	Code    string `json:"code"`
	Lesson  string `json:"lesson,omitempty"`
	Message string `json:"message"`
}

func getCourseOutline() tool {
	return define(about{
		name: "get_course_outline", title: "Read a course's outline", effect: reads,
		description: "Read a course's sections and lessons in order, with each lesson's address, status, revision and open comments, " +
			"and checks: what to mend before a person publishes. With find, get instead every occurrence of that text in lessons, " +
			"titles and quizzes, with its revision and context. For Markdown, that is enough to send edits to replace_lesson_content without reading the lesson.",
	}, func(c call, arguments outlineArguments) (courseOutline, error) {
		outline, err := c.drafts.Outline(c.ctx, c.actor, arguments.Course)
		if err != nil {
			return courseOutline{}, err
		}
		if arguments.Find != "" {
			return c.findInCourse(outline, arguments)
		}
		return c.outlinePage(outline, arguments.Cursor)
	})
}

// outlinePage goes on from the section or lesson that the cursor names, so that lessons added meanwhile shift nothing.
// The checks come after the last lesson.
func (c call) outlinePage(outline *authoring.Outline, cursor string) (courseOutline, error) {
	const atChecks = "checks"
	page := courseOutline{
		Course: outline.Slug, Title: outline.Title, Language: outline.Language, Status: string(outline.Status()),
		URL: c.config.URL + authoring.ReviewPath(outline.Slug), Sections: []outlineSection{},
	}
	room, from, firstCheck := newBudget(), "", 0
	if cursor == "" {
		page.Description = room.takeText(outline.Description)
	} else if err := readCursor(cursor, &from, &firstCheck); err != nil || firstCheck < 0 {
		return courseOutline{}, errBadCursor
	}
	if next, found := page.addSections(outline, from, room); next != "" {
		page.NextCursor = writeCursor(next, 0)
		return page, nil
	} else if !found && from != atChecks {
		return courseOutline{}, errBadCursor
	}
	checks, err := c.drafts.Checks(c.ctx, c.actor, outline)
	page.Checks = []outlineCheck{}
	for i := firstCheck; i < len(checks); i++ {
		check := outlineCheck{Code: checks[i].Code, Message: checks[i].Text()}
		if checks[i].Lesson != "" {
			check.Lesson = outline.Slug + "/" + checks[i].Lesson
		}
		if !room.take(check) {
			page.NextCursor = writeCursor(atChecks, i)
			break
		}
		page.Checks = append(page.Checks, check)
	}
	return page, err
}

// addSections returns the id that did not fit, if any, and whether it met the one to start from.
func (o *courseOutline) addSections(outline *authoring.Outline, from string, room *budget) (next string, started bool) {
	started = from == ""
	for _, section := range outline.Sections {
		shown := outlineSection{Section: section.Slug, Title: section.Title, Lessons: []outlineLesson{}}
		if started = started || section.ID == from; started && !room.take(shown) {
			return section.ID, true
		}
		for _, lesson := range section.Lessons {
			if started = started || lesson.ID == from; !started {
				continue
			}
			line := outlineLesson{
				Lesson: lesson.Address(), Title: lesson.Title, Status: string(lesson.Status), Revision: lesson.Revision,
				Words: lesson.Words, Questions: lesson.Questions, OpenComments: lesson.OpenComments,
			}
			if !room.take(line) {
				next = lesson.ID
				break
			}
			shown.Lessons = append(shown.Lessons, line)
		}
		if started {
			o.Sections = append(o.Sections, shown)
		}
		if next != "" {
			break
		}
	}
	return next, started
}

func (o courseOutline) text() string {
	if o.Matches != nil {
		return o.matchesText()
	}
	var text strings.Builder
	fmt.Fprintf(&text, "# %s (%s; %s, %s)\n%s\nA person reviews it at %s\n", o.Title, o.Course, o.Status, o.Language, o.Description, o.URL)
	for _, section := range o.Sections {
		fmt.Fprintf(&text, "\n## %s (%s)\n", section.Title, section.Section)
		for _, lesson := range section.Lessons {
			fmt.Fprintf(&text, "- %s: %s (%s, revision %d; words: %d, questions: %d", lesson.Lesson, lesson.Title, lesson.Status,
				lesson.Revision, lesson.Words, lesson.Questions)
			if lesson.OpenComments > 0 {
				fmt.Fprintf(&text, ", open comments: %d", lesson.OpenComments)
			}
			text.WriteString(")\n")
		}
	}
	if len(o.Checks) > 0 {
		text.WriteString("\nChecks, worth mending although none blocks publishing:\n")
	}
	for _, check := range o.Checks {
		fmt.Fprintf(&text, "- %s: %s\n", strings.TrimSpace(check.Lesson+" "+check.Code), check.Message)
	}
	return text.String() + o.footer()
}
