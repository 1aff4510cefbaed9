// Package scorm writes a course as a SCORM 1.2 package: one activity, whose player needs no server and reports the score.
// The player's source is in panel/web/src/scorm, and its bundles are committed in player.
package scorm

import (
	"cmp"
	"crypto/sha256"
	"embed"
	"encoding/json"
	"fmt"
	"html"

	"github.com/lectern/lectern/blocks/render"
	"github.com/lectern/lectern/exchange/course"
	"github.com/lectern/lectern/exchange/internal/xmltree"
	"github.com/lectern/lectern/internal/fault"
)

//go:embed player/*.js
var player embed.FS

// progressBits is what fits into the 4,096 characters that an LMS keeps. A lesson takes one, and its quiz seven more.
const progressBits = 4000 * 6

// outline is what the player knows of the course before it loads a lesson.
type outline struct {
	Title string `json:"title"`
	// Edition changes with the list of lessons and quizzes, by whose places progress is stored.
	Edition string  `json:"edition"`
	Lessons []entry `json:"lessons"`
}

type entry struct {
	Slug    string `json:"slug"`
	Title   string `json:"title"`
	Section string `json:"section"`
	Points  int    `json:"points"` // 0 without a quiz
	Pass    int    `json:"pass"`
}

type writer struct {
	*course.Output
	files           []string
	listed          map[string]bool
	hasMath         bool
	highlightedCode int
	failed          error
}

// Write makes the package.
func Write(out *course.Output) error {
	w := &writer{Output: out, listed: map[string]bool{}}
	contents, edition := outline{Title: out.Course.Title}, sha256.New()
	lessons, quizzes := out.Course.LessonCount(), 0
	err := out.EachLesson(func(section *course.Section, lesson *course.Lesson, content course.Content) error {
		page, err := w.page(lesson, content)
		if err != nil {
			return err
		}
		line := entry{Slug: lesson.Slug, Title: lesson.Title, Section: section.Title}
		for _, question := range page.Questions {
			line.Points, line.Pass = line.Points+question.Points, content.Quiz.PassPercent
		}
		quizzes += min(line.Points, 1)
		fmt.Fprintln(edition, line.Slug, line.Points > 0)
		if lessons+7*quizzes > progressBits {
			return fault.New(fault.TooLarge, "SCORM 1.2 cannot keep a learner's progress through %d lessons with %d quizzes or more. Split the course.", lessons, quizzes)
		}
		w.addScript(fmt.Sprintf("lessons/%d.js", len(contents.Lessons)), "lecternLesson", page)
		contents.Lessons = append(contents.Lessons, line)
		return w.failed
	})
	switch {
	case err != nil:
		return err
	case len(contents.Lessons) == 0:
		return fault.New(fault.Invalid, "This course has no lesson to export.")
	case quizzes > 0:
		out.Report.Changed(course.Place{}, "The quizzes' answers are inside the package, where a determined learner can find them. Use it for practice, not for exams.", "")
	}
	contents.Edition = fmt.Sprintf("%x", edition.Sum(nil)[:3])
	w.addScript("outline.js", "lecternOutline", contents)
	w.addPlayer()
	return cmp.Or(w.failed, out.WriteFile("imsmanifest.xml", w.manifest()))
}

func (w *writer) list(name string) {
	if !w.listed[name] {
		w.listed[name], w.files = true, append(w.files, name)
	}
}

func (w *writer) add(name string, data []byte, err error) {
	w.list(name)
	w.failed = cmp.Or(w.failed, err, w.WriteFile(name, data))
}

// addScript stores data as a script, which unlike JSON loads from any origin and from a disk.
func (w *writer) addScript(name, function string, value any) {
	data, err := json.Marshal(value)
	w.add(name, fmt.Appendf(nil, "%s(%s);\n", function, data), err)
}

func (w *writer) addPlayer() {
	script, err := player.ReadFile("player/scorm.js")
	w.add("player.js", script, err)
	if w.hasMath {
		script, err = player.ReadFile("player/temml.js")
		w.add("temml.js", script, err)
	}
	w.add("code.css", []byte(render.HighlightCSS()), nil)
	language := cmp.Or(w.Course.Language, "en")
	w.add("index.html", fmt.Appendf(nil, `<!doctype html>
<html lang="%s" dir="%s" data-temml="temml.js">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>%s</title>
<link rel="stylesheet" href="code.css">
</head>
<body>
<noscript lang="en">This course needs JavaScript.</noscript>
<script src="player.js"></script>
<script src="outline.js"></script>
</body>
</html>
`, html.EscapeString(language), render.Direction(language), html.EscapeString(w.Course.Title)), nil)
}

// manifest names no mastery score: each quiz has its own pass mark, and an LMS would overrule the player with it.
func (w *writer) manifest() []byte {
	id := fmt.Sprintf("lectern-%.8x", sha256.Sum256([]byte(w.Course.Slug)))
	title := func() *xmltree.Node { return xmltree.Leaf("title", w.Course.Title) }
	resource := xmltree.New("resource", "identifier", "player", "type", "webcontent", "adlcp:scormtype", "sco", "href", "index.html")
	for _, name := range w.files {
		resource.Add(xmltree.New("file", "href", name))
	}
	return xmltree.New("manifest", "identifier", id, "version", "1",
		"xmlns", "http://www.imsproject.org/xsd/imscp_rootv1p1p2", "xmlns:adlcp", "http://www.adlnet.org/xsd/adlcp_rootv1p2").Add(
		xmltree.New("metadata").Add(xmltree.Leaf("schema", "ADL SCORM"), xmltree.Leaf("schemaversion", "1.2")),
		xmltree.New("organizations", "default", "course").Add(xmltree.New("organization", "identifier", "course").Add(
			title(), xmltree.New("item", "identifier", "lessons", "identifierref", "player", "isvisible", "true").Add(title()))),
		xmltree.New("resources").Add(resource),
	).File()
}
