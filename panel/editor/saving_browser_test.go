package editor_test

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/network"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/internal/browsertest"
)

func TestNothingTypedIsLost(t *testing.T) {
	newDesk(t).tell(t, anAgentWritesMeanwhile, anyRewriteArrivesWhole, typingDuringASave, aConflict, aLostAnswer, aClosedTab, aLessonTooLarge, commenting, anEndedSignIn)
}

// onSave puts a function of the script between the page and the server, for saves. It is given one that sends the request.
func (d *desk) onSave(function string) {
	d.t.Helper()
	browsertest.Eval[bool](d.Browser, `(real => !!(window.fetch = (url, options) =>
		url.endsWith("/save") ? (`+function+`)(() => real(url, options)) : real(url, options)))(window.realFetch ??= fetch.bind(window))`)
}

func anAgentWritesMeanwhile(d *desk) {
	d.open("Intro.\n\n- one\n- two\n- three")
	d.caretAfter("two")
	d.Keys(" and ")
	d.waitState("saved")
	d.agent.Edit(d.lesson, "Intro.\n\n- one\n- two and\n- three", "New.\n\nIntro.\n\n- first\n- two and\n- last")
	d.WaitText("via Test agent")
	d.Keys("more")
	d.stored("New.\n\nIntro.\n\n- first\n- two and more\n- last")
	for range 5 {
		d.Keys("z", ctrl)
	}
	d.stored("New.\n\nIntro.\n\n- first\n- two\n- last")

	revision := d.head().Number
	d.agent.Edit(d.lesson, "New.", "Newer.")
	d.WaitText("Newer.")
	if d.stored("Newer.\n\nIntro.\n\n- first\n- two\n- last"); d.head().Number != revision+1 {
		d.t.Error("taking in the agent's change wrote a revision")
	}
}

func typingDuringASave(d *desk) {
	d.open("- one\n- two")
	d.onSave(`async send => { const answer = await send(); if (!window.release) await new Promise(go => window.release = go); return answer }`)
	d.caretAfter("one")
	d.Keys(" a")
	d.agent.Edit(d.lesson, "two", "agent")
	d.save()
	d.WaitUntil("window.release")
	d.Keys(" b")
	browsertest.Eval[bool](d.Browser, "(release(), true)")
	d.WaitText("agent")
	d.Keys(" c")
	d.stored("- one a b c\n- agent")
}

func (d *desk) disconnect() { d.onSave(`() => Promise.reject(new TypeError())`) }

func (d *desk) reconnect() { d.onSave(`send => send()`) }

func aConflict(d *desk) {
	d.open("Water boils.\n\nIce melts.\n\nSteam rises.")
	d.disconnect()
	for _, words := range []string{"boils", "melts", "rises"} {
		d.caretAfter(words)
		d.Keys(" soon")
		d.agent.Edit(d.lesson, words, words+" slowly")
	}
	d.reconnect()
	d.waitState("conflict")
	if shown := d.Text("#conflict"); !strings.Contains(shown, "boils soon") || !strings.Contains(shown, "boils slowly") {
		d.t.Errorf("the conflict shows %q", shown)
	}
	d.Inspect("editor-conflict")
	d.Press("Keep mine")
	d.WaitText("melts slowly")
	d.Press("Use theirs")
	d.WaitText("rises slowly")
	d.Press("Keep both")
	d.stored("Water boils soon.\n\nIce melts slowly.\n\nSteam rises soon.\n\nSteam rises slowly.")
	d.WaitUntil(`!document.querySelector("#conflict") && ` + tiptap + `.state.doc.childCount === 4`)
}

func aLostAnswer(d *desk) {
	d.open("Text")
	d.onSave(`send => send().then(() => Promise.reject(new TypeError()))`)
	d.caretAfter("Text")
	d.Keys(" a")
	d.waitState("offline")
	d.Keys(" b")
	d.Screenshot("editor-offline")
	d.reconnect()
	d.waitState("saved")
	d.stored("Text a b")
}

func aClosedTab(d *desk) {
	d.open("Mine\n\nTheirs")
	d.disconnect()
	d.caretAfter("Mine")
	d.Keys(" kept")
	d.Go("/panel")
	d.agent.Edit(d.lesson, "Theirs", "Theirs too")

	d.SetCookies(d.site.Person(accounts.Admin).Cookie)
	d.reopen()
	if text := d.Text("#lesson-body"); strings.Contains(text, "kept") {
		d.t.Errorf("another person is shown %q", text)
	}
	d.SetCookies(d.teacher.Cookie)
	d.reopen()
	d.WaitText("Theirs too")
	d.stored("Mine kept\n\nTheirs too")
	d.WaitUntil("localStorage.length === 0")
}

func aLessonTooLarge(d *desk) {
	d.open("Text")
	d.caretAfter("Text")
	d.paste(map[string]string{"text/plain": strings.Repeat(" word", 8000)})
	d.waitState("refused")
	d.WaitText("32 KB")
	d.Keys("z", ctrl)
	d.Keys("!")
	d.stored("Text!")
	d.waitState("saved")
}

func commenting(d *desk) {
	d.open("Old")
	d.caretAfter("Old")
	d.Keys(enter + "A new claim")
	d.selectWords("claim")
	d.Press("Comment")
	d.Keys("Source?")
	d.Press("Add comment")
	d.WaitFor("p.commented")
	if read := d.agent.Read(d.lesson); !strings.Contains(read.Text, "Source?") || !strings.Contains(read.Text, "claim") {
		d.t.Errorf("the agent reads %s", read.Text)
	}
	d.Fill(".editor-thread textarea", "Found it.")
	d.Press("Reply")
	d.WaitUntil(`document.querySelectorAll(".said").length === 2`)
	d.Press("Resolve")
	d.WaitUntil(`!document.querySelector(".commented")`)
}

func anEndedSignIn(d *desk) {
	d.open("Text")
	browsertest.Call(d.Browser, network.DeleteCookies, network.DeleteCookiesParams{Name: d.teacher.Cookie.Name, URL: d.site.URL})
	d.caretAfter("Text")
	d.Keys(" more")
	d.waitState("signedOut")
	d.Inspect("editor-signed-out")
	d.SetCookies(d.teacher.Cookie)
	d.waitState("saved")
	d.stored("Text more")
}
