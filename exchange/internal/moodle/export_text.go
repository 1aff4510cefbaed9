package moodle

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/blocks/render"
	"github.com/lectern/lectern/exchange/course"
	"github.com/lectern/lectern/quiz"
)

func (ex *exporter) mediaKind(id string) (string, bool) {
	media, ok := ex.out.Course.Media[id]
	return media.Kind, ok
}

// parsed ignores errors, since stored Markdown has passed the converter before.
func parsed(result blocks.Result, _ error) blocks.Document { return result.Blocks }

func (ex *exporter) text(markdown string) Text {
	return ex.render(parsed(blocks.FromMarkdown(markdown, blocks.Options{Media: ex.mediaKind})))
}

func (ex *exporter) choice(markdown string) Text {
	return ex.render(parsed(quiz.ParseChoice(markdown, quiz.Options{Media: ex.mediaKind})))
}

// plain is for the right side of a pair, which Moodle shows in a drop-down list.
func (ex *exporter) plain(markdown string) string {
	text := strings.Join(strings.Fields(parsed(quiz.ParseChoice(markdown, quiz.Options{Media: ex.mediaKind})).Plain()), " ")
	if plainChoice(text) != markdown {
		ex.changed("The right sides of matching questions lost their formatting.")
	}
	return text
}

func (ex *exporter) render(document blocks.Document) Text {
	text := Text{Format: HTML}
	text.Body = strings.TrimSpace(render.HTML(document, render.Options{
		Portable: true,
		Link: func(href string) (string, bool) {
			target := ex.out.Resolve(href)
			if target.Lesson != nil || target.URL == "" {
				ex.changed("Links to lessons now lead to this site, or became plain words if the lesson is not there.")
			}
			return target.URL, target.URL != ""
		},
		Media: func(id string) (render.Media, bool) {
			media, ok := ex.out.Course.Media[id]
			if ok && media.Kind != "embed" {
				media.URL, ok = ex.attach(&text, media)
			}
			return render.Media{URL: media.URL, Name: media.Name, Width: media.Width, Height: media.Height, Size: media.Size}, ok
		},
		Diagram: func(source string) (string, bool) {
			if picture, ok := ex.out.Diagram(source); ok && ex.full {
				return ex.attach(&text, picture)
			}
			ex.changed("Diagrams in questions are shown as their source text.")
			return "", false
		},
	}))
	text.Body = strings.ReplaceAll(text.Body, `="`+relativePrefix, `="`+FilePrefix)
	return text
}

// relativePrefix stands for FilePrefix until the sanitiser has run, which would escape it.
const relativePrefix = "lectern-attached-file/"

var unsafeInName = regexp.MustCompile(`[^\w.-]`)

func (ex *exporter) attach(text *Text, media course.Media) (address string, ok bool) {
	if !ex.full {
		ex.out.Report.Dropped(ex.at, "GIFT holds no files, so pictures and sounds became their description. Moodle XML keeps them.", media.Name)
		return "", false
	}
	name := unsafeInName.ReplaceAllString(cmp.Or(media.ID, media.Kind)+path.Ext(media.Name), "_")
	if !slices.ContainsFunc(text.Written, func(file File) bool { return file.Name == name }) {
		text.Written = append(text.Written, File{Name: name, Media: media})
	}
	return relativePrefix + name, true
}
