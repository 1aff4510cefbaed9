package oauth_test

import (
	"net/url"
	"strings"
	"testing"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/internal/oauthtest"
	"github.com/lectern/lectern/internal/sitetest"
)

func TestOnlyARegisteredAddressIsEverRedirectedTo(t *testing.T) {
	site := sitetest.SQLite(t)
	editor := site.Person(accounts.Editor)
	client := oauthtest.Register(t, site, metadata(callback, "http://localhost:3118/callback", "http://127.0.0.1", "https://example.com/cb?tenant=a%20b"))
	for _, uri := range []string{callback, "http://localhost:50000/callback", "http://localhost/callback", "http://127.0.0.1:33418/", "http://127.0.0.1:7", "https://example.com/cb?tenant=a%20b"} {
		to := oauthtest.Approve(t, editor.Client, client.AuthorizePath(url.Values{"redirect_uri": {uri}}), nil)
		if !strings.HasPrefix(to.String(), uri) || to.Query().Has("state") {
			t.Errorf("asked for %s and went to %s", uri, to)
		}
		client.Exchange(to.Query().Get("code"), url.Values{"redirect_uri": {"http://localhost:1/callback"}}).Want(400, "invalid_grant")
		issued(client.Exchange(to.Query().Get("code"), url.Values{"redirect_uri": {uri}}))
	}
	wrong := []url.Values{{"client_id": {"unknown"}}, {"client_id": {"\x00"}}, {"client_id": nil}, {"redirect_uri": {callback, "https://example.org/"}}}
	for _, uri := range []string{
		"", callback + "/", callback + "?x=1", callback + "#x", "https://agent.example.com:444/callback", "https://agent.example.com/Callback",
		"http://agent.example.com/callback", "http://localhost:3118/other", "http://localhost:3118/callback?x", "https://localhost:3118/callback",
		"http://localhost:3118@example.org/callback", "http://127.0.0.2/",
	} {
		wrong = append(wrong, url.Values{"redirect_uri": {uri}})
	}
	for _, change := range wrong {
		path := client.AuthorizePath(change)
		for _, answer := range []sitetest.Response{site.Visitor().Get(path), editor.Get(path), editor.Post(path, url.Values{"decision": {"approve"}})} {
			wantHeader(t, answer.Want(400, "This app cannot connect"), "Location", "")
		}
	}
	only := register(t, site)
	issued(only.Exchange(oauthtest.Approve(t, editor.Client, only.AuthorizePath(url.Values{"redirect_uri": nil}), nil).Query().Get("code")))
}

func TestAMalformedRequestGoesBackOnlyOnceStaffHaveSignedIn(t *testing.T) {
	site := sitetest.SQLite(t)
	editor, student, client := site.Person(accounts.Editor), site.Person(accounts.Student), register(t, site)
	for query, want := range map[string]string{
		"code_challenge=": "invalid_request", "code_challenge=short": "invalid_request", "code_challenge_method=plain": "invalid_request",
		"code_challenge_method=": "invalid_request", "response_type=": "invalid_request", "scope=a&scope=b": "invalid_request",
		"response_type=token": "unsupported_response_type", "resource=https://example.com/mcp/authoring": "invalid_target",
		"resource=" + site.URL + "/api/v1": "invalid_target", "resource=" + site.URL + "/mcp/authoring%23part": "invalid_target",
		"resource=" + site.URL + "&resource=https://example.com": "invalid_target",
	} {
		change, _ := url.ParseQuery(query + "&state=kept")
		path := client.AuthorizePath(change)
		if to := oauthtest.SentTo(t, site.Visitor().Get(path)); to.Host != "" || to.Path != "/login" {
			t.Errorf("%s sent a visitor to %s", query, to)
		}
		student.Get(path).Want(403)
		for _, answer := range []sitetest.Response{editor.Get(path), editor.Post(path, url.Values{"decision": {"approve"}, "person": {editor.ID}})} {
			back := oauthtest.SentTo(t, answer).Query()
			if back.Get("error") != want || back.Get("state") != "kept" || back.Get("iss") != site.URL || back.Has("code") {
				t.Errorf("%s was answered with %v", query, back)
			}
		}
	}
}

func TestLooseRequestsAreAccepted(t *testing.T) {
	site := sitetest.SQLite(t)
	editor, client := site.Person(accounts.Editor), register(t, site)
	const state = "a b&c=d+é\"<\r\n\x00\xff"
	for _, resource := range []string{"", site.URL, site.URL + "/", site.URL + "/mcp/authoring/", "HTTP" + site.URL[4:] + "/mcp/authoring"} {
		loose := url.Values{"resource": {resource}, "scope": {"openid offline_access claudeai"}, "state": {state}, "prompt": {"consent"}}
		back := oauthtest.Approve(t, editor.Client, client.AuthorizePath(loose), nil).Query()
		if back.Get("state") != state || back.Get("iss") != site.URL {
			t.Errorf("answered with %v", back)
		}
		if tokens := issued(client.Refresh(issued(client.Exchange(back.Get("code"), loose)).Refresh, loose)); tokens.Scope != "mcp:use" {
			t.Errorf("granted %q", tokens.Scope)
		}
	}
}
