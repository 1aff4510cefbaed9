package rendered

import (
	"net/url"

	"github.com/lectern/lectern/authoring/published"
)

// CoursePath is a course's address in the reader.
func CoursePath(slug string) string { return "/learn/" + url.PathEscape(slug) }

// Neighbours gives the lessons before and after one of the release's own. Each is zero at an end.
func Neighbours(release *published.Release, slug string) (previous, next published.Entry) {
	index, _ := release.Index(slug)
	if index > 0 {
		previous = release.Lessons[index-1]
	}
	if index+1 < len(release.Lessons) {
		next = release.Lessons[index+1]
	}
	return previous, next
}
