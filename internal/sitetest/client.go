package sitetest

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"net/url"
	"strings"
	"testing"
)

// Client sends requests with fixed headers, such as a cookie or a token. It follows no redirect.
type Client struct {
	Header http.Header

	t       testing.TB
	baseURL string
}

// NewClient makes a client of any Lectern, such as one in another process.
func NewClient(t testing.TB, baseURL string) *Client {
	return &Client{Header: http.Header{}, t: t, baseURL: baseURL}
}

// Visitor is a client that is not signed in.
func (s *Site) Visitor() *Client { return NewClient(s.t, s.Server.URL) }

// Response is an answer, read to its end.
type Response struct {
	Status int
	Header http.Header
	Body   string

	t       testing.TB
	request string
}

var transport = &http.Transport{MaxIdleConnsPerHost: 32}

// Send is Do for a request that may fail to arrive.
func (c *Client) Send(method, path string, body io.Reader, headers ...string) (Response, error) {
	request, err := http.NewRequestWithContext(c.t.Context(), method, c.baseURL+path, body)
	if err != nil {
		return Response{}, err
	}
	request.Header = c.Header.Clone()
	for i := 0; i+1 < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	if host := request.Header.Get("Host"); host != "" {
		request.Host = host
	}
	response, err := transport.RoundTrip(request)
	if err != nil {
		return Response{}, err
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	return Response{Status: response.StatusCode, Header: response.Header, Body: string(text), t: c.t, request: method + " " + path}, err
}

// Do sends a request. headers are names and values, in turn.
func (c *Client) Do(method, path string, body io.Reader, headers ...string) Response {
	c.t.Helper()
	response, err := c.Send(method, path, body, headers...)
	Must(c.t, err)
	return response
}

// Get fetches a path.
func (c *Client) Get(path string, headers ...string) Response {
	c.t.Helper()
	return c.Do(http.MethodGet, path, nil, headers...)
}

// Post submits a form.
func (c *Client) Post(path string, form url.Values, headers ...string) Response {
	c.t.Helper()
	headers = append([]string{"Content-Type", "application/x-www-form-urlencoded"}, headers...)
	return c.Do(http.MethodPost, path, strings.NewReader(form.Encode()), headers...)
}

// PostJSON sends value as JSON, as a page's script would.
func (c *Client) PostJSON(path string, value any, headers ...string) Response {
	c.t.Helper()
	encoded, err := json.Marshal(value)
	Must(c.t, err)
	headers = append([]string{"Content-Type", "application/json", "Accept", "application/json"}, headers...)
	return c.Do(http.MethodPost, path, bytes.NewReader(encoded), headers...)
}

// Want ends the test unless the response has that status and holds each text.
func (r Response) Want(status int, texts ...string) Response {
	r.t.Helper()
	if r.Status != status {
		r.t.Fatalf("%s: status %d, want %d\n%.3000s", r.request, r.Status, status, r.Body)
	}
	for _, text := range texts {
		if !strings.Contains(r.Body, text) {
			r.t.Fatalf("%s lacks %q\n%.6000s", r.request, text, r.Body)
		}
	}
	return r
}

// Lacks ends the test if the response holds one of the texts.
func (r Response) Lacks(texts ...string) Response {
	r.t.Helper()
	for _, text := range texts {
		if strings.Contains(r.Body, text) {
			r.t.Fatalf("%s holds %q\n%.6000s", r.request, text, r.Body)
		}
	}
	return r
}

// Decode reads the body as JSON.
func (r Response) Decode(into any) {
	r.t.Helper()
	Must(r.t, json.Unmarshal([]byte(r.Body), into))
}
