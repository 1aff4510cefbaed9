package browsertest

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/chromedp"
)

// Run runs one chromedp action and returns its value.
func Run[T any](b *Browser, action chromedp.Action[T]) T {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.Context, patience)
	defer cancel()
	value, err := chromedp.Run(ctx, action)
	if err != nil {
		b.t.Fatalf("browser: %v", err)
	}
	return value
}

// Do runs chromedp actions that have no value.
func (b *Browser) Do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	Run(b, chromedp.Steps(steps...))
}

// Call sends one command of the DevTools protocol.
func Call[P, R any](b *Browser, command cdp.Command[P, R], params P) R {
	b.t.Helper()
	return Run(b, func(ctx context.Context, target *chromedp.Target) (R, error) {
		return cdp.Call(ctx, target, command, params)
	})
}

// Eval returns the value of a JavaScript expression, awaiting it if it is a promise.
// Each %s in it becomes the next argument, written as JSON.
func Eval[T any](b *Browser, expression string, args ...any) T {
	b.t.Helper()
	return Run(b, chromedp.Evaluate[T](script(expression, args), chromedp.EvalAwaitPromise))
}

// WaitUntil waits, across page loads too, for a JavaScript expression to be truthy. Arguments are as for Eval.
func (b *Browser) WaitUntil(expression string, args ...any) {
	b.t.Helper()
	expression = script(expression, args)
	ctx, cancel := context.WithTimeout(b.Context, patience)
	defer cancel()
	for ctx.Err() == nil {
		if met, _ := chromedp.Run(ctx, chromedp.Evaluate[bool](`document.readyState === "complete" && !!(`+expression+`)`)); met {
			return
		}
		time.Sleep(25 * time.Millisecond)
	}
	b.Screenshot("failure")
	b.t.Fatalf("gave up waiting for %s\non %s, which says:\n%.2000s", expression, b.Path(), Eval[string](b, "document.body.innerText"))
}

// WaitFor waits until an element that matches a CSS selector is visible.
func (b *Browser) WaitFor(selector string) {
	b.t.Helper()
	b.WaitUntil(visible(selector))
}

// WaitText waits until the page shows text.
func (b *Browser) WaitText(text string) {
	b.t.Helper()
	b.WaitUntil("document.body.innerText.includes(%s)", text)
}

// Text is what the first visible match of a CSS selector shows.
func (b *Browser) Text(selector string) string {
	b.t.Helper()
	b.WaitFor(selector)
	return Eval[string](b, visible(selector)+".innerText")
}

// Count is how many elements match a CSS selector now.
func (b *Browser) Count(selector string) int {
	b.t.Helper()
	return Eval[int](b, "document.querySelectorAll(%s).length", selector)
}

// Path is the page's address after the host.
func (b *Browser) Path() string {
	b.t.Helper()
	return Eval[string](b, "location.pathname + location.search + location.hash")
}

// visible is an expression for the first visible match of a CSS selector.
func visible(selector string) string {
	return script("[...document.querySelectorAll(%s)].find(e => e.checkVisibility())", []any{selector})
}

func script(expression string, args []any) string {
	if len(args) == 0 {
		return expression
	}
	literals := make([]any, len(args))
	for i, arg := range args {
		literals[i], _ = json.Marshal(arg)
	}
	return fmt.Sprintf(expression, literals...)
}
