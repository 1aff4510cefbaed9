package oauthtest

import (
	"io"
	"maps"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"golang.org/x/net/html"
)

// Answer is a response that has been read. A redirect is not followed.
type Answer struct {
	Status int
	Header http.Header
	Body   string
	URL    *url.URL // what was asked for
}

// Send makes one request.
func Send(t testing.TB, client *http.Client, method, address string, header http.Header, body string) Answer {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), method, address, strings.NewReader(body))
	if err != nil {
		t.Fatal(err)
	}
	maps.Copy(request.Header, header)
	once := *client
	once.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	response, err := once.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	if err != nil {
		t.Fatal(err)
	}
	return Answer{Status: response.StatusCode, Header: response.Header, Body: string(text), URL: request.URL}
}

// Get opens a page.
func Get(t testing.TB, client *http.Client, address string) Answer {
	t.Helper()
	return Send(t, client, http.MethodGet, address, nil, "")
}

// Post sends a form.
func Post(t testing.TB, client *http.Client, address string, form url.Values) Answer {
	t.Helper()
	return Send(t, client, http.MethodPost, address, http.Header{"Content-Type": {"application/x-www-form-urlencoded"}}, form.Encode())
}

// Location is where a 303 leads.
func (a Answer) Location(t testing.TB) *url.URL {
	t.Helper()
	to, err := a.URL.Parse(a.Header.Get("Location"))
	if err != nil || a.Status != http.StatusSeeOther {
		t.Fatalf("%s answered %d, not 303 (%v):\n%s", a.URL.Path, a.Status, err, a.Body)
	}
	return to
}

// Press submits the page's first form that has a button with that label, as a browser would: with its hidden fields,
// and with what was typed.
func (a Answer) Press(t testing.TB, client *http.Client, label string, typed url.Values) Answer {
	t.Helper()
	document, err := html.Parse(strings.NewReader(a.Body))
	if err != nil {
		t.Fatal(err)
	}
	for form := range document.Descendants() {
		if form.Type != html.ElementNode || form.Data != "form" {
			continue
		}
		if fields, found := formFields(form, label); found {
			maps.Copy(fields, typed)
			action, err := a.URL.Parse(attribute(form, "action"))
			if err != nil {
				t.Fatal(err)
			}
			return Post(t, client, action.String(), fields)
		}
	}
	t.Fatalf("%s (%d) has no button %q:\n%s", a.URL.Path, a.Status, label, a.Body)
	return Answer{}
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
