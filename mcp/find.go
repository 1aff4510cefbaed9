package mcp

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/lectern/lectern/authoring"
	"github.com/lectern/lectern/internal/fault"
)

const maxFindLength = 1000

type occurrence struct {
	Lesson   string `json:"lesson"`
	Revision int64  `json:"revision"`
	Line     int    `json:"line,omitempty" doc:"In the lesson's Markdown"`
	In       string `json:"in,omitempty" doc:"When it is not in the Markdown: title, or a path in the quiz"`
	Question string `json:"question,omitempty" doc:"Its id. Change it with set_lesson_quiz"`
	Text     string `json:"text"`
}

// findInCourse pages by lesson and count. A lesson that was edited since the cursor was given is listed from its start.
func (c call) findInCourse(outline *authoring.Outline, arguments outlineArguments) (courseOutline, error) {
	if utf8.RuneCountInString(arguments.Find) > maxFindLength {
		problems := fault.Problems{{Path: "find", Message: fmt.Sprintf("Shorten this to %d characters.", maxFindLength)}}
		return courseOutline{}, problems.Err()
	}
	lessons, skip := outline.Lessons, 0
	if arguments.Cursor != "" {
		var lessonID string
		var revision int64
		err := readCursor(arguments.Cursor, &lessonID, &revision, &skip)
		at := slices.IndexFunc(lessons, func(lesson *authoring.OutlineLesson) bool { return lesson.ID == lessonID })
		if err != nil || at < 0 || skip < 0 {
			return courseOutline{}, errBadCursor
		}
		if lessons = lessons[at:]; lessons[0].Revision != revision {
			skip = 0
		}
	}
	page, room := courseOutline{Course: outline.Slug, Matches: []occurrence{}}, newBudget()
	for _, lesson := range lessons {
		found, otherCase, err := c.drafts.FindIn(c.ctx, lesson.Lesson, arguments.Find, skip)
		if err != nil {
			return courseOutline{}, err
		}
		for _, spelling := range otherCase {
			if len(page.OtherCase) < maxReported && !slices.Contains(page.OtherCase, spelling) && room.take(spelling) {
				page.OtherCase = append(page.OtherCase, spelling)
			}
		}
		for one := range found {
			match := occurrence{Lesson: lesson.Address(), Revision: lesson.Revision, Line: one.Line, In: one.Field, Question: one.QuestionID, Text: one.Text}
			if !room.take(match) {
				page.NextCursor = writeCursor(lesson.ID, lesson.Revision, skip)
				return page, nil
			}
			page.Matches = append(page.Matches, match)
			skip++
		}
		skip = 0
	}
	return page, nil
}

func (o courseOutline) matchesText() string {
	var text strings.Builder
	if len(o.Matches) == 0 {
		text.WriteString("That text is not in this course.\n")
	}
	for i, match := range o.Matches {
		if i == 0 || o.Matches[i-1].Lesson != match.Lesson {
			fmt.Fprintf(&text, "%s, revision %d:\n", match.Lesson, match.Revision)
		}
		if match.In == "" {
			match.In = fmt.Sprint("line ", match.Line)
		} else if match.Question != "" {
			match.In += ", id " + match.Question
		}
		fmt.Fprintf(&text, "- %s: %q\n", match.In, match.Text)
	}
	if len(o.OtherCase) > 0 {
		fmt.Fprintf(&text, "\nNot listed, since letter case counts: %q\n", o.OtherCase)
	}
	return text.String() + o.footer()
}
