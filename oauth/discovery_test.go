package oauth_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/oauthex"

	"github.com/lectern/lectern/internal/sitetest"
)

func TestTheURLAloneLeadsToEveryEndpoint(t *testing.T) {
	site := sitetest.SQLite(t)
	const resourcePath = "/.well-known/oauth-protected-resource/mcp/authoring"
	challenge := site.Visitor().RPC("tools/list", nil).Want(401).Header.Get("WWW-Authenticate")
	if !strings.HasPrefix(challenge, `Bearer resource_metadata="`+site.URL+resourcePath+`"`) {
		t.Errorf("the challenge is %s", challenge)
	}
	var server oauthex.AuthServerMeta
	site.Visitor().Get("/.well-known/oauth-authorization-server", "Host", "other.example.com", "X-Forwarded-Host", "other.example.com").
		Want(200, `"authorization_response_iss_parameter_supported":true`, `"code_challenge_methods_supported":["S256"]`).
		Lacks("null", "other.example.com").Decode(&server)
	if got := []string{server.Issuer, server.AuthorizationEndpoint, server.TokenEndpoint, server.RegistrationEndpoint, server.RevocationEndpoint}; !slices.Equal(got,
		[]string{site.URL, site.URL + "/oauth/authorize", site.URL + "/oauth/token", site.URL + "/oauth/register", site.URL + "/oauth/revoke"}) {
		t.Errorf("the endpoints are %v", got)
	}
	for _, path := range []string{resourcePath, "/.well-known/oauth-protected-resource"} {
		var resource oauthex.ProtectedResourceMetadata
		site.Visitor().Get(path).Want(200, `"scopes_supported":["mcp:use"]`).Lacks("null").Decode(&resource)
		if resource.Resource != site.URL+"/mcp/authoring" || !slices.Equal(resource.AuthorizationServers, []string{server.Issuer}) {
			t.Errorf("%s says %+v", path, resource)
		}
	}
}

func TestOtherOriginsMayCallEverythingButAuthorize(t *testing.T) {
	site := sitetest.SQLite(t)
	page := site.Visitor()
	page.Header.Set("Origin", "https://app.example.com")
	for path, method := range map[string]string{
		"/.well-known/oauth-authorization-server": "GET", "/.well-known/oauth-protected-resource/mcp/authoring": "GET",
		"/oauth/register": "POST", "/oauth/token": "POST", "/oauth/revoke": "POST",
	} {
		preflight := page.Do(http.MethodOptions, path, nil, "Access-Control-Request-Method", method).Want(204)
		wantHeader(t, preflight, "Access-Control-Allow-Origin", "*")
		wantHeader(t, preflight, "Access-Control-Allow-Methods", method)
		wantHeader(t, page.Do(method, path, nil), "Access-Control-Allow-Origin", "*")
	}
	for _, method := range []string{"OPTIONS", "GET", "POST"} {
		wantHeader(t, page.Do(method, register(t, site).AuthorizePath(nil), nil), "Access-Control-Allow-Origin", "")
	}
}
