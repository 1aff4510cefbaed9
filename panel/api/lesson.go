package api

import (
	"net/url"

	"github.com/gin-gonic/gin"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/authoring/published"
	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/panel/internal/rendered"
	"github.com/lectern/lectern/panel/lessonview"
)

type lesson struct {
	Course string `json:"course"`
	lessonSummary
	Previous string               `json:"previous,omitempty"`
	Next     string               `json:"next,omitempty"`
	Blocks   blocks.Document      `json:"blocks,omitzero"`
	HTML     *string              `json:"html,omitempty"`
	Markdown *string              `json:"markdown,omitempty"`
	Headings []heading            `json:"headings"`
	Links    map[string]string    `json:"links"`
	Media    map[string]mediaFile `json:"media"`
}

type heading struct {
	Level  int    `json:"level"`
	Text   string `json:"text"`
	Anchor string `json:"anchor"`
}

type mediaFile struct {
	Kind        string `json:"kind"`
	URL         string `json:"url"`
	Name        string `json:"name,omitempty"`
	ContentType string `json:"content_type,omitempty"`
	Size        int64  `json:"size,omitempty"`
	Width       int    `json:"width,omitempty"`
	Height      int    `json:"height,omitempty"`
}

func (a *api) lesson(c *gin.Context, reader accounts.Actor, course published.Course) error {
	f, err := formatOf(c, lessonFormats)
	if err != nil {
		return err
	}
	drawn, err := a.lessons[f].Get(c.Request.Context(), reader, course, c.Param("lesson"))
	if err == nil {
		drawn.send(c)
	}
	return err
}

func (a *api) lessonAs(f format) rendered.Draw[document] {
	return func(course published.Course, from published.Lesson, sources lessonview.Sources) (document, error) {
		sources = a.absolute(course, sources)
		out := lesson{
			Course: course.Slug, lessonSummary: a.summarizeLesson(course, from.Entry),
			Headings: headings(from.Blocks), Links: links(from, sources), Media: mediaFiles(from.Blocks.MediaIDs(), sources),
		}
		previous, next := rendered.Neighbours(course.Release, from.Slug)
		out.Previous, out.Next = previous.Slug, next.Slug
		switch f {
		case asBlocks:
			out.Blocks = append(blocks.Document{}, from.Blocks...)
		case asHTML:
			out.HTML = new(string(sources.Body(from.Blocks)))
		case asMarkdown:
			out.Markdown = new(blocks.ToMarkdown(from.Blocks))
		}
		return newDocument(out)
	}
}

// absolute makes the addresses work from a page of another site, and media work with a token.
func (a *api) absolute(course published.Course, sources lessonview.Sources) lessonview.Sources {
	inReader := sources.Lesson
	sources.Lesson = func(link blocks.LessonLink) (string, bool) {
		path, ok := inReader(link)
		return a.shell.URL + path, ok
	}
	sources.MediaPath = a.shell.URL + root + "/courses/" + url.PathEscape(course.Slug) + "/media/"
	return sources
}

func headings(document blocks.Document) []heading {
	all := []heading{}
	for _, ref := range document.Headings() {
		all = append(all, heading{Level: ref.Level, Text: ref.Text, Anchor: ref.Anchor})
	}
	return all
}

// links lists each target that does not stay as it was typed: where it leads, or "" for nowhere.
func links(from published.Lesson, sources lessonview.Sources) map[string]string {
	changed, resolve := map[string]string{}, sources.Options().Link
	for _, href := range from.Blocks.Links() {
		if target, ok := resolve(href); !ok {
			changed[href] = ""
		} else if target != href {
			changed[href] = target
		}
	}
	return changed
}

func mediaFiles(ids []string, sources lessonview.Sources) map[string]mediaFile {
	files := map[string]mediaFile{}
	for _, id := range ids {
		if file, ok := sources.Media[id]; ok {
			files[id] = mediaFile{
				Kind: file.Kind, URL: sources.MediaURL(file), Name: file.Name, ContentType: file.ContentType,
				Size: file.Size, Width: file.Width, Height: file.Height,
			}
		}
	}
	return files
}
