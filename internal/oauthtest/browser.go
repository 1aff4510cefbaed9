package oauthtest

import (
	"io"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/lectern/lectern/internal/sitetest"
)

// Page is what a browser was answered. A browser here is an http.Client that keeps cookies; no redirect is followed.
type Page struct {
	response *http.Response
	body     string
}

// Get opens a page.
func Get(t testing.TB, browser *http.Client, address string) Page {
	t.Helper()
	return visit(t, browser, http.MethodGet, address, nil)
}

// Press is the function Press, for a browser.
func (p Page) Press(t testing.TB, browser *http.Client, label string, typed url.Values) Page {
	t.Helper()
	action, fields := fillForm(t, p.body, label, typed)
	address, err := p.response.Request.URL.Parse(action)
	sitetest.Must(t, err)
	return visit(t, browser, http.MethodPost, address.String(), fields)
}

// Location is where a 303 leads.
func (p Page) Location(t testing.TB) *url.URL {
	t.Helper()
	to, err := p.response.Location()
	if err != nil || p.response.StatusCode != http.StatusSeeOther {
		t.Fatalf("status %d, want 303 (%v)\n%s", p.response.StatusCode, err, p.body)
	}
	return to
}

func visit(t testing.TB, browser *http.Client, method, address string, form url.Values) Page {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), method, address, strings.NewReader(form.Encode()))
	sitetest.Must(t, err)
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	once := *browser
	once.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	response, err := once.Do(request)
	sitetest.Must(t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	sitetest.Must(t, err)
	return Page{response: response, body: string(body)}
}

// As is a browser that sends every request through client, such as a signed-in sitetest.Person's.
func As(client *sitetest.Client) *http.Client { return &http.Client{Transport: through{client}} }

type through struct{ client *sitetest.Client }

func (t through) RoundTrip(request *http.Request) (*http.Response, error) {
	answer, err := t.client.Send(request.Method, request.URL.RequestURI(), request.Body, "Content-Type", request.Header.Get("Content-Type"))
	if err != nil {
		return nil, err
	}
	return &http.Response{
		StatusCode: answer.Status, Header: answer.Header, Body: io.NopCloser(strings.NewReader(answer.Body)), Request: request,
	}, nil
}
