// Package lessonview draws a lesson's body and its quiz, and grades the quiz's form, for the reader and for previews.
// It is given plain values, and does not know whether they are a draft or a release.
//
//	sources := lessonview.Sources{SiteURL: shell.URL, Lesson: findLesson, Media: filesByID, MediaPath: path + "/media/"}
//	body := sources.Body(lesson.Blocks)                                 // goes in a .prose
//	form, err := examiner.Form(c.Request, sources.Quiz(lesson.Quiz))
//
// The form posts to the page's own address, so mount one handler for GET and POST. The page wants the scripts
// "content" and "quiz". A script that sends the form itself cancels the submit event on the form or its container.
package lessonview

import (
	"cmp"
	"html/template"
	"net/url"
	"strings"

	"github.com/lectern/lectern/authoring/media"
	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/blocks/render"
)

// Sources says where a lesson's links lead and where its media are.
type Sources struct {
	SiteURL string

	// Lesson gives the address of a linked lesson, without the anchor. A link that it refuses is shown as words.
	Lesson func(link blocks.LessonLink) (address string, ok bool)

	// Media holds the files by id. Each is served at MediaPath followed by its id.
	Media     map[string]media.File
	MediaPath string
}

// Body renders a lesson's blocks.
func (s Sources) Body(document blocks.Document) template.HTML {
	return template.HTML(render.HTML(document, s.Options()))
}

// Options is the same sources, for package render.
func (s Sources) Options() render.Options {
	return render.Options{Link: s.link, Media: func(id string) (render.Media, bool) {
		file, ok := s.Media[id]
		return render.Media{URL: s.MediaURL(file), Name: file.Name, Width: file.Width, Height: file.Height, Size: file.Size}, ok
	}}
}

// MediaKind tells the Markdown converter what a question's media is.
func (s Sources) MediaKind(id string) (string, bool) {
	file, ok := s.Media[id]
	return file.Kind, ok
}

// MediaURL is where a file's bytes are, or an embed's player.
func (s Sources) MediaURL(file media.File) string { return cmp.Or(file.URL, s.MediaPath+file.ID) }

func (s Sources) link(href string) (string, bool) {
	if link, isLesson := blocks.ParseLessonLink(href, s.SiteURL); isLesson {
		address, ok := s.Lesson(link)
		return address + (&url.URL{Fragment: strings.ToLower(link.Anchor)}).String(), ok
	}
	// A course holds no loose files, so a path such as data/table.csv could only lead to "not found".
	target, err := url.Parse(href)
	return href, err != nil || target.Scheme != "" || target.Path == "" || strings.HasPrefix(target.Path, "/")
}
