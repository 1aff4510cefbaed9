package conformance

import (
	"encoding/json"
	"net/url"
	"os"
	"strings"
	"testing"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/internal/oauthtest"
	"github.com/lectern/lectern/internal/sitetest"
)

// The requests in testdata/clients.json are put together from public reports of what each client sends.
func TestReplayedClientsConnectFirstTime(t *testing.T) {
	var clients []struct {
		Name, Authorize, Token, Destination, Protocol string
		Register                                      json.RawMessage
	}
	text, err := os.ReadFile("testdata/clients.json")
	sitetest.Must(t, err)
	sitetest.Must(t, json.Unmarshal(text, &clients))
	sitetest.Each(t, func(t *testing.T, site *sitetest.Site) {
		parameters := func(query string) url.Values {
			values, err := url.ParseQuery(strings.ReplaceAll(query, "{url}", site.URL))
			sitetest.Must(t, err)
			return values
		}
		for _, replay := range clients {
			t.Log(replay.Name)
			instructor, client := site.Person(accounts.Instructor), oauthtest.Register(t, site, replay.Register)
			request := client.AuthorizePath(parameters(replay.Authorize))
			instructor.Get(request).Want(200, ">"+replay.Destination+"<")
			back := oauthtest.Approve(t, instructor.Client, request, nil).Query()
			if back.Get("iss") != site.URL || back.Get("state") != parameters(replay.Authorize).Get("state") {
				t.Errorf("%s was answered with %v", replay.Name, back)
			}
			tokens := oauthtest.Issued(client.Exchange(back.Get("code"), parameters(replay.Token)))
			agent := sitetest.NewAgent(t, site.URL, oauthtest.Issued(client.Refresh(tokens.Refresh)).Access)
			agent.RPC("initialize", sitetest.Args{
				"protocolVersion": replay.Protocol, "capabilities": sitetest.Args{}, "clientInfo": sitetest.Args{"name": replay.Name, "version": "1"},
			}).Want(200, `"protocolVersion":"`+replay.Protocol)
			agent.Header.Set("MCP-Protocol-Version", replay.Protocol)
			agent.Get("/mcp/authoring", "Accept", "text/event-stream").Want(405)
			agent.Call("create_course", sitetest.Args{"title": "By " + replay.Name})
			instructor.Get("/panel/settings/audit").Want(200, "via MCP", "By "+replay.Name)
		}
	})
}
