package cartridge

import (
	"crypto/sha256"
	"encoding/hex"
	"html"
	"strings"

	"github.com/lectern/lectern/blocks/render"
	"github.com/lectern/lectern/exchange/course"
	"github.com/lectern/lectern/exchange/internal/xmltree"
)

const (
	mediaFolder = "web_resources"
	pageFolder  = "pages"
)

// Write exports Common Cartridge 1.1, in a form that Moodle reads too.
func Write(out *course.Output) error { return write(out, false) }

// WriteCanvas exports Common Cartridge 1.1 with the files that make Canvas take it for one of its own.
func WriteCanvas(out *course.Output) error { return write(out, true) }

type writer struct {
	*course.Output
	canvas    bool
	rtl       bool
	items     map[*course.Section][]item
	resources []*xmltree.Node
	declared  map[string]bool // the files that have a resource
}

// item is a page or a quiz in the outline.
type item struct {
	resource, title string
	isQuiz          bool
	passPoints      float64
}

func write(out *course.Output, canvas bool) error {
	w := &writer{Output: out, canvas: canvas, rtl: render.Direction(out.Course.Language) == "rtl",
		items: map[*course.Section][]item{}, declared: map[string]bool{}}
	if err := out.EachLesson(w.writeLesson); err != nil {
		return err
	}
	if canvas {
		if err := w.writeCanvasSettings(); err != nil {
			return err
		}
	}
	return out.WriteFile(manifestFile, w.manifest().File())
}

// id names a part of the course. It begins with a letter, as XML demands, and is the same in every export, so that
// Canvas updates what it imported before.
func (w *writer) id(kind, name string) string {
	sum := sha256.Sum256([]byte(w.Course.Slug + "\n" + kind + "\n" + name))
	return "g" + hex.EncodeToString(sum[:16])
}

func (w *writer) pageID(l *course.Lesson) string { return w.id("lesson", l.Slug) }

// pageFile is in ASCII, since systems disagree on whether a path in a manifest is percent-encoded.
func (w *writer) pageFile(l *course.Lesson) string {
	folder, name := pageFolder, l.Slug
	if w.canvas {
		folder = canvasPageFolder
	}
	if ascii(name) != name {
		name = w.pageID(l)
	}
	return folder + "/" + name + ".html"
}

func ascii(name string) string {
	return strings.Map(func(r rune) rune {
		if r > '~' {
			return -1
		}
		return r
	}, name)
}

// writeLesson writes a page and a quiz. A page with nothing on it stays out of the outline, but links still find it.
func (w *writer) writeLesson(section *course.Section, l *course.Lesson, content course.Content) error {
	at := course.Place{Lesson: l.Title}
	marked, exercises := w.sortQuestions(content.Quiz, at)
	page := w.newMarkup(at, pageToTop)
	body := page.document(content.Blocks, "") + page.exercises(exercises)
	if err := page.Err(); err != nil {
		return err
	}
	file, id, title := w.pageFile(l), w.pageID(l), w.safeTitle(l.Title, at)
	w.resources = append(w.resources, resourceNode(id, "webcontent", file, []string{file}, page.needs))
	if err := w.WriteFile(file, w.page(id, l.Title, body)); err != nil {
		return err
	}
	if body != "" || len(marked) == 0 {
		w.items[section] = append(w.items[section], item{resource: id, title: title})
		title += " (quiz)"
	}
	if len(marked) == 0 {
		return nil
	}
	entry, err := w.writeQuiz(id+quizSuffix, title, marked, content.Quiz.PassPercent, at)
	w.items[section] = append(w.items[section], entry)
	return err
}

// page wraps a body. Both systems keep only what is inside <body>, so the language is given there too.
func (w *writer) page(id, title, body string) []byte {
	head := "<title>" + html.EscapeString(title) + "</title>\n"
	if w.canvas {
		head += `<meta name="identifier" content="` + id + "\"/>\n" +
			"<meta name=\"editing_roles\" content=\"teachers\"/>\n<meta name=\"workflow_state\" content=\"active\"/>\n"
	}
	return []byte("<!DOCTYPE html>\n<html" + w.languageAttributes() + ">\n<head>\n" +
		"<meta http-equiv=\"Content-Type\" content=\"text/html; charset=utf-8\"/>\n" + head +
		"</head>\n<body>\n" + w.inLanguage(body) + "\n</body>\n</html>\n")
}

func (w *writer) inLanguage(body string) string {
	return "<div" + w.languageAttributes() + ">" + body + "</div>"
}

func (w *writer) languageAttributes() (attributes string) {
	if w.Course.Language != "" {
		attributes = ` lang="` + html.EscapeString(w.Course.Language) + `"`
	}
	if w.rtl {
		attributes += ` dir="rtl"`
	}
	return attributes
}
