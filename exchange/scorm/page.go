package scorm

import (
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/exchange/course"
	"github.com/lectern/lectern/exchange/internal/lmshtml"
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
	lmshtml.Renderer
	texts int
}

func (w *writer) page(lesson *course.Lesson, content course.Content) (page, error) {
	d := &drawing{writer: w, Renderer: lmshtml.Renderer{Out: w.Output, At: lesson.Place(), LinkTo: linkTo, AddFile: w.addMedia, Styled: true}}
	drawn := page{Slug: lesson.Slug, HTML: d.html(content.Blocks), Questions: []question{}}
	if content.Quiz != nil {
		for i := range content.Quiz.Questions {
			drawn.Questions = append(drawn.Questions, d.question(&content.Quiz.Questions[i]))
		}
	}
	return drawn, d.Err()
}

func (d *drawing) html(document blocks.Document) string {
	idPrefix := ""
	if d.texts++; d.texts > 1 {
		idPrefix = fmt.Sprintf("t%d-", d.texts)
	}
	markup := d.HTML(d.withinColourBudget(document), idPrefix)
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
			d.Changed("This course has so much code that some of it is shown without colours.", "")
			block.Info = ""
		} else if d.DryRun {
			block.Info = ""
		}
	}
	return document
}

func linkTo(target course.Target) string {
	return (&url.URL{Fragment: "/" + target.Lesson.Slug + "/" + target.Anchor}).String()
}

func (w *writer) addMedia(media course.Media) (string, error) {
	path, err := w.AddMedia("media", media)
	address := (&url.URL{Path: path}).EscapedPath()
	w.list(address)
	return address, err
}
