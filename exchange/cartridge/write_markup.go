package cartridge

import (
	"cmp"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/blocks/render"
	"github.com/lectern/lectern/exchange/course"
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
	at       course.Place
	top      string   // the way from its file to the top of the package
	needs    []string // ids of resources
	reported map[string]bool
	texts    map[[2]string]string // by form and Markdown
	err      error
}

func (w *writer) newMarkup(at course.Place, top string) *markup {
	return &markup{writer: w, at: at, top: top, reported: map[string]bool{}, texts: map[[2]string]string{}}
}

// changed reports something once for the page or quiz.
func (m *markup) changed(summary, detail string) {
	if !m.reported[summary+detail] {
		m.reported[summary+detail] = true
		m.Report.Changed(m.at, summary, detail)
	}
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
	out := render.HTML(d, render.Options{Portable: true, IDPrefix: idPrefix, Link: m.link, Media: m.media, Diagram: m.diagram})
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
		m.changed(brokenInMoodle, "a link within the page")
	}
	return guardHTML(forMoodle.Replace(out))
}

const brokenInMoodle = "Moodle breaks a cartridge's links to lessons, headings and footnotes. The SCORM export keeps them."

func (m *markup) link(href string) (string, bool) {
	target := m.Resolve(href)
	if target.Lesson == nil {
		if target.URL == "" {
			m.changed("Links to lessons or files that are not in the export became plain words.", href)
		}
		return target.URL, target.URL != ""
	}
	anchor := (&url.URL{Fragment: target.Anchor}).String()
	if !m.canvas {
		m.changed(brokenInMoodle, target.Lesson.Title)
		return m.top + m.pageFile(target.Lesson) + anchor, true
	}
	if anchor != "" {
		anchor = "?" + anchor // Canvas takes all that comes before a ? for the page's id
	}
	return "$WIKI_REFERENCE$/pages/" + m.pageID(target.Lesson) + anchor, true
}

func (m *markup) media(id string) (render.Media, bool) {
	media, ok := m.Course.Media[id]
	switch {
	case !ok:
		m.changed("Pictures or files that no longer exist became their description.", "")
		return render.Media{}, false
	case media.Kind != "embed":
		media.URL = m.add(media)
	case !m.canvas:
		m.changed("Embedded videos became links.", media.URL)
	}
	return render.Media{URL: media.URL, Name: media.Name, Width: media.Width, Height: media.Height, Size: media.Size}, true
}

func (m *markup) diagram(source string) (string, bool) {
	picture, ok := m.Diagram(source)
	if !ok {
		m.changed("Diagrams are shown as their source text. An export from the panel has them as pictures.", "")
		return "", false
	}
	return m.add(picture), true
}

// add copies media into the package, and gives its address. Moodle finds only files whose address needs no escape.
func (m *markup) add(media course.Media) string {
	extension := path.Ext(media.Name)
	media.Name = cmp.Or(strings.Trim(ascii(strings.TrimSuffix(media.Name, extension)), " -_"), media.Kind) + extension
	file, err := m.AddMedia(mediaFolder, media)
	m.err = cmp.Or(m.err, err)
	id := m.id("media", media.ID)
	if !m.declared[file] {
		m.declared[file] = true
		m.resources = append(m.resources, resourceNode(id, "webcontent", file, []string{file}, nil))
	}
	if !slices.Contains(m.needs, id) {
		m.needs = append(m.needs, id)
	}
	if m.canvas {
		return fileBase + "/" + path.Base(file)
	}
	return m.top + file
}
