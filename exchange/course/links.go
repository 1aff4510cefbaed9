package course

import (
	"cmp"
	"net/url"
	"regexp"
	"strings"

	"github.com/lectern/lectern/blocks"
)

// Target is where a link leads. With neither a Lesson nor a URL it leads nowhere: keep its words and report it.
type Target struct {
	Lesson *Lesson // one of this export
	Anchor string  // a heading in that lesson, without the #
	URL    string  // an address that works from anywhere, or a bare #anchor; for a Lesson, its page in the reader
}

// Resolve says where a link target leads.
func (out *Output) Resolve(href string) Target {
	link, isLesson := blocks.ParseLessonLink(href, out.SiteURL)
	if !isLesson {
		switch address, err := url.Parse(href); {
		case err == nil && address.IsAbs(), strings.HasPrefix(href, "#"):
			return Target{URL: href}
		case strings.HasPrefix(href, "//"):
			return Target{URL: "https:" + href}
		case strings.HasPrefix(href, "/"):
			return Target{URL: out.SiteURL + href}
		}
		return Target{}
	}
	page := func(course string) string {
		return out.SiteURL + (&url.URL{Path: "/learn/" + course + "/" + strings.ToLower(link.Lesson), Fragment: link.Anchor}).String()
	}
	if link.Course != "" && !strings.EqualFold(link.Course, out.Course.Slug) {
		return Target{URL: page(link.Course)}
	}
	if out.lessons == nil {
		out.lessons = map[string]*Lesson{}
		for _, lesson := range out.Course.Lessons() {
			out.lessons[lesson.Slug] = lesson
		}
	}
	if lesson := out.lessons[strings.ToLower(link.Lesson)]; lesson != nil {
		return Target{Lesson: lesson, Anchor: link.Anchor, URL: page(out.Course.Slug)}
	}
	return Target{}
}

// LinkTo is the link target for a lesson of the same course. The anchor, without its #, may be empty.
func LinkTo(slug, anchor string) string {
	if anchor == "" {
		return slug
	}
	return slug + (&url.URL{Fragment: anchor}).String()
}

var remote = regexp.MustCompile(`^(?:[A-Za-z][A-Za-z0-9+.-]*:|//)`)

// IsRemote reports whether an address has a scheme or a host, and so names no file of the course.
func IsRemote(address string) bool { return remote.MatchString(address) }

// Unescaped decodes an address, unless it has a % that stands for itself.
func Unescaped(address string) string {
	plain, _ := url.PathUnescape(address)
	return cmp.Or(plain, address)
}
