package courses_test

import (
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/internal/browsertest"
	"github.com/lectern/lectern/internal/sitetest"
)

// settled waits for the outline's saves, and checks that the page and the server agree on want.
func (p teacher) settled(b *browsertest.Browser, want string) {
	p.t.Helper()
	b.WaitUntil(`!document.querySelector("[aria-busy], .lifted")`)
	p.wantShape(want)
	equal(p.t, browsertest.Eval[string](b, `[...document.querySelectorAll(".outline-section")].map((section) =>
		[...section.querySelectorAll(".outline-title")].map((title, i) => title.textContent + (i ? "" : ":")).join(" ")).join(" | ")`), want)
}

func focused(b *browsertest.Browser) string {
	return browsertest.Eval[string](b, `document.activeElement.ariaLabel ?? document.activeElement.textContent`)
}

// drag takes a row by its handle to just inside the top of an element, wherever that is once the drag has begun.
func drag(b *browsertest.Browser, row, to string) {
	corner := func(selector string) []float64 {
		return browsertest.Eval[[]float64](b, `(({x, y}) => [x + 8, y + 8])(document.querySelector(%s).getBoundingClientRect())`, selector)
	}
	from := corner(row + " .grip")
	mouse := func(event input.DispatchMouseEventType, y float64) {
		b.Do(chromedp.MouseEvent(event, from[0], y, chromedp.Button("left"), chromedp.ClickCount(1)))
	}
	mouse(input.DispatchMouseEventTypeMousePressed, from[1])
	mouse(input.DispatchMouseEventTypeMouseMoved, from[1]+6)
	b.WaitFor(".dragging")
	y := corner(to)[1]
	mouse(input.DispatchMouseEventTypeMouseMoved, y)
	mouse(input.DispatchMouseEventTypeMouseReleased, y)
}

func TestArrangingAnOutlineInABrowser(t *testing.T) {
	teacher := newTeacher(t, sitetest.SQLite(t), accounts.Instructor)
	b := teacher.browser()
	b.Go(chemistry)

	drag(b, "#lesson-acids", "#lesson-bonds")
	teacher.settled(b, "Basics: Atoms Acids Bonds Cells | Reactions:")
	drag(b, "#section-reactions", "#section-basics")
	teacher.settled(b, "Reactions: | Basics: Atoms Acids Bonds Cells")

	browsertest.Eval[bool](b, `document.querySelector("#lesson-acids .grip").focus() ?? true`)
	b.Keys(" " + kb.ArrowDown + kb.Escape)
	teacher.settled(b, "Reactions: | Basics: Atoms Acids Bonds Cells")
	b.Keys(" " + kb.ArrowUp + kb.ArrowUp + kb.ArrowUp + " ")
	teacher.settled(b, "Reactions: Acids | Basics: Atoms Bonds Cells")
	equal(t, focused(b), "Move Acids")
	equal(t, b.Text("#outline-status"), "Acids is now 1 of 1 in Reactions.")

	b.Keys("\t\t\r\r")
	b.Keys("Bases\r")
	b.WaitFor(`[aria-label="Actions for Bases"]`)
	equal(t, focused(b), "Actions for Bases")
	b.Keys("\r" + kb.ArrowUp + "\r")
	b.WaitText("“Bases” is in the trash.")
	teacher.settled(b, "Reactions: | Basics: Atoms Bonds Cells")
	b.Keys("\r")
	b.WaitFor("#lesson-acids")

	b.Press("Actions for Reactions")
	b.Press("Move down")
	teacher.settled(b, "Basics: Atoms Bonds Cells | Reactions: Bases")

	b.ExpectError("409")
	b.Press("Actions for Reactions")
	b.Press("Rename")
	b.Keys("basics\r")
	b.WaitText("There is already a section with this title")
	b.Press("Actions for Atoms")
	b.Inspect("outline-editing")
	b.Keys(kb.Escape)

	teacher.agent.Draft("Chemistry", "Salts", "Text.")
	b.Fill("#add-section", "Half typed")
	browsertest.Eval[bool](b, `dispatchEvent(new Event("focus"))`)
	b.WaitFor("#lesson-salts")
	b.Keys(" title")
	equal(t, browsertest.Eval[string](b, `[document.activeElement.value, document.querySelector(".outline-rename input").value].join()`), "Half typed title,basics")
	b.Press("Cancel")

	b.ExpectError("404")
	teacher.submit(lessons + "/bonds/trash")
	b.Press("Actions for Bonds")
	b.Press("Move up")
	b.WaitFor(".outline-toast.failed")
	b.WaitUntil(`!document.querySelector("#lesson-bonds")`)
	teacher.settled(b, "Basics: Atoms Cells Salts | Reactions: Bases")
}

func TestFilteringAndFoldingALongOutline(t *testing.T) {
	teacher := newTeacher(t, sitetest.SQLite(t), accounts.Instructor)
	teacher.Publish("chemistry")
	for i := range 10 {
		teacher.agent.Draft("Chemistry", fmt.Sprintf("Élément %d, and the long story of how it came to be found", i), fmt.Sprintf("See [this](missing-%d).", i))
	}
	teacher.agent.Edit("chemistry/atoms", "All", "Much")
	b := teacher.browser()
	shown := func() int {
		return browsertest.Eval[int](b, `[...document.querySelectorAll("li.outline-row")].filter((row) => row.checkVisibility()).length`)
	}
	b.Go(chemistry)
	b.Inspect("outline-long")
	b.Fill("#outline-filter", "ELEMENT 7")
	equal(t, shown(), 1)
	b.Go(chemistry)
	b.Choose("#outline-show", "Not yet published")
	equal(t, shown(), 11)
	b.Choose("#outline-show", "All lessons")
	b.Press("Lessons of Basics")
	b.Go(chemistry)
	equal(t, shown(), 1)
	b.Press("Collapse all")
	b.Press("Expand all")
	equal(t, shown(), 14)

	b.WithoutScript()
	b.Go(chemistry)
	b.Follow("Actions for Acids")
	b.Choose("#section", "Basics")
	b.Follow("Move")
	says(t, teacher.shape("chemistry"), "Basics: Acids Atoms")
}

func TestASignedOutOutlineKeepsWhatWasTypedOverPlainHTTP(t *testing.T) {
	teacher := newTeacher(t, sitetest.SQLite(t), accounts.Instructor)
	// Browsers send these headers only over https and to their own machine.
	plain := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		maps.DeleteFunc(r.Header, func(name string, _ []string) bool { return strings.HasPrefix(name, "Sec-Fetch-") })
		teacher.site.Engine.ServeHTTP(w, r)
	}))
	t.Cleanup(plain.Close)
	b := browsertest.New(t, plain.URL)
	b.SetCookies(teacher.Cookie)
	b.Go(chemistry)
	teacher.Post("/logout", nil).Want(303)
	b.Fill("#add-section", "Metals")
	b.Keys(kb.Enter)
	b.WaitText("You are signed out.")
	equal(t, browsertest.Eval[string](b, `document.getElementById("add-section").value`), "Metals")
}
