package oauth_test

import (
	"testing"

	"github.com/lectern/lectern/internal/oauthtest"
	"github.com/lectern/lectern/internal/sitetest"
)

const callback = "https://agent.example.com/callback"

var issued = oauthtest.Issued

func metadata(redirects ...string) sitetest.Args {
	return sitetest.Args{"client_name": "Drafting agent", "redirect_uris": redirects}
}

func register(t *testing.T, site *sitetest.Site) *oauthtest.Client {
	t.Helper()
	return oauthtest.Register(t, site, metadata(callback))
}

// listTools is what the MCP endpoint answers to the holder of a token.
func listTools(t *testing.T, site *sitetest.Site, token string) sitetest.Response {
	t.Helper()
	return sitetest.NewAgent(t, site.Server.URL, token).RPC("tools/list", sitetest.Args{})
}

func wantHeader(t *testing.T, response sitetest.Response, name, want string) {
	t.Helper()
	if got := response.Header.Get(name); got != want {
		t.Errorf("%s is %q, want %q", name, got, want)
	}
}
