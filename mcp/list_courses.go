package mcp

import (
	"fmt"
	"strings"

	"github.com/lectern/lectern/authoring"
)

const (
	coursesPerPage  = 100
	searchedPerPage = 10
)

type listCoursesArguments struct {
	Query  string `json:"query,omitempty" doc:"Words that must all occur, in any letter case, in a course's title or one lesson"`
	Status string `json:"status,omitempty" enum:"draft,published"`
	Cursor string `json:"cursor,omitempty" doc:"next_cursor from the page before"`
}

type courseList struct {
	ActingAs string         `json:"acting_as"`
	Courses  []listedCourse `json:"courses"`
	paged
}

type listedCourse struct {
	Course             string        `json:"course"`
	Title              string        `json:"title"`
	Status             string        `json:"status"`
	Lessons            int           `json:"lesson_count"`
	UnpublishedChanges int           `json:"unpublished_changes"`
	OpenComments       int           `json:"open_comments"`
	Matches            []lessonMatch `json:"matches,omitempty"`
	MoreMatches        bool          `json:"more_matches,omitempty"`
}

type lessonMatch struct {
	Lesson  string `json:"lesson"`
	Title   string `json:"title"`
	Snippet string `json:"snippet"`
}

func listCourses() tool {
	return define(about{
		name: "list_courses", title: "List courses", effect: reads,
		description: "List the courses that you can edit, with their addresses, and say who you act as. Start here. " +
			"With query, search across courses: each comes with its first matching lessons. Next: get_course_outline.",
	}, func(c call, arguments listCoursesArguments) (courseList, error) {
		filter := authoring.CourseFilter{Query: arguments.Query, Status: authoring.Status(arguments.Status), Limit: coursesPerPage}
		if strings.TrimSpace(arguments.Query) != "" {
			filter.Limit = searchedPerPage
		}
		if arguments.Cursor != "" {
			var isCursor bool
			if filter.After, isCursor = strings.CutPrefix(arguments.Cursor, "after."); !isCursor {
				return courseList{}, errBadCursor
			}
		}
		listings, next, err := c.drafts.Courses(c.ctx, c.actor, filter)
		list := courseList{ActingAs: describeActor(c.actor), Courses: []listedCourse{}}
		room := newBudget()
		for i, listing := range listings {
			course := listed(listing)
			if !room.take(course) {
				next = listings[i-1].Slug
				break
			}
			list.Courses = append(list.Courses, course)
		}
		if next != "" {
			list.NextCursor = writeCursor("after", next)
		}
		return list, err
	})
}

func listed(listing authoring.Listing) listedCourse {
	course := listedCourse{
		Course: listing.Slug, Title: listing.Title, Status: string(listing.Status()), Lessons: len(listing.Lessons),
		UnpublishedChanges: len(listing.Changes), OpenComments: listing.OpenComments, MoreMatches: listing.MoreMatches,
	}
	for _, match := range listing.Matches {
		course.Matches = append(course.Matches, lessonMatch{Lesson: listing.Slug + "/" + match.Slug, Title: match.Title, Snippet: match.Snippet})
	}
	return course
}

func (l courseList) text() string {
	var text strings.Builder
	fmt.Fprintf(&text, "Acting as %s.\n\n", l.ActingAs)
	if len(l.Courses) == 0 {
		text.WriteString("No courses were found.\n")
	}
	for _, course := range l.Courses {
		fmt.Fprintf(&text, "- %s: %s (%s; lessons: %d, unpublished changes: %d, open comments: %d)\n",
			course.Course, course.Title, course.Status, course.Lessons, course.UnpublishedChanges, course.OpenComments)
		for _, match := range course.Matches {
			fmt.Fprintf(&text, "  - %s (%s): %s\n", match.Lesson, match.Title, match.Snippet)
		}
		if course.MoreMatches {
			text.WriteString("  - More lessons match: use get_course_outline with find.\n")
		}
	}
	return text.String() + l.footer()
}
