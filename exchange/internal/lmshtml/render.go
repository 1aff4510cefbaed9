// Package lmshtml is HTML as an LMS holds it. It renders blocks for the formats that carry HTML, and prepares HTML
// that was read for the converter. Where a format keeps its files, and how it links to a lesson, is its caller's.
package lmshtml

import (
	"cmp"

	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/blocks/render"
	"github.com/lectern/lectern/exchange/course"
	"github.com/lectern/lectern/quiz"
)

// Renderer makes the HTML of one lesson, quiz or question, and reports what it loses, each thing once.
type Renderer struct {
	Out *course.Output
	At  course.Place
	// LinkTo gives the address of a lesson of the export.
	LinkTo func(course.Target) string
	// AddFile puts media into the export, and gives its address. It is nil for a format that holds no files.
	AddFile func(course.Media) (address string, err error)

	Styled      bool // the export has our styles and scripts
	PlaysEmbeds bool // the caller makes players of the links to videos

	reported map[[2]string]bool
	err      error
}

// Err is the first failure to read a text or add a file.
func (r *Renderer) Err() error { return r.err }

// Changed reports something that was kept in another form.
func (r *Renderer) Changed(summary, detail string) {
	if r.isNews(summary, detail) {
		r.Out.Report.Changed(r.At, summary, detail)
	}
}

func (r *Renderer) dropped(summary, detail string) {
	if r.isNews(summary, detail) {
		r.Out.Report.Dropped(r.At, summary, detail)
	}
}

func (r *Renderer) isNews(summary, detail string) bool {
	if r.reported == nil {
		r.reported = map[[2]string]bool{}
	}
	key := [2]string{summary, detail}
	known := r.reported[key]
	r.reported[key] = true
	return !known
}

// Text reads a question's prompt, feedback or explanation.
func (r *Renderer) Text(markdown string) blocks.Document {
	return r.parsed(blocks.FromMarkdown(markdown, blocks.Options{Media: r.mediaKind}))
}

// Choice reads an option, a side of a pair or an item.
func (r *Renderer) Choice(markdown string) blocks.Document {
	return r.parsed(quiz.ParseChoice(markdown, quiz.Options{Media: r.mediaKind}))
}

func (r *Renderer) parsed(result blocks.Result, err error) blocks.Document {
	r.err = cmp.Or(r.err, err)
	return result.Blocks
}

// mediaKind knows every id, so that missing media is reported when it is rendered.
func (r *Renderer) mediaKind(id string) (string, bool) { return r.Out.Course.Media[id].Kind, true }

// HTML renders a document. Each one on a page needs its own prefix for ids; the lesson's is "".
func (r *Renderer) HTML(document blocks.Document, idPrefix string) string {
	return render.HTML(document, render.Options{Portable: !r.Styled, IDPrefix: idPrefix, Link: r.link, Media: r.media, Diagram: r.diagram})
}

func (r *Renderer) link(href string) (string, bool) {
	target := r.Out.Resolve(href)
	if target.Lesson != nil {
		return r.LinkTo(target), true
	}
	if target.URL == "" {
		r.Changed("Links to lessons or files that are not in the export became plain words.", href)
	}
	return target.URL, target.URL != ""
}

func (r *Renderer) media(id string) (render.Media, bool) {
	media, ok := r.Out.Course.Media[id]
	switch {
	case !ok:
		r.dropped("Pictures or files that no longer exist became their description.", "")
	case media.Kind == "embed":
		if !r.PlaysEmbeds {
			r.Changed("Embedded videos became links.", media.URL)
		}
	case r.AddFile == nil:
		r.dropped("This format holds no files, so pictures and sounds became their description. The others keep them.", media.Name)
		ok = false
	default:
		media.URL = r.add(media)
	}
	return render.Media{URL: media.URL, Name: media.Name, Width: media.Width, Height: media.Height, Size: media.Size}, ok
}

func (r *Renderer) diagram(source string) (render.Media, bool) {
	if r.AddFile == nil {
		r.Changed("This format holds no pictures, so diagrams are shown as their source text.", "")
		return render.Media{}, false
	}
	picture, ok := r.Out.Diagram(source)
	if !ok {
		r.Changed("Diagrams are shown as their source text. An export from the panel has them as pictures.", "")
		return render.Media{}, false
	}
	return render.Media{URL: r.add(picture), Width: picture.Width}, true
}

func (r *Renderer) add(media course.Media) string {
	address, err := r.AddFile(media)
	r.err = cmp.Or(r.err, err)
	return address
}
