package cartridge

import (
	"cmp"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/exchange/course"
	"github.com/lectern/lectern/exchange/internal/lmshtml"
)

const (
	fileBase = "$IMS-CC-FILEBASE$"
	// Moodle resolves only plain paths in a page, and the standard wants its placeholder in a quiz.
	pageToTop = "../"
	quizToTop = fileBase + "../"
)

// markup makes the HTML of one page or quiz, and adds the media that it shows to the package.
type markup struct {
	*writer
	lmshtml.Renderer
	top   string               // the way from its file to the top of the package
	needs []string             // ids of resources
	texts map[[2]string]string // by form and Markdown
}

func (w *writer) newMarkup(at course.Place, top string) *markup {
	m := &markup{writer: w, top: top, texts: map[[2]string]string{}}
	m.Renderer = lmshtml.Renderer{Out: w.Output, At: at, LinkTo: m.linkTo, AddFile: m.addFile, PlaysEmbeds: w.canvas}
	return m
}

var (
	// embedLink is how a player is rendered: the only figure that starts with a link to another site.
	embedLink   = regexp.MustCompile(`<figure><a href="(https://[^"]*)">([^<]*)</a>`)
	leftToRight = strings.NewReplacer("<pre>", `<pre dir="ltr">`, "<code>", `<code dir="ltr">`)
	// Canvas's sanitiser removes <s>, and Moodle's <figure>, which would leave a picture and its caption in one line.
	forCanvas = strings.NewReplacer("<s>", "<del>", "</s>", "</del>")
	forMoodle = strings.NewReplacer("<figure>", "<div>", "</figure>", "</div>", "<figcaption>", "<div>", "</figcaption>", "</div>")
)

func (m *markup) document(d blocks.Document, idPrefix string) string {
	out := m.HTML(d, idPrefix)
	if m.rtl {
		out = leftToRight.Replace(out)
	}
	if m.canvas {
		if strings.Contains(out, "<figure><a") {
			out = embedLink.ReplaceAllString(out, `<figure><iframe src="$1" title="$2" width="640" height="360" allowfullscreen></iframe>`)
		}
		return forCanvas.Replace(out)
	}
	if strings.Contains(out, "<details") {
		m.noteFolding()
	}
	if strings.Contains(out, `href="#`) {
		m.Changed(brokenInMoodle, "a link within the page")
	}
	return guardHTML(forMoodle.Replace(out))
}

const brokenInMoodle = "Moodle breaks a cartridge's links to lessons, headings and footnotes. The SCORM export keeps them."

func (m *markup) linkTo(target course.Target) string {
	anchor := (&url.URL{Fragment: target.Anchor}).String()
	if !m.canvas {
		m.Changed(brokenInMoodle, target.Lesson.Title)
		return m.top + m.pageFile(target.Lesson) + anchor
	}
	if anchor != "" {
		anchor = "?" + anchor // Canvas takes all that comes before a ? for the page's id
	}
	return "$WIKI_REFERENCE$/pages/" + m.pageID(target.Lesson) + anchor
}

// addFile copies media into the package, and gives its address. Moodle finds only files whose address needs no escape.
func (m *markup) addFile(media course.Media) (string, error) {
	extension := path.Ext(media.Name)
	media.Name = cmp.Or(strings.Trim(ascii(strings.TrimSuffix(media.Name, extension)), " -_"), media.Kind) + extension
	file, err := m.AddMedia(mediaFolder, media)
	id := m.id("media", media.ID)
	if !m.declared[file] {
		m.declared[file] = true
		m.resources = append(m.resources, resourceNode(id, "webcontent", file, []string{file}, nil))
	}
	if !slices.Contains(m.needs, id) {
		m.needs = append(m.needs, id)
	}
	if m.canvas {
		return fileBase + "/" + path.Base(file), err
	}
	return m.top + file, err
}

func (m *markup) questionText(markdown string) string {
	return m.questionHTML("text", markdown, m.Text)
}

func (m *markup) questionChoice(markdown string) string {
	return m.questionHTML("choice", markdown, m.Choice)
}

// questionHTML renders a text once, however many questions and files it is written to.
func (m *markup) questionHTML(form, markdown string, parse func(string) blocks.Document) string {
	key := [2]string{form, markdown}
	if out, done := m.texts[key]; done {
		return out
	}
	out := strings.TrimSpace(m.document(parse(markdown), "q"+strconv.Itoa(len(m.texts))+"-"))
	if m.rtl {
		out = m.inLanguage(out)
	}
	m.texts[key] = out
	return out
}
