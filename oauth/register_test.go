package oauth_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/lectern/lectern/accounts"
	lectern "github.com/lectern/lectern/cmd/lectern/site"
	"github.com/lectern/lectern/internal/oauthtest"
	"github.com/lectern/lectern/internal/sitetest"
)

func TestUnsafeRedirectsAreRefused(t *testing.T) {
	visitor := sitetest.SQLite(t, func(c *lectern.Config) { c.RedirectSchemes = []string{"javascript", "file", "cursor"} }).Visitor()
	for _, uri := range []string{
		"javascript:void(0)", "JavaScript://example.com/%0Avoid(0)", "data:text/html,hello", "file:///tmp/page", "",
		"https://example.com/#part", "https://example.com/#", "https://user@example.com/", "http://localhost@example.com/",
		"http://example.com/", "http://localhost.example.com/", "http://127.0.0.1.example.com/", "/callback", "//example.com/",
		"https:example.com", "https:///callback", `https://example.com\.example.org/`, "https://ex\u0430mple.com/",
		"https://ex%D0%B0mple.com/", "https://example.com/a\nb", "https://*.example.com/", "https://example.com/" + strings.Repeat("a", 2000),
	} {
		visitor.PostJSON("/oauth/register", metadata(callback, uri)).Want(400, "invalid_redirect_uri")
	}
	visitor.PostJSON("/oauth/register", metadata("vscode://callback")).Want(400, "invalid_redirect_uri", "LECTERN_REDIRECT_SCHEMES")
	visitor.PostJSON("/oauth/register", metadata()).Want(400, "invalid_redirect_uri")
	visitor.PostJSON("/oauth/register", metadata(slices.Repeat([]string{callback}, 11)...)).Want(400, "invalid_redirect_uri")
}

func TestUnusableMetadataIsRefused(t *testing.T) {
	visitor := sitetest.SQLite(t).Visitor()
	for field, value := range (sitetest.Args{
		"token_endpoint_auth_method": "private_key_jwt", "grant_types": []string{"client_credentials"},
		"response_types": []string{"token"}, "redirect_uris": callback,
	}) {
		asked := metadata(callback)
		asked[field] = value
		visitor.PostJSON("/oauth/register", asked).Want(400, "invalid_client_metadata", field)
	}
	visitor.PostJSON("/oauth/register", sitetest.Args{"client_name": strings.Repeat("n", 1<<16)}).Want(413)
}

func TestRegisteringGrantsNothing(t *testing.T) {
	sitetest.Each(t, func(t *testing.T, site *sitetest.Site) {
		client := oauthtest.Register(t, site, sitetest.Args{
			"client_name": "Odd\x00 \u202Ena\U000E0041me\n" + strings.Repeat("n", 500), "redirect_uris": []string{callback},
			"token_endpoint_auth_method": "client_secret_post", "logo_uri": nil, "grant_types": nil,
		})
		client.Post("/oauth/token", map[string][]string{"grant_type": {"client_credentials"}}).Want(400, "unsupported_grant_type")
		listTools(t, site, client.Secret).Want(401)
		admin := site.Person(accounts.Admin)
		admin.Get("/panel/settings/api-clients").Want(200).Lacks("Odd name")
		admin.Get(client.AuthorizePath(nil)).Want(200, "“Odd name "+strings.Repeat("n", 91)+"”")
	})
}

func TestRedirectDomainsNarrowNewAndOldClients(t *testing.T) {
	open := sitetest.SQLite(t)
	narrow := sitetest.Start(t, open.Database, func(c *lectern.Config) { c.RedirectDomains = []string{"ChatGPT.com", "*.example.edu", "localhost"} })
	for uri, status := range map[string]int{
		"https://chatgpt.com/connector/oauth/abc": 201, "https://chatgpt.com/connector/oauth/xyz": 201, "https://ai.example.edu/": 201,
		"http://127.0.0.1:9/": 201, "http://[::1]/": 201, "https://notchatgpt.com/": 400, "https://chatgpt.com.example.com/": 400,
		"https://files.chatgpt.com/": 400, "https://notexample.edu/": 400, "cursor://anysphere.cursor-mcp/oauth/callback": 400,
	} {
		narrow.Visitor().PostJSON("/oauth/register", metadata(uri)).Want(status)
	}
	if kept := oauthtest.Register(t, narrow, metadata(callback, "http://localhost/")).RedirectURIs; !slices.Equal(kept, []string{"http://localhost/"}) {
		t.Errorf("registered %v", kept)
	}
	narrow.Person(accounts.Editor).Get(register(t, open).AuthorizePath(nil)).Want(400, "LECTERN_REDIRECT_DOMAINS")
}

func TestRegistrationIsThrottledForEachAddress(t *testing.T) {
	rate := func(c *lectern.Config) { c.RegisterRate = 10 }
	sitetest.Each(t, func(t *testing.T, site *sitetest.Site) {
		from := func(site *sitetest.Site, address string) sitetest.Response {
			return site.Visitor().PostJSON("/oauth/register", metadata(callback), "X-Forwarded-For", address)
		}
		for i := range 10 {
			from(site, fmt.Sprint("192.0.2.", i)).Want(201)
		}
		if refused := from(site, "192.0.2.99").Want(429, "LECTERN_REGISTER_RATE"); refused.Header.Get("Retry-After") == "" {
			t.Error("no Retry-After")
		}
		proxied := sitetest.Start(t, site.Database, rate, func(c *lectern.Config) { c.TrustedProxies = []string{"127.0.0.1"} })
		from(proxied, "").Want(429)
		from(proxied, "192.0.2.99").Want(201)
		site.Advance(time.Hour)
		from(site, "").Want(201)
	}, rate)
}

func TestSweepClearsWhatNobodyUses(t *testing.T) {
	sitetest.Each(t, func(t *testing.T, site *sitetest.Site) {
		editor, ignored, abandoned, used := site.Person(accounts.Editor), register(t, site), register(t, site), register(t, site)
		abandoned.Code(editor, nil)
		code := used.Code(editor, nil)
		sitetest.Must(t, site.Sweep(t.Context()))
		tokens := issued(used.Exchange(code))
		site.Advance(48 * time.Hour)
		sitetest.Must(t, site.Sweep(t.Context()))
		editor.Get(ignored.AuthorizePath(nil)).Want(400, "not registered")
		ignored.Refresh("anything").Want(401, "invalid_client")
		editor.Get("/panel/settings/api-clients?ended").Want(200, "Expired")
		listTools(t, site, issued(used.Refresh(tokens.Refresh)).Access).Want(200)

		site.Advance(30 * 24 * time.Hour)
		sitetest.Must(t, site.Sweep(t.Context()))
		for _, rows := range []string{"oauth_codes", "oauth_refresh_tokens", "tokens", "connections WHERE revoked_at = 0"} {
			var left int
			if sitetest.Must(t, site.DB.Get(t.Context(), &left, "SELECT count(*) FROM "+rows)); left != 0 {
				t.Errorf("%d left in %s", left, rows)
			}
		}
		used.Connect(site.Person(accounts.Editor), nil) // an approved client can always ask again
	})
}
