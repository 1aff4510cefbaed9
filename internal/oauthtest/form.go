package oauthtest

import (
	"maps"
	"net/url"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"github.com/lectern/lectern/internal/sitetest"
)

// Press submits the page's first form that has a button with that label, as a browser would: with its hidden fields,
// and with what was typed.
func Press(t testing.TB, browser *sitetest.Client, page sitetest.Response, label string, typed url.Values) sitetest.Response {
	t.Helper()
	document, err := html.Parse(strings.NewReader(page.Body))
	sitetest.Must(t, err)
	for form := range document.Descendants() {
		if form.Type != html.ElementNode || form.Data != "form" {
			continue
		}
		if fields, found := formFields(form, label); found {
			maps.Copy(fields, typed)
			return browser.Post(attribute(form, "action"), fields)
		}
	}
	t.Fatalf("the page (%d) has no button %q:\n%s", page.Status, label, page.Body)
	return page
}

func formFields(form *html.Node, label string) (fields url.Values, hasButton bool) {
	fields = url.Values{}
	for control := range form.Descendants() {
		pressed := control.Data == "button" && control.LastChild != nil && control.LastChild.Data == label
		hasButton = hasButton || pressed
		if name := attribute(control, "name"); name != "" && (pressed || attribute(control, "type") == "hidden") {
			fields.Add(name, attribute(control, "value"))
		}
	}
	return fields, hasButton
}

func attribute(element *html.Node, name string) string {
	for _, candidate := range element.Attr {
		if candidate.Key == name {
			return candidate.Val
		}
	}
	return ""
}
