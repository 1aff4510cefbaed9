// Package oauthtest connects to a site the way an agent and its person do: the official Go SDK discovers the server
// and registers, and a signed-in browser approves it on the real consent page.
//
//	session := oauthtest.Agent{Name: "Go SDK", Browser: site.Person(accounts.Instructor).Client}.Connect(t, site.URL)
package oauthtest

import (
	"cmp"
	"context"
	"net/http"
	"net/url"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/auth"
	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/modelcontextprotocol/go-sdk/oauthex"

	"github.com/lectern/lectern/internal/sitetest"
)

// Approve presses Approve on the consent page at authorizeURL, with the limits typed in (read_only, course, ends),
// and returns where the browser is sent. Nothing goes there.
func Approve(t testing.TB, browser *sitetest.Client, authorizeURL string, limits url.Values) *url.URL {
	t.Helper()
	address, err := url.Parse(authorizeURL)
	sitetest.Must(t, err)
	return SentTo(t, browser.Press(browser.Get(address.RequestURI()).Want(http.StatusOK), "Approve", limits))
}

// SentTo is where a 303 leads.
func SentTo(t testing.TB, response sitetest.Response) *url.URL {
	t.Helper()
	to, err := url.Parse(response.Want(http.StatusSeeOther).Header.Get("Location"))
	sitetest.Must(t, err)
	return to
}

// Agent is a client of the official Go SDK that knows only the site's URL.
type Agent struct {
	Name     string
	Browser  *sitetest.Client // signed in as the person who approves
	Limits   url.Values
	Protocol string       // the SDK's newest when empty
	Network  *http.Client // http.DefaultClient when nil
}

// Connect goes through discovery, registration and consent, and returns a session that is closed after the test.
func (a Agent) Connect(t testing.TB, siteURL string) *mcp.ClientSession {
	t.Helper()
	network := cmp.Or(a.Network, http.DefaultClient)
	handler, err := auth.NewAuthorizationCodeHandler(&auth.AuthorizationCodeHandlerConfig{
		Client: network,
		DynamicClientRegistrationConfig: &auth.DynamicClientRegistrationConfig{Metadata: &oauthex.ClientRegistrationMetadata{
			ClientName: a.Name, RedirectURIs: []string{"http://127.0.0.1:3142/callback"},
		}},
		AuthorizationCodeFetcher: func(_ context.Context, args *auth.AuthorizationArgs) (*auth.AuthorizationResult, error) {
			answer := Approve(t, a.Browser, args.URL, a.Limits).Query()
			return &auth.AuthorizationResult{Code: answer.Get("code"), State: answer.Get("state"), Iss: answer.Get("iss")}, nil
		},
	})
	sitetest.Must(t, err)
	session, err := mcp.NewClient(&mcp.Implementation{Name: a.Name, Version: "1"}, nil).Connect(t.Context(),
		&mcp.StreamableClientTransport{Endpoint: siteURL + "/mcp/authoring", HTTPClient: network, OAuthHandler: handler},
		&mcp.ClientSessionOptions{ProtocolVersion: a.Protocol})
	sitetest.Must(t, err)
	t.Cleanup(func() { _ = session.Close() })
	return session
}
