package scorm

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/blocks/render"
	"github.com/lectern/lectern/exchange/course"
)

// maxHighlightedCode is about a second of colouring, which costs far more than all the rest of an export.
const maxHighlightedCode = 200 << 10

// page is one lesson, as the player loads it.
type page struct {
	Slug      string     `json:"slug"`
	HTML      string     `json:"html"`
	Questions []question `json:"questions"`
}

// drawing renders the texts of one lesson.
type drawing struct {
	*writer
	at    course.Place
	texts int
}

func (w *writer) page(lesson *course.Lesson, content course.Content) page {
	d := &drawing{writer: w, at: lesson.Place()}
	drawn := page{Slug: lesson.Slug, HTML: d.html(content.Blocks), Questions: []question{}}
	if content.Quiz != nil {
		for i := range content.Quiz.Questions {
			drawn.Questions = append(drawn.Questions, d.question(&content.Quiz.Questions[i]))
		}
	}
	return drawn
}

func (d *drawing) html(document blocks.Document) string {
	options := render.Options{Link: d.link, Media: d.media, Diagram: d.diagram}
	if d.texts++; d.texts > 1 {
		options.IDPrefix = fmt.Sprintf("t%d-", d.texts)
	}
	markup := render.HTML(d.withinColourBudget(document), options)
	d.hasMath = d.hasMath || strings.Contains(markup, `class="math`)
	return markup
}

// withinColourBudget takes the language off code once the package has had its share of colouring.
func (d *drawing) withinColourBudget(document []blocks.Block) []blocks.Block {
	document = slices.Clone(document)
	for i := range document {
		block := &document[i]
		block.Blocks = d.withinColourBudget(block.Blocks)
		if block.Type != blocks.Code || block.Info == "" {
			continue
		}
		if d.highlightedCode += len(block.Source); d.highlightedCode > maxHighlightedCode {
			d.Report.Changed(d.at, "This course has so much code that some of it is shown without colours.", "")
			block.Info = ""
		} else if d.DryRun {
			block.Info = ""
		}
	}
	return document
}

func (d *drawing) link(href string) (string, bool) {
	target := d.Resolve(href)
	if target.Lesson != nil {
		return (&url.URL{Fragment: "/" + target.Lesson.Slug + "/" + target.Anchor}).String(), true
	}
	if target.URL == "" {
		d.Report.Changed(d.at, "Links to lessons or files that are not in the export became plain words.", href)
	}
	return target.URL, target.URL != ""
}

func (d *drawing) media(id string) (render.Media, bool) {
	media, ok := d.Course.Media[id]
	if ok && media.Kind == "embed" {
		d.Report.Changed(d.at, "Embedded videos became links.", media.URL)
	} else if ok {
		media.URL = d.addMedia(media)
	}
	return render.Media{URL: media.URL, Name: media.Name, Width: media.Width, Height: media.Height, Size: media.Size}, ok
}

func (d *drawing) diagram(source string) (string, bool) {
	picture, ok := d.Diagram(source)
	if !ok {
		d.Report.Changed(d.at, "Diagrams are shown as their source text. An export from the panel has them as pictures.", "")
		return "", false
	}
	return d.addMedia(picture), true
}

func (d *drawing) addMedia(media course.Media) (address string) {
	path, err := d.AddMedia("media", media)
	d.failed, address = cmp.Or(d.failed, err), (&url.URL{Path: path}).EscapedPath()
	d.list(address)
	return address
}
