package moodle

import (
	"slices"
	"strings"

	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/exchange/course"
	"github.com/lectern/lectern/exchange/internal/lmshtml"
)

// exporter writes one question.
type exporter struct {
	lmshtml.Renderer
	full  bool
	files []File // of the text that is being rendered
}

func newExporter(out *course.Output, at course.Place, full bool) *exporter {
	ex := &exporter{full: full}
	ex.Renderer = lmshtml.Renderer{Out: out, At: at, LinkTo: ex.linkTo}
	if full {
		ex.AddFile = ex.attach
	}
	return ex
}

func (ex *exporter) changed(summary string) { ex.Changed(summary, "") }

func (ex *exporter) text(markdown string) Text { return ex.render(ex.Text(markdown)) }

func (ex *exporter) choice(markdown string) Text { return ex.render(ex.Choice(markdown)) }

// plain is for the right side of a pair, which Moodle shows in a drop-down list.
func (ex *exporter) plain(markdown string) string {
	text := strings.Join(strings.Fields(ex.Choice(markdown).Plain()), " ")
	if plainChoice(text) != markdown {
		ex.changed("The right sides of matching questions lost their formatting.")
	}
	return text
}

func (ex *exporter) render(document blocks.Document) Text {
	ex.files = nil
	body := strings.ReplaceAll(strings.TrimSpace(ex.HTML(document, "")), `="`+relativePrefix, `="`+FilePrefix)
	return Text{Format: HTML, Body: body, Written: ex.files}
}

func (ex *exporter) linkTo(target course.Target) string {
	ex.Changed("Links to lessons now lead to this site.", target.Lesson.Title)
	return target.URL
}

// relativePrefix stands for FilePrefix until the sanitiser has run, which would escape it.
const relativePrefix = "lectern-attached-file/"

func (ex *exporter) attach(media course.Media) (address string, _ error) {
	name := media.ID + media.Extension()
	if !slices.ContainsFunc(ex.files, func(file File) bool { return file.Name == name }) {
		ex.files = append(ex.files, File{Name: name, Media: media})
	}
	return relativePrefix + name, nil
}
