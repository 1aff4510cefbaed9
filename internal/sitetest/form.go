package sitetest

import (
	"cmp"
	"maps"
	"net/url"
	"strings"

	"golang.org/x/net/html"
)

// Form is what a browser without script would send, if nothing were typed: hidden fields, ticks and the pressed button.
type Form struct {
	Action string
	Values url.Values
}

// HTML parses the body.
func (r Response) HTML() *html.Node {
	r.t.Helper()
	document, err := html.Parse(strings.NewReader(r.Body))
	Must(r.t, err)
	return document
}

// Form reads the form of the page's first button with that label, if there is one.
func (r Response) Form(label string) (Form, bool) {
	document := r.HTML()
	for button := range document.Descendants() {
		if button.Data != "button" || button.LastChild == nil || button.LastChild.Data != label {
			continue
		}
		owner := ownerOf(button, document)
		if owner == nil {
			continue
		}
		form := Form{Action: cmp.Or(Attribute(button, "formaction"), Attribute(owner, "action")), Values: url.Values{}}
		for control := range document.Descendants() {
			_, ticked := lookUp(control, "checked")
			sent := control == button || ticked || Attribute(control, "type") == "hidden"
			if name := Attribute(control, "name"); name != "" && sent && ownerOf(control, document) == owner {
				form.Values.Add(name, Attribute(control, "value"))
			}
		}
		return form, true
	}
	return Form{}, false
}

// Press submits the form of a page's button, with what was typed in the place of what it held.
func (c *Client) Press(page Response, label string, typed url.Values) Response {
	c.t.Helper()
	form, found := page.Form(label)
	if !found {
		c.t.Fatalf("%s (%d) has no button %q:\n%.6000s", page.request, page.Status, label, page.Body)
	}
	maps.Copy(form.Values, typed)
	return c.Post(form.Action, form.Values)
}

// ownerOf is the form that a control names, or else the one around it.
func ownerOf(control, document *html.Node) *html.Node {
	id, candidates := Attribute(control, "form"), control.Ancestors()
	if id != "" {
		candidates = document.Descendants()
	}
	for node := range candidates {
		if node.Type == html.ElementNode && node.Data == "form" && (id == "" || Attribute(node, "id") == id) {
			return node
		}
	}
	return nil
}

// Attribute is empty when the element has none of that name.
func Attribute(element *html.Node, name string) string {
	value, _ := lookUp(element, name)
	return value
}

func lookUp(element *html.Node, name string) (string, bool) {
	for _, attribute := range element.Attr {
		if attribute.Key == name {
			return attribute.Val, true
		}
	}
	return "", false
}
