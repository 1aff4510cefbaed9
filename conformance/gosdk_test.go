package conformance

import (
	"context"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/lectern/lectern/accounts"
	lectern "github.com/lectern/lectern/cmd/lectern/site"
	"github.com/lectern/lectern/internal/oauthtest"
	"github.com/lectern/lectern/internal/sitetest"
)

var protocols = []string{"2025-11-25", "2026-07-28"}

func draftWith(t *testing.T, agent oauthtest.Agent, siteURL string) {
	t.Helper()
	session := agent.Connect(t, siteURL)
	tools, err := session.ListTools(t.Context(), nil)
	sitetest.Must(t, err)
	result, err := session.CallTool(t.Context(), &mcp.CallToolParams{Name: "create_course", Arguments: sitetest.Args{"title": "On " + agent.Protocol}})
	sitetest.Must(t, err)
	if spoken := session.InitializeResult().ProtocolVersion; spoken != agent.Protocol || len(tools.Tools) != 9 || result.IsError {
		t.Fatalf("spoke %s, saw %d tools and got %+v", spoken, len(tools.Tools), result)
	}
	agent.Browser.Get("/panel/settings/audit").Want(200, "via MCP", agent.Name, "On "+agent.Protocol)
}

func TestGoSDK(t *testing.T) {
	sitetest.Each(t, func(t *testing.T, site *sitetest.Site) {
		for _, protocol := range protocols {
			draftWith(t, oauthtest.Agent{Name: "Go SDK", Browser: site.Person(accounts.Instructor).Client, Protocol: protocol}, site.URL)
		}
	})
}

// proxyTo forwards to the site as a reverse proxy does, after edit has had its say.
func proxyTo(site *sitetest.Site, edit func(*httputil.ProxyRequest)) http.Handler {
	return &httputil.ReverseProxy{Rewrite: func(request *httputil.ProxyRequest) {
		request.SetURL(&url.URL{Scheme: "http", Host: site.Server.Listener.Addr().String()})
		edit(request)
	}}
}

func TestBehindAProxyWithAPublicName(t *testing.T) {
	const host = "example.com" // which httptest's certificate is for
	for name, edit := range map[string]func(*httputil.ProxyRequest){
		"that keeps Host":    func(request *httputil.ProxyRequest) { request.Out.Host = host; request.SetXForwarded() },
		"that replaces Host": (*httputil.ProxyRequest).SetXForwarded,
	} {
		t.Run(name, func(t *testing.T) {
			site := sitetest.SQLite(t, func(c *lectern.Config) { c.URL, c.TrustedProxies = "https://"+host, []string{"127.0.0.1"} })
			secure, plain := httptest.NewTLSServer(proxyTo(site, edit)), httptest.NewServer(proxyTo(site, edit))
			t.Cleanup(secure.Close)
			t.Cleanup(plain.Close)
			network := secure.Client()
			network.Transport.(*http.Transport).DialContext = func(ctx context.Context, kind, _ string) (net.Conn, error) {
				return new(net.Dialer).DialContext(ctx, kind, secure.Listener.Addr().String())
			}
			for _, protocol := range protocols {
				browser := sitetest.NewClient(t, plain.URL)
				browser.Header = site.Person(accounts.Editor).Header
				browser.Header.Set("Origin", site.URL)
				draftWith(t, oauthtest.Agent{Name: "Go SDK", Browser: browser, Protocol: protocol, Network: network}, site.URL)
			}
		})
	}
}
