// Package browsertest drives a real Chromium for tests. A test fails on any console error, uncaught exception or
// Content-Security-Policy violation. Whatever looks for an element waits for it, and confirm() is answered yes.
//
//	b := browsertest.New(t, site.URL)
//	b.SignIn(email, password)
//	b.Go("/panel")
//	b.Fill("[name=title]", "Chemistry")
//	b.Follow("Create course")
//	b.WaitText("No lessons yet")
//	b.Inspect("course")
package browsertest

import (
	"context"
	"net/http"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/lectern/lectern/internal/dbtest"
)

// patience is how long any one step may take on a busy machine.
const patience = 60 * time.Second

// Browser is one tab with cookies of its own.
type Browser struct {
	// Context is for chromedp calls that have no method here.
	Context context.Context

	t       testing.TB
	siteURL string

	mutex    sync.Mutex
	problems []string
	expected []string
}

// New starts Chromium at desktop size in light mode, and stops it after the test. Paths are relative to siteURL.
func New(t testing.TB, siteURL string) *Browser {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(findChromium(t)), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-background-networking", true),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-sync", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		// No page under test can reach another machine.
		chromedp.Flag("no-proxy-server", true), chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"))
	allocator, stopAllocator := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, stop := chromedp.NewContext(allocator)
	b := &Browser{Context: ctx, t: t, siteURL: siteURL}
	t.Cleanup(func() {
		stop()
		stopAllocator()
		b.reportProblems()
	})
	if err := chromedp.Do(ctx); err != nil {
		t.Fatalf("starting Chromium: %v", err)
	}
	b.watchConsole()
	b.acceptDialogs()
	b.Desktop()
	b.Dark(false)
	return b
}

func findChromium(t testing.TB) string {
	t.Helper()
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	dbtest.Missing(t, "Chromium on PATH")
	return ""
}

// SignIn goes through the sign-in form.
func (b *Browser) SignIn(email, password string) {
	b.t.Helper()
	b.Go("/login")
	b.Fill("[name=email]", email)
	b.Fill("[name=password]", password)
	b.Follow("Sign in")
}

// SetCookies signs in without the form, given the cookies of a client that has.
func (b *Browser) SetCookies(cookies ...*http.Cookie) {
	b.t.Helper()
	for _, cookie := range cookies {
		Call(b, network.SetCookie, network.SetCookieParams{Name: cookie.Name, Value: cookie.Value, URL: b.siteURL, Path: "/"})
	}
}

// ExpectError keeps console errors that contain text from failing the test.
func (b *Browser) ExpectError(text string) { b.expected = append(b.expected, text) }

func (b *Browser) watchConsole() {
	messages := chromedp.Console(b.Context)
	go func() {
		for message, err := range messages {
			if err != nil {
				return
			}
			// A refused form or fetch is the test's to judge, but a missing asset is always a fault.
			refusal := message.Source == "network" && !strings.Contains(message.URL, "/assets/")
			if message.IsException() || message.Type == "error" && !refusal {
				b.mutex.Lock()
				b.problems = append(b.problems, message.Text+" ("+message.URL+")")
				b.mutex.Unlock()
			}
		}
	}()
}

func (b *Browser) reportProblems() {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	for _, problem := range slices.Compact(b.problems) {
		if !slices.ContainsFunc(b.expected, func(text string) bool { return strings.Contains(problem, text) }) {
			b.t.Errorf("browser console: %s", problem)
		}
	}
}

func (b *Browser) acceptDialogs() {
	dialogs := chromedp.Events(b.Context, page.JavascriptDialogOpening)
	go func() {
		for _, err := range dialogs {
			if err != nil {
				return
			}
			_, _ = chromedp.Call(b.Context, page.HandleJavaScriptDialog, page.HandleJavaScriptDialogParams{Accept: true})
		}
	}()
}
