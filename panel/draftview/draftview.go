// Package draftview is what the pages about a course's draft share: its header and tabs, breadcrumbs, status badges,
// the wording of its checks, and where its links and media lead.
//
//	var pages = page.NewTemplates(files, draftview.Funcs(nil))
//	return pages.Show(c, "review.html", draftview.View(outline.Course, draftview.Review, data))
//
// Funcs gives templates these:
//
//	{{courseHeader .Outline "Review"}}   the page's h1 and the tabs, with that one current
//	{{statusBadge .Status}}              of a course or a lesson
//	{{describeCheck .}}  {{plainWords .Message}}     a check or a note, reworded for a person
//	{{coursePath .Slug}}  {{reviewPath .Slug}}  {{lessonPath .CourseSlug .Slug}}  {{historyPath .CourseSlug .Slug}}
package draftview

import (
	"embed"
	"html/template"
	"maps"

	"github.com/lectern/lectern/authoring"
	"github.com/lectern/lectern/panel/page"
)

//go:embed templates/*.html
var files embed.FS

var fragments = page.NewTemplates(files, template.FuncMap{"statusBadge": badge, "coursePath": authoring.CoursePath})

// Tab is one of a course's pages.
type Tab string

// The tabs.
const (
	Outline  Tab = "Outline"
	Review   Tab = "Review"
	Releases Tab = "Releases"
	Settings Tab = "Settings"
	Export   Tab = "Export"
)

var tabs = []struct {
	Name Tab
	Path string
}{{Outline, ""}, {Review, "/review"}, {Releases, "/releases"}, {Settings, "/settings"}, {Export, "/export"}}

// Funcs adds the draft pages' template functions to a package's own.
func Funcs(own template.FuncMap) template.FuncMap {
	funcs := template.FuncMap{
		"courseHeader":  header,
		"statusBadge":   badge,
		"coursePath":    authoring.CoursePath,
		"reviewPath":    authoring.ReviewPath,
		"lessonPath":    authoring.LessonPath,
		"historyPath":   HistoryPath,
		"describeCheck": describeCheck,
		"plainWords":    PlainWords,
	}
	maps.Copy(funcs, own)
	return funcs
}

// View is a tab's page, with its title and breadcrumbs.
func View(course authoring.Course, tab Tab, data any) page.View {
	crumbs := Crumbs(course)
	if tab == Outline {
		return page.View{Title: course.Title, Crumbs: crumbs[:1], Data: data}
	}
	return page.View{Title: string(tab), Crumbs: crumbs, Data: data}
}

// Crumbs leads to a page beneath the course.
func Crumbs(course authoring.Course) []page.Crumb {
	return []page.Crumb{{Title: "Courses", URL: "/panel"}, {Title: course.Title, URL: authoring.CoursePath(course.Slug)}}
}

// HistoryPath is where a lesson's revisions are listed.
func HistoryPath(course, lesson string) string {
	return authoring.LessonPath(course, lesson) + "/history"
}

func header(outline *authoring.Outline, current Tab) (template.HTML, error) {
	return fragments.Fragment("header.html", map[string]any{"Course": outline, "Tabs": tabs, "Current": current})
}

func badge(status authoring.Status) template.HTML {
	switch status {
	case authoring.Published:
		return `<span class="badge success">Published</span>`
	case authoring.Changed:
		return `<span class="badge warning">Changed</span>`
	default:
		return `<span class="badge">Draft</span>`
	}
}
