package authoring

import (
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/lectern/lectern/internal/fault"
)

// maxListed bounds the candidates or losses that one error names.
const maxListed = 20

// CoursePath is where a course's outline is in the panel.
func CoursePath(course string) string { return "/panel/courses/" + url.PathEscape(course) }

// LessonPath is where a lesson is edited in the panel.
func LessonPath(course, lesson string) string {
	return CoursePath(course) + "/lessons/" + url.PathEscape(lesson)
}

// ReviewPath is where a course's changes are reviewed and published.
func ReviewPath(course string) string { return CoursePath(course) + "/review" }

// splitURL reads the slugs out of a pasted panel or reader URL.
func splitURL(address string) (course, lesson string, ok bool) {
	if !strings.Contains(address, "/panel/courses/") && !strings.Contains(address, "/learn/") {
		return "", "", false
	}
	location, err := url.Parse(address)
	if err != nil {
		return "", "", false
	}
	if rest, found := strings.CutPrefix(location.Path, "/learn/"); found {
		course, rest, _ = strings.Cut(rest, "/")
		lesson, _, _ = strings.Cut(rest, "/")
		return course, lesson, true
	}
	rest, found := strings.CutPrefix(location.Path, "/panel/courses/")
	course, rest, _ = strings.Cut(rest, "/")
	if rest, isLesson := strings.CutPrefix(rest, "lessons/"); isLesson {
		lesson, _, _ = strings.Cut(rest, "/")
	}
	return course, lesson, found
}

// named is anything with an address and a title.
type named interface {
	Address() string
	name() string
}

// choose picks the candidate that typed means: the one at exactly that address, else the only one there is.
func choose[T named](kind, typed string, candidates []T, none error) (T, error) {
	var nothing T
	if exact := slices.IndexFunc(candidates, func(c T) bool { return c.Address() == typed }); exact >= 0 {
		return candidates[exact], nil
	}
	switch len(candidates) {
	case 0:
		return nothing, none
	case 1:
		return candidates[0], nil
	}
	return nothing, fault.New(fault.Invalid, "%.200q fits more than one %s. Use one of these addresses:%s", typed, kind, listNamed(candidates))
}

func listNamed[T named](things []T) string {
	lines := make([]string, len(things))
	for i, thing := range things {
		lines[i] = fmt.Sprintf("%s (%s)", thing.Address(), thing.name())
	}
	return bullets(lines)
}

func bullets(lines []string) string {
	if len(lines) > maxListed {
		lines = append(lines[:maxListed:maxListed], "and more")
	}
	return "\n- " + strings.Join(lines, "\n- ")
}

// excerpt shortens text to about limit characters.
func excerpt(text string, limit int) string {
	if short := fmt.Sprintf("%.*s", limit, text); len(short) < len(text) {
		return short + "…"
	}
	return text
}
