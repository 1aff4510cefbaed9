package reader

import (
	"net/url"

	"github.com/gin-gonic/gin"

	"github.com/lectern/lectern/authoring/published"
	"github.com/lectern/lectern/panel/page"
)

const wordsPerMinute = 200

// Course is a course as the reader draws it. To preview a draft, mount ShowOutline at Path, and ShowLesson for GET
// and POST at Path/{lesson}, with a Release from published.Arrange.
type Course struct {
	Path    string // escaped, with no slash at its end
	Release *published.Release

	// LeavePreview makes the pages a preview: they say so, have no search, and link back to this address.
	LeavePreview string
}

// LessonPath is the address of one of the course's lessons.
func (course Course) LessonPath(slug string) string { return course.Path + "/" + url.PathEscape(slug) }

// Duration adds up the lessons' times as each is shown.
func (course Course) Duration() string {
	total := 0
	for _, lesson := range course.Release.Lessons {
		total += minutesToRead(lesson.Words)
	}
	return describeMinutes(total)
}

// ShowOutline answers with the course's front page.
func (course Course) ShowOutline(c *gin.Context) error {
	data := gin.H{"Course": course, "Account": account{viewerOf(c), course.Path}}
	return pages.Show(c, "course.html", page.View{Layout: page.Reader, Title: course.Release.Title, Scripts: []string{"reader"}, Data: data})
}

func minutesToRead(words int) int { return max(1, (words+wordsPerMinute/2)/wordsPerMinute) }

func duration(words int) string { return describeMinutes(minutesToRead(words)) }

func describeMinutes(minutes int) string {
	if minutes < 100 {
		return page.Count(minutes, "min", "min")
	}
	return page.Count((minutes+30)/60, "hour")
}

// viewer is all that a page shows of who is reading it.
type viewer string

const (
	visitor viewer = "visitor"
	student viewer = "student"
	staff   viewer = "staff"
)

// account is the dot of the "account" template.
type account struct {
	Viewer viewer
	Here   string
}

func viewerOf(c *gin.Context) viewer {
	switch actor := page.Actor(c); {
	case !actor.SignedIn():
		return visitor
	case actor.Person.Role.IsStaff():
		return staff
	default:
		return student
	}
}
