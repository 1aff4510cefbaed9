package authoring

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/internal/fault"
)

const brokenLink = "broken_link"

// Check is something to mend before publishing. It never blocks.
type Check struct {
	Code    string `json:"code"`
	Message string `json:"message"`
	More    int    `json:"more,omitempty"` // further findings of this kind in the lesson
	Lesson  string `json:"-"`              // its slug; empty for a section's check
}

// Text is the message with the count of further findings.
func (c Check) Text() string {
	if c.More == 0 {
		return c.Message
	}
	return fmt.Sprintf("%s (And %d more like it.)", c.Message, c.More)
}

// Checks lists what to mend in an outline, in reading order. A link into a course that the actor cannot see is reported
// exactly as one into a course that does not exist.
func (s *Service) Checks(ctx context.Context, actor accounts.Actor, outline *Outline) ([]Check, error) {
	var checks []Check
	courses := &linkedCourses{outlines: map[string]*Outline{"": outline, outline.Slug: outline}}
	for _, section := range outline.Sections {
		if len(section.Lessons) == 0 {
			checks = append(checks, Check{Code: "empty_section", Message: fmt.Sprintf("The section %q has no lessons, so learners will not see it.", section.Title)})
		}
		for _, lesson := range section.Lessons {
			found := facts{Checks: slices.Clone(lesson.facts.Checks)}
			if err := s.checkLinks(ctx, actor, lesson.facts.Links, courses, &found); err != nil {
				return nil, err
			}
			for _, check := range found.Checks {
				check.Lesson = lesson.Slug
				checks = append(checks, check)
			}
		}
	}
	return checks, nil
}

func (s *Service) checkLinks(ctx context.Context, actor accounts.Actor, links []string, courses *linkedCourses, found *facts) error {
	for _, href := range links {
		link, ok := blocks.ParseLessonLink(href, s.siteURL)
		if !ok {
			continue
		}
		course, err := s.linkedCourse(ctx, actor, courses, link.Course)
		if err != nil {
			return err
		}
		switch {
		case course == nil || course.Lesson(link.Lesson) == nil:
			found.note(brokenLink, "The link to %s leads to none of your lessons.", excerpt(href, 100))
		case link.Anchor != "" && !slices.Contains(course.Lesson(link.Lesson).facts.Anchors, strings.ToLower(link.Anchor)):
			found.note(brokenLink, "The link to %s fits no heading of that lesson.", excerpt(href, 100))
		}
	}
	return nil
}

// coursesAskedFor is how many linked courses are looked up one by one, before the actor's are listed once instead.
const coursesAskedFor = 20

type linkedCourses struct {
	outlines map[string]*Outline
	visible  map[string]bool
}

// linkedCourse is nil for a course that the actor does not have.
func (s *Service) linkedCourse(ctx context.Context, actor accounts.Actor, linked *linkedCourses, slug string) (*Outline, error) {
	if outline, known := linked.outlines[slug]; known {
		return outline, nil
	}
	if linked.visible == nil && len(linked.outlines) > coursesAskedFor {
		courses, err := s.CourseChoices(ctx, actor)
		if err != nil {
			return nil, err
		}
		linked.visible = map[string]bool{}
		for _, course := range courses {
			linked.visible[course.Slug] = true
		}
	}
	if linked.visible != nil && !linked.visible[slug] {
		return nil, nil
	}
	outline, err := s.Outline(ctx, actor, slug)
	if err != nil && fault.As(err) == nil {
		return nil, err
	}
	linked.outlines[slug] = outline
	return outline, nil
}
