package editor_test

import (
	"fmt"
	"path"
	"reflect"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/authoring"
	"github.com/lectern/lectern/internal/browsertest"
	"github.com/lectern/lectern/internal/sitetest"
)

const (
	ctrl  = chromedp.ModifierCtrl
	shift = chromedp.ModifierShift
	alt   = chromedp.ModifierAlt

	// tiptap is the lesson's editor, in the page.
	tiptap = `document.getElementById("lesson-body").editor`
)

// desk is an instructor at the editor, whose agent is at work too. The stories of one test share it.
type desk struct {
	*browsertest.Browser
	t       testing.TB
	site    *sitetest.Site
	teacher *sitetest.Person
	agent   *sitetest.Agent
	lesson  string
	opened  int
}

func newDesk(t testing.TB) *desk {
	site := sitetest.SQLite(t)
	d := &desk{Browser: browsertest.New(t, site.URL), t: t, site: site, teacher: site.Person(accounts.Instructor)}
	d.agent = d.teacher.Agent()
	d.SetCookies(d.teacher.Cookie)
	return d
}

// tell runs each story as a subtest named after it.
func (d *desk) tell(t *testing.T, stories ...func(*desk)) {
	for _, story := range stories {
		t.Run(strings.TrimPrefix(path.Ext(runtime.FuncForPC(reflect.ValueOf(story).Pointer()).Name()), "."), func(t *testing.T) {
			d.t, d.Browser = t, d.For(t)
			story(d)
		})
	}
}

func (d *desk) draft(markdown string) {
	d.t.Helper()
	d.opened++
	d.lesson = d.agent.Draft("Chemistry", fmt.Sprint("Lesson ", d.opened), markdown)
}

func (d *desk) path() string {
	course, lesson, _ := strings.Cut(d.lesson, "/")
	return authoring.LessonPath(course, lesson)
}

// open has the agent draft a lesson, and opens it.
func (d *desk) open(markdown string) {
	d.t.Helper()
	d.draft(markdown)
	d.reopen()
}

func (d *desk) reopen() {
	d.t.Helper()
	d.Go(d.path())
	d.WaitFor("#save-state[data-state]")
}

func (d *desk) head() *authoring.Revision {
	d.t.Helper()
	lesson, err := d.site.Drafts.Lesson(d.t.Context(), d.teacher.Actor, d.lesson)
	sitetest.Must(d.t, err)
	head, err := d.site.Drafts.Read(d.t.Context(), lesson, lesson.Revision)
	sitetest.Must(d.t, err)
	return head
}

func (d *desk) waitState(state string) {
	d.t.Helper()
	d.WaitFor("#save-state[data-state=" + state + "]")
}

// save spares a test the pause before an autosave.
func (d *desk) save() { d.Keys("s", ctrl) }

// stored waits for the lesson to be stored with that Markdown.
func (d *desk) stored(markdown string) {
	d.t.Helper()
	d.save()
	for deadline := time.Now().Add(10 * time.Second); strings.TrimSpace(d.head().Markdown()) != markdown; time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			d.Screenshot("failure-" + path.Base(d.t.Name()))
			d.t.Errorf("%s is stored as\n%s\nwant\n%s", d.lesson, d.head().Markdown(), markdown)
			return
		}
	}
	d.WaitFor("#save-state:not([data-state=saving])")
}

// selectWords selects the first use of words in the lesson, or in the field that has the focus.
func (d *desk) selectWords(words string) { d.placeSelection(words, 0, len(words)) }

func (d *desk) caretAfter(words string) { d.placeSelection(words, len(words), len(words)) }

func (d *desk) caretBefore(words string) { d.placeSelection(words, 0, 0) }

func (d *desk) placeSelection(words string, from, to int) {
	d.t.Helper()
	d.WaitUntil(`((editor, words) => {
		let at;
		editor.state.doc.descendants((node, pos) => { if (node.text?.includes(words)) at ??= pos + node.text.indexOf(words) });
		return at && (editor.commands.setTextSelection({from: at + %s, to: at + %s}), editor.view.focus(), editor.commands.scrollIntoView());
	})(document.activeElement.editor ?? `+tiptap+`, %s)`, from, to, words)
}

// paste pastes what a clipboard holds, by media type.
func (d *desk) paste(contents map[string]string) {
	d.t.Helper()
	browsertest.Eval[bool](d.Browser, `(clipboardData => {
		for (const [type, text] of Object.entries(%s)) clipboardData.setData(type, text);
		return document.activeElement.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true, cancelable: true}));
	})(new DataTransfer())`, contents)
}

func (d *desk) middleOf(selector string) (x, y float64) {
	d.t.Helper()
	d.WaitFor(selector)
	point := browsertest.Eval[[2]float64](d.Browser,
		`(box => [box.x + box.width / 2, box.y + box.height / 2])(document.querySelector(%s).getBoundingClientRect())`, selector)
	return point[0], point[1]
}

func (d *desk) hover(selector string) {
	d.t.Helper()
	x, y := d.middleOf(selector)
	d.Do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, x, y))
}
