package oauthtest

import (
	"maps"
	"net/http"
	"net/url"
	"testing"

	"golang.org/x/oauth2"

	"github.com/lectern/lectern/internal/sitetest"
)

// Client is a registered client whose every request the test writes itself, to replay a real one or to get it wrong.
type Client struct {
	ID           string   `json:"client_id"`
	Secret       string   `json:"client_secret"`
	AuthMethod   string   `json:"token_endpoint_auth_method"`
	RedirectURIs []string `json:"redirect_uris"`

	t        testing.TB
	network  *sitetest.Client
	verifier string
}

// Tokens is the token endpoint's answer.
type Tokens struct {
	Access    string `json:"access_token"`
	Refresh   string `json:"refresh_token"`
	Type      string `json:"token_type"`
	Scope     string `json:"scope"`
	ExpiresIn int    `json:"expires_in"`
}

// Register registers a client with that metadata, and ends the test unless that succeeds.
func Register(t testing.TB, site *sitetest.Site, metadata any) *Client {
	t.Helper()
	client := &Client{t: t, network: site.Visitor(), verifier: oauth2.GenerateVerifier()}
	client.network.PostJSON("/oauth/register", metadata).Want(http.StatusCreated).Lacks("null").Decode(client)
	return client
}

// At is the same client, talking to another replica.
func (c Client) At(replica *sitetest.Site) *Client {
	c.network = replica.Visitor()
	return &c
}

// AuthorizePath is a correct authorization request with changes made to it. A change to nil leaves a parameter out.
func (c *Client) AuthorizePath(changes url.Values) string {
	query := url.Values{
		"response_type": {"code"}, "client_id": {c.ID}, "redirect_uri": c.RedirectURIs[:1],
		"code_challenge": {oauth2.S256ChallengeFromVerifier(c.verifier)}, "code_challenge_method": {"S256"},
	}
	maps.Copy(query, changes)
	return "/oauth/authorize?" + query.Encode()
}

// Code has person approve the client within limits.
func (c *Client) Code(person *sitetest.Person, limits url.Values) string {
	c.t.Helper()
	return Approve(c.t, person.Client, c.AuthorizePath(nil), limits).Query().Get("code")
}

// Post sends form, with changes, to the token or the revocation endpoint, and authenticates as it registered to.
func (c *Client) Post(path string, form url.Values, changes ...url.Values) sitetest.Response {
	c.t.Helper()
	credentials := http.Request{Header: http.Header{}}
	switch c.AuthMethod {
	case "client_secret_basic":
		credentials.SetBasicAuth(c.ID, c.Secret)
	case "client_secret_post":
		form["client_id"], form["client_secret"] = []string{c.ID}, []string{c.Secret}
	default:
		form.Set("client_id", c.ID)
	}
	for _, change := range changes {
		maps.Copy(form, change)
	}
	return c.network.Post(path, form, "Authorization", credentials.Header.Get("Authorization"))
}

// Exchange asks for tokens in return for a code.
func (c *Client) Exchange(code string, changes ...url.Values) sitetest.Response {
	c.t.Helper()
	return c.Post("/oauth/token", url.Values{"grant_type": {"authorization_code"}, "code": {code}, "code_verifier": {c.verifier}}, changes...)
}

// Refresh asks for new tokens.
func (c *Client) Refresh(token string, changes ...url.Values) sitetest.Response {
	c.t.Helper()
	return c.Post("/oauth/token", url.Values{"grant_type": {"refresh_token"}, "refresh_token": {token}}, changes...)
}

// Connect goes from consent to tokens.
func (c *Client) Connect(person *sitetest.Person, limits url.Values) Tokens {
	c.t.Helper()
	return Issued(c.Exchange(c.Code(person, limits)))
}

// Issued ends the test unless the token endpoint gave tokens.
func Issued(response sitetest.Response) (tokens Tokens) {
	response.Want(http.StatusOK, "access_token", "refresh_token").Decode(&tokens)
	return tokens
}
