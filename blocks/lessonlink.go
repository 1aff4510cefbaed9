package blocks

import (
	"net/url"
	"path"
	"slices"
	"strings"
)

// LessonLink is a link target that names a lesson. Its parts are percent-decoded.
type LessonLink struct {
	Course string // empty for the course that the link stands in
	Lesson string
	Anchor string // without the #
}

// ParseLessonLink reads href as a link to a lesson: "lesson", "./lesson.md", "course/lesson", or the lesson's address
// in the reader or the panel, alone or under siteURL. Each may end in a #heading.
// A bare #heading, a file such as "data.csv" and a page of another site are not lesson links.
func ParseLessonLink(href, siteURL string) (LessonLink, bool) {
	target, err := url.Parse(href)
	if err != nil || target.Path == "" {
		return LessonLink{}, false
	}
	var link LessonLink
	if strings.HasPrefix(target.Path, "/") {
		link = lessonOnSite(target, siteURL)
	} else {
		link = lessonByRelativePath(target.Path)
	}
	if link.Lesson == "" {
		return LessonLink{}, false
	}
	link.Anchor = target.Fragment
	return link, true
}

func lessonOnSite(target *url.URL, siteURL string) LessonLink {
	site, err := url.Parse(siteURL)
	if err != nil || !slices.Contains([]string{"", "http", "https"}, target.Scheme) || !strings.EqualFold(target.Host, site.Host) && target.Host != "" {
		return LessonLink{}
	}
	rest, underSite := strings.CutPrefix(path.Clean(target.Path), strings.TrimSuffix(site.Path, "/")+"/")
	if !underSite && target.Host != "" {
		return LessonLink{}
	}
	switch parts := strings.Split(strings.TrimPrefix(rest, "/"), "/"); {
	case len(parts) == 3 && parts[0] == "learn":
		return LessonLink{Course: parts[1], Lesson: parts[2]}
	case len(parts) == 5 && parts[0] == "panel" && parts[1] == "courses" && parts[3] == "lessons":
		return LessonLink{Course: parts[2], Lesson: parts[4]}
	default:
		return LessonLink{}
	}
}

func lessonByRelativePath(relative string) LessonLink {
	folder, name := path.Split(path.Clean(relative))
	if extension := path.Ext(name); strings.EqualFold(extension, ".md") {
		name = strings.TrimSuffix(name, extension)
	} else if extension != "" {
		return LessonLink{}
	}
	course := strings.TrimPrefix(strings.TrimSuffix(folder, "/"), "../")
	if strings.ContainsAny(course, "./") {
		return LessonLink{}
	}
	return LessonLink{Course: course, Lesson: name}
}
