package e2e

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"

	"golang.org/x/net/html"

	"github.com/lectern/lectern/internal/sitetest"
)

// publish opens a course's review page and presses Publish. It returns its failures, since the server may be dying.
func publish(person *sitetest.Client, course string) error {
	page, err := person.Send(http.MethodGet, "/panel/courses/"+course+"/review", nil)
	if err != nil {
		return err
	}
	document, err := html.Parse(strings.NewReader(page.Body))
	if err != nil {
		return err
	}
	var form map[string]string
	fields := url.Values{}
	for element := range document.Descendants() {
		attributes := attributesOf(element)
		if _, ticked := attributes["checked"]; element.Data == "input" && (ticked || attributes["type"] == "hidden") && ownerOf(element) == "publish" {
			fields.Add(attributes["name"], attributes["value"])
		} else if element.Data == "form" && attributes["id"] == "publish" {
			form = attributes
		}
	}
	answer, err := person.Send(http.MethodPost, form["action"], strings.NewReader(fields.Encode()), "Content-Type", "application/x-www-form-urlencoded")
	if err == nil && answer.Status != http.StatusSeeOther {
		err = fmt.Errorf("publishing answered %d: %.2000s", answer.Status, answer.Body)
	}
	return err
}

func attributesOf(element *html.Node) map[string]string {
	attributes := map[string]string{}
	for _, attribute := range element.Attr {
		attributes[attribute.Key] = attribute.Val
	}
	return attributes
}

// ownerOf is the id of the form that a control belongs to.
func ownerOf(control *html.Node) string {
	if named := attributesOf(control)["form"]; named != "" {
		return named
	}
	for parent := range control.Ancestors() {
		if parent.Data == "form" {
			return attributesOf(parent)["id"]
		}
	}
	return ""
}
