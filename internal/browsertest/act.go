package browsertest

import (
	"slices"
	"strings"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// Go opens a path of the site, or a whole URL.
func (b *Browser) Go(path string) {
	b.t.Helper()
	if strings.HasPrefix(path, "/") {
		path = b.siteURL + path
	}
	b.Do(chromedp.Navigate(path))
}

// Click clicks the first visible match of a CSS selector with the mouse.
func (b *Browser) Click(selector string) {
	b.t.Helper()
	b.click(visible(selector))
}

// Press clicks the button, link, summary or label that has that text or aria-label; in the open dialog, if any.
func (b *Browser) Press(name string) {
	b.t.Helper()
	b.click(script(`[...(document.querySelector("dialog:modal") ?? document).querySelectorAll(
		"button, a, summary, label, [role=option], [role=menuitem], [role=tab]")]
		.find(e => e.checkVisibility() && [e.innerText.trim(), e.ariaLabel].includes(%s))`, []any{name}))
}

// Follow is Press for something that leads to another page, which it waits for.
func (b *Browser) Follow(name string) {
	b.t.Helper()
	b.Navigating(func() { b.Press(name) })
}

// Navigating runs act, and waits for the page that it leads to.
func (b *Browser) Navigating(act func()) {
	b.t.Helper()
	Eval[bool](b, "window.leaving = true")
	act()
	b.WaitUntil("!window.leaving")
}

// Fill replaces what a field holds with text.
func (b *Browser) Fill(selector, text string) {
	b.t.Helper()
	b.WaitFor(selector)
	Eval[bool](b, "(e => (e.focus(), document.execCommand('selectAll'), true))("+visible(selector)+")")
	if text == "" {
		b.Keys(kb.Backspace)
		return
	}
	Call(b, input.InsertText, input.InsertTextParams{Text: text})
}

// Choose picks the option of a <select> that has that text.
func (b *Browser) Choose(selector, option string) {
	b.t.Helper()
	b.WaitUntil(`(e => {
		const found = [...e.options].find(o => o.text === ` + script("%s", []any{option}) + `);
		if (found) found.selected = true;
		return found && ["input", "change"].map(type => e.dispatchEvent(new Event(type, {bubbles: true})));
	})(` + visible(selector) + ")")
}

// Keys types into whatever has the focus. Package kb names the special keys.
func (b *Browser) Keys(keys string, modifiers ...chromedp.Modifier) {
	b.t.Helper()
	for _, key := range keys {
		// The character goes with the press. Sent apart, as chromedp does, it is typed even when a script cancels the press.
		events := kb.Encode(key)
		press, release := events[0], events[len(events)-1]
		if !slices.ContainsFunc(modifiers, func(held chromedp.Modifier) bool { return held != kb.ModifierShift }) {
			press.Text = events[1].Text
		}
		for _, event := range []*input.DispatchKeyEventParams{press, release} {
			chromedp.KeyModifiers(modifiers...)(event)
			Call(b, input.DispatchKeyEvent, *event)
		}
	}
}

// Upload puts files in a file input.
func (b *Browser) Upload(selector string, paths ...string) {
	b.t.Helper()
	b.Do(chromedp.SetUploadFiles(chromedp.CSS(selector), paths))
}

func (b *Browser) click(element string) {
	b.t.Helper()
	b.WaitUntil(element)
	point := Eval[[2]float64](b, `(e => {
		e.scrollIntoView({block: "nearest", inline: "nearest", behavior: "instant"});
		const middle = () => (box => [box.x + box.width / 2, box.y + box.height / 2])(e.getClientRects()[0]);
		if (!e.contains(document.elementFromPoint(...middle()))) e.scrollIntoView({block: "center", behavior: "instant"});
		return middle();
	})(`+element+")")
	b.Do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, point[0], point[1]), chromedp.MouseClickXY(point[0], point[1]))
}
