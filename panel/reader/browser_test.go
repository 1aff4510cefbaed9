package reader_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp/kb"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/internal/browsertest"
	"github.com/lectern/lectern/internal/sitetest"
)

const allDrawn = `!document.querySelector(".math:not(:has(math)), pre.diagram") &&
	[...document.querySelectorAll("figure.diagram img")].every(image => image.naturalWidth > 0)`

func studentAt(t *testing.T, site *sitetest.Site) *browsertest.Browser {
	b := browsertest.New(t, site.URL)
	b.SetCookies(site.Person(accounts.Student).Cookie)
	return b
}

func TestALearnerReadsACourse(t *testing.T) {
	site := sitetest.SQLite(t)
	site.Person(accounts.Instructor).Showcase()
	b := studentAt(t, site)
	b.Go("/learn")
	b.Inspect("catalogue")
	b.Follow("Mechanics")
	b.Inspect("course")
	b.Follow("Start the course")
	b.WaitUntil(allDrawn)
	b.Inspect("lesson")

	b.Press("Copy")
	b.WaitText("Copied")
	b.Press("Solving a problem")
	b.WaitUntil(`document.querySelector(".reader-contents [aria-current]")?.innerText === "Solving a problem"`)
	if b.Count("iframe") != 0 || strings.Contains(b.Text("main"), "speeds up") {
		t.Error("the video or the solution came unasked")
	}
	b.Press("Carts in slow motion")
	b.WaitFor(`iframe[src^="https://player.vimeo.com/"]`)

	browsertest.Call(b, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"})
	b.WaitText("speeds up")
	b.Screenshot("lesson-print")
	b.Dark(false)

	b.Fill("[name=q]", "FORCE")
	b.Navigating(func() { b.Keys(kb.Enter) })
	b.WaitText("2 lessons")
	b.Inspect("search")
	b.Follow("Forces")

	b.Phone()
	b.Press("Course outline")
	b.Screenshot("outline-phone")
	b.Follow("Energy")
	b.WaitText("That was the last lesson")
	if browsertest.Eval[bool](b, `[...document.scripts].some(script => /temml|mermaid/.test(script.src))`) {
		t.Error("a lesson of plain text loaded maths or diagrams")
	}
	b.Follow("Mechanics")
	b.WaitText("Continue with lesson 2")
}

func TestAQuizByKeyboardAlone(t *testing.T) {
	site := sitetest.SQLite(t)
	site.Person(accounts.Instructor).Showcase()
	b := studentAt(t, site)
	b.Go(forces + "#quiz")
	b.WaitUntil(allDrawn)
	// seek presses a key until the focus is on something that says one of the words.
	seek := func(key, words string) {
		t.Helper()
		for range 12 {
			if browsertest.Eval[bool](b, `(e => RegExp(%s).test(e.ariaLabel ?? e.labels?.[0]?.innerText ?? e.selectedOptions?.[0].text ?? e.innerText) &&
				e.matches("input, select, button"))(document.activeElement)`, words) {
				return
			}
			b.Keys(key)
		}
		t.Fatalf("the keyboard did not reach %s", words)
	}
	b.Keys(kb.Tab + kb.ArrowDown)
	seek(kb.ArrowDown, "Joule")
	for range 2 {
		b.Keys(kb.Tab)
		seek(kb.Tab, "Velocity|Momentum")
		b.Keys(" ")
	}
	seek(kb.Tab, "True")
	b.Keys(kb.ArrowDown + kb.Tab + "inertia" + kb.Enter + "20" + kb.Enter)
	for range 2 {
		seek(kb.ArrowDown, "Ft")
		b.Keys(kb.Tab)
	}
	for _, item := range []string{"Resolve", "Sketch"} {
		browsertest.Eval[bool](b, `!document.querySelector(".items button").focus()`)
		seek(kb.Tab, "Move up: "+item)
		b.Keys("  ")
	}
	seek(kb.Tab, "Blank 1")
	b.Keys("equal" + kb.Enter + "reversed" + kb.Enter)

	// A failure to send loses nothing.
	browsertest.Call(b, network.SetBlockedURLs, network.SetBlockedURLsParams{URLPatterns: []*network.BlockPattern{{URLPattern: "*://*:*/*", Block: true}}})
	b.Keys(kb.Enter)
	b.WaitText("Your answers are still here")
	browsertest.Call(b, network.SetBlockedURLs, network.SetBlockedURLsParams{URLPatterns: []*network.BlockPattern{{URLPattern: "*://*:*/*"}}})
	b.Keys(kb.Enter)
	b.WaitText("6 of 9 points")
	b.WaitUntil(allDrawn + ` && document.activeElement.id === "quiz"`)
	b.Inspect("quiz-graded")

	b.Press("Try again")
	b.WaitFor(".items button")
}

func TestAQuizWithoutScript(t *testing.T) {
	site := sitetest.SQLite(t)
	site.Person(accounts.Instructor).Showcase()
	b := studentAt(t, site)
	b.WithoutScript()
	b.Go(forces)
	b.Press("Newton")
	for item, place := range map[string]string{"Sketch": "1", "Resolve": "2", "Calculate": "3"} {
		b.Choose(`[aria-label="Place of `+item+`"]`, place)
	}
	b.Screenshot("lesson-without-script")
	b.Follow("Check answers")
	b.WaitText("2 of 9 points")
	b.Follow("Try again")
	b.WaitText("Check answers")
}

func TestARightToLeftCourse(t *testing.T) {
	site := sitetest.SQLite(t)
	teacher := site.Person(accounts.Instructor)
	agent := teacher.Agent()
	course := agent.Call("create_course", sitetest.Args{"title": "مبادئ الفيزياء", "description": "كيف تتحرك الأشياء، ولماذا.", "language": "ar"}).String("course")
	agent.Call("create_section", sitetest.Args{"course": course, "title": "Basics"})
	lesson := agent.Draft(course, "القوة والحركة", "## القانون الثاني\n\nالقوة تساوي $F = ma$ ونكتبها `force(m, a)` في البرنامج.\n\n"+
		"> [!NOTE]\n> الوزن قوة، أما الكتلة فلا.\n\n## مثال\n\n- ارسم القوى\n- اجمعها\n\n```python\nprint(m * a)\n```")
	agent.Draft(course, "الطاقة", "الشغل قوة تؤثر على مسافة.")
	agent.Call("set_lesson_quiz", sitetest.Args{"lesson": lesson, "questions": []sitetest.Args{
		{"type": "matching", "prompt": "صل كل كمية بوحدتها.", "pairs": []sitetest.Args{{"left": "القوة", "right": "نيوتن"}, {"left": "الطاقة", "right": "جول"}}},
		{"type": "numeric", "prompt": "ما نصف السبعة؟", "value": 3.5},
	}})
	teacher.Publish(course)

	b := studentAt(t, site)
	b.Go("/learn/" + course)
	b.Inspect("rtl-course")
	b.Follow("Start the course")
	b.Fill(".typed input", "٣٫٥")
	b.Press("Check answers")
	b.WaitText("1 of 2 points")
	b.WaitUntil(`document.querySelector(".reader-outline").getBoundingClientRect().left > innerWidth / 2 &&
		getComputedStyle(document.querySelector("pre")).direction === "ltr"`)
	b.Inspect("rtl-lesson")
}

// The first lesson of each outside course that has what the course is here for.
func TestRealLessons(t *testing.T) {
	const folder = "../../../shared/data/lessons"
	if _, err := os.Stat(folder); err != nil {
		t.Skip("skipped: needs the outside lessons")
	}
	site := sitetest.SQLite(t)
	teacher := site.Person(accounts.Instructor)
	agent, b := teacher.Agent(), studentAt(t, site)
	for course, sign := range map[string]string{"ai-eng": "```mermaid", "d2l-en": "$$", "hf-course-zh": "```py", "shell-novice": " solution"} {
		shown := ""
		sitetest.Must(t, filepath.WalkDir(filepath.Join(folder, course), func(path string, _ os.DirEntry, err error) error {
			if text, _ := os.ReadFile(path); shown == "" && strings.HasPrefix(filepath.Ext(path), ".md") && strings.Contains(string(text), sign) {
				shown = agent.Draft(course, filepath.Base(path), string(text))
			}
			return err
		}))
		teacher.Publish(course)
		b.Go("/learn/" + shown)
		b.WaitUntil(allDrawn)
		b.Inspect(course)
	}
}
