package e2e

import (
	"fmt"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/lectern/lectern/internal/dbtest"
	"github.com/lectern/lectern/internal/oauthtest"
	"github.com/lectern/lectern/internal/sitetest"
)

func TestTwoReplicasBehindAProxyActAsOne(t *testing.T) {
	t.Parallel()
	var replicas [2]*url.URL
	var turn atomic.Int64
	proxy := httptest.NewUnstartedServer(&httputil.ReverseProxy{Rewrite: func(request *httputil.ProxyRequest) {
		request.SetURL(replicas[turn.Add(1)%2])
		request.Out.Host = request.In.Host
	}})
	public := "http://" + proxy.Listener.Addr().String()
	installation, _ := staffed(t, dbtest.Source(t, "postgres"), "LECTERN_URL="+public)
	for i := range replicas {
		replicas[i] = &url.URL{Scheme: "http", Host: freeAddress(t)}
		installation.Serve("--addr", replicas[i].Host)
	}
	proxy.Start()
	defer proxy.Close()

	person := signIn(t, public)
	const callback, verifier = "http://127.0.0.1/callback", "dBjftJeZ4CVP-mB92K27uhbUJU1p1r_wW1gFWFOEjXk"
	client := sitetest.NewClient(t, public)
	var granted struct {
		ClientID string `json:"client_id"`
		Access   string `json:"access_token"`
		Refresh  string `json:"refresh_token"`
	}
	client.PostJSON("/oauth/register", args{"client_name": "Roaming", "redirect_uris": []string{callback}, "token_endpoint_auth_method": "none"}).Decode(&granted)
	approved := oauthtest.Approve(t, person, public+"/oauth/authorize?"+url.Values{
		"response_type": {"code"}, "client_id": {granted.ClientID}, "redirect_uri": {callback},
		"code_challenge_method": {"S256"}, "code_challenge": {"E9Melhoa2OwvFrEMTJguCHaoeK1t8URWbuGJSstw-cM"},
	}.Encode(), nil)
	client.Post("/oauth/token", url.Values{
		"grant_type": {"authorization_code"}, "client_id": {granted.ClientID}, "code": {approved.Query().Get("code")}, "code_verifier": {verifier},
	}).Want(200).Decode(&granted)
	refresh := func() sitetest.Response {
		return client.Post("/oauth/token", url.Values{"grant_type": {"refresh_token"}, "client_id": {granted.ClientID}, "refresh_token": {granted.Refresh}})
	}
	refresh().Want(200).Decode(&granted)
	refresh().Want(200).Decode(&granted)

	agent := sitetest.NewAgent(t, public, granted.Access)
	lesson := agent.Draft("Shared", "Count", "Now at 0.")
	for n := range 4 {
		agent.Edit(lesson, fmt.Sprint("at ", n), fmt.Sprint("at ", n+1))
		for range replicas {
			if n > 0 {
				person.Get("/learn/"+lesson).Want(200, fmt.Sprint("Now at ", n))
			}
		}
		sitetest.Must(t, publish(person, "shared"))
		for range replicas {
			person.Get("/learn/"+lesson).Want(200, fmt.Sprint("Now at ", n+1))
			if read := agent.Read(lesson); read.String("status") != "published" || !strings.Contains(read.Text, fmt.Sprint("at ", n+1)) {
				t.Fatal(read.Text)
			}
		}
		turn.Add(1)
	}

	client.Post("/oauth/revoke", url.Values{"client_id": {granted.ClientID}, "token": {granted.Refresh}}).Want(200)
	for range replicas {
		agent.RPC("tools/list", nil).Want(401)
	}
	for range replicas {
		if status := refresh().Status; status == 200 {
			t.Fatal("a revoked grant was refreshed")
		}
	}
}
