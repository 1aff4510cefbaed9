package browsertest

import (
	"os"
	"path/filepath"
	"runtime"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"github.com/lectern/lectern/internal/dbtest"
)

const phoneWidth = 375

// Desktop makes the window 1280 by 800.
func (b *Browser) Desktop() { b.Do(chromedp.EmulateViewport(1280, 800)) }

// Phone makes the window 375 by 740.
func (b *Browser) Phone() { b.Do(chromedp.EmulateViewport(phoneWidth, 740)) }

// Dark sets the colour scheme that the person prefers. Motion is always reduced, so nothing is caught half-way.
func (b *Browser) Dark(on bool) {
	scheme := "light"
	if on {
		scheme = "dark"
	}
	Call(b, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
		{Name: "prefers-color-scheme", Value: scheme}, {Name: "prefers-reduced-motion", Value: "reduce"},
	}})
}

// WithoutScript turns JavaScript off for the pages that follow. Inspect and Accessible need it on.
func (b *Browser) WithoutScript() {
	Call(b, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
}

// Screenshot saves the whole page as NAME.png in the folder that LECTERN_SCREENSHOTS names, when it names one.
func (b *Browser) Screenshot(name string) {
	b.t.Helper()
	folder := os.Getenv("LECTERN_SCREENSHOTS")
	if folder == "" {
		return
	}
	if err := os.MkdirAll(folder, 0o755); err != nil {
		b.t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(folder, name+".png"), Run(b, chromedp.FullScreenshot(100)), 0o644); err != nil {
		b.t.Fatal(err)
	}
}

// Inspect checks the page with axe-core in light and dark, and that it fits a phone.
// It takes the screenshots NAME, NAME-dark and NAME-phone, and ends at desktop size in light mode.
func (b *Browser) Inspect(name string) {
	b.t.Helper()
	b.Screenshot(name)
	b.Accessible()
	b.Dark(true)
	b.Screenshot(name + "-dark")
	b.Accessible()
	b.Dark(false)
	b.Phone()
	b.Screenshot(name + "-phone")
	if width := Eval[int](b, "document.documentElement.scrollWidth"); width > phoneWidth {
		b.t.Errorf("%s is %d pixels wide on a phone of %d", b.Path(), width, phoneWidth)
	}
	b.Desktop()
}

// Accessible fails the test for each violation of WCAG 2.2 AA that axe-core finds on the page as it is now.
// Without axe-core, which `npm ci` in panel/web installs, the check alone is skipped.
func (b *Browser) Accessible() {
	b.t.Helper()
	if !Eval[bool](b, "'axe' in window") {
		_, here, _, _ := runtime.Caller(0)
		axe, err := os.ReadFile(filepath.Join(filepath.Dir(here), "../../panel/web/node_modules/axe-core/axe.min.js"))
		if err != nil {
			const what = "axe-core (run npm ci in panel/web)"
			if os.Getenv("CI") != "" {
				dbtest.Missing(b.t, what)
			}
			b.t.Log("skipped the accessibility check: needs " + what)
			return
		}
		Eval[bool](b, string(axe)+"\n;true")
	}
	violations := Eval[[]string](b, `axe.run({
		runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"], resultTypes: ["violations"], preload: false, iframes: false,
	}).then(result => result.violations.flatMap(v => v.nodes.slice(0, 3).map(node =>
		v.id + " (" + v.nodes.length + " in all) at " + node.html.slice(0, 200) + "\n" + node.failureSummary)))`)
	for _, violation := range violations {
		b.t.Errorf("accessibility of %s: %s", b.Path(), violation)
	}
}
