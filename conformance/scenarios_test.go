package conformance

import (
	"encoding/json"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/lectern/lectern/accounts"
	lectern "github.com/lectern/lectern/cmd/lectern/site"
	"github.com/lectern/lectern/internal/oauthtest"
	"github.com/lectern/lectern/internal/sitetest"
)

// excused are the checks that cannot pass here.
var excused = []string{
	// Lectern does not fetch Client ID Metadata Documents, which the suite warns of.
	"authorization-server-metadata-cimd",
	// These call diagnostic tools of the suite's own, and Lectern has nine tools and no more.
	"sep-2575-server-rejects-undeclared-capability", "sep-2575-missing-capability-http-400",
	"sep-2575-http-server-no-independent-requests-on-stream", "sep-2575-server-no-log-without-loglevel",
}

// runScenarios runs the official suite, and requires every check that is not excused to pass.
func runScenarios(t *testing.T, consent func(string) string, args ...string) {
	t.Helper()
	folder := t.TempDir()
	output, _ := runNode(t, consent, append(append([]string{"node_modules/.bin/conformance"}, args...), "--output-dir", folder)...)
	reports, _ := filepath.Glob(filepath.Join(folder, "*", "checks.json"))
	counts := map[string]int{}
	for _, report := range reports {
		var checks []struct{ ID, Status, ErrorMessage string }
		text, err := os.ReadFile(report)
		sitetest.Must(t, err)
		sitetest.Must(t, json.Unmarshal(text, &checks))
		for _, check := range checks {
			counts[check.Status]++
			if (check.Status == "FAILURE" || check.Status == "WARNING") && !slices.Contains(excused, check.ID) {
				t.Errorf("%s: %s: %s", check.ID, check.Status, check.ErrorMessage)
			}
		}
	}
	if t.Log(counts); counts["SUCCESS"] == 0 {
		t.Fatalf("nothing passed:\n%s", output)
	}
}

func TestServerScenarios(t *testing.T) {
	t.Parallel()
	// The suite cannot send a token, so a proxy adds one.
	proxy := httptest.NewUnstartedServer(nil)
	site := sitetest.SQLite(t, func(c *lectern.Config) { c.URL = "http://" + proxy.Listener.Addr().String() })
	token := site.Person(accounts.Editor).Agent().Token
	proxy.Config.Handler = proxyTo(site, func(request *httputil.ProxyRequest) {
		request.Out.Host = request.In.Host
		request.Out.Header.Set("Authorization", "Bearer "+token)
	})
	proxy.Start()
	t.Cleanup(proxy.Close)
	for _, scenario := range []string{"server-initialize", "ping", "tools-list", "dns-rebinding-protection", "http-header-validation", "server-stateless"} {
		t.Run(scenario, func(t *testing.T) {
			runScenarios(t, nil, "server", "--url", site.URL+"/mcp/authoring", "--scenario", scenario)
		})
	}
}

func TestAuthorizationScenarios(t *testing.T) {
	t.Parallel()
	site := sitetest.SQLite(t)
	editor, client := site.Person(accounts.Editor), oauthtest.Register(t, site, sitetest.Args{"redirect_uris": []string{"http://127.0.0.1/callback"}})
	free, err := net.Listen("tcp", "127.0.0.1:0")
	sitetest.Must(t, err)
	_, port, _ := net.SplitHostPort(free.Addr().String())
	sitetest.Must(t, free.Close())
	runScenarios(t, func(address string) string {
		back := oauthtest.Approve(t, editor.Client, address, nil)
		for range 600 { // the suite prints the address before it listens
			if _, err = sitetest.NewClient(t, "http://"+back.Host).Send(http.MethodGet, back.RequestURI(), nil, "Connection", "close"); err == nil {
				break
			}
			time.Sleep(50 * time.Millisecond)
		}
		sitetest.Must(t, err)
		return ""
	}, "authorization", "--url", site.URL, "--client-id", client.ID, "--port", port, "--resource", site.URL+"/mcp/authoring")
	editor.Get("/panel/settings/audit").Want(200, "connection.approve")
}
