package conformance

import (
	"net/http"
	"regexp"
	"testing"

	"github.com/lectern/lectern/accounts"
	lectern "github.com/lectern/lectern/cmd/lectern/site"
	"github.com/lectern/lectern/internal/sitetest"
)

func TestOnlyListedOriginsAndHostsReachTheEndpoint(t *testing.T) {
	const listed = "https://app.example.com"
	site := sitetest.SQLite(t, func(c *lectern.Config) { c.BrowserOrigins = []string{listed} })
	agent := site.Person(accounts.Editor).Agent()
	for origin, status := range map[string]int{site.URL: 200, listed: 200, "https://example.org": 403, listed + ".example.org": 403, "null": 403} {
		agent.RPC("ping", nil, "Origin", origin).Want(status)
	}
	agent.RPC("ping", nil, "Host", "example.org").Want(403)
	preflight := site.Visitor().Do(http.MethodOptions, "/mcp/authoring", nil, "Origin", listed, "Access-Control-Request-Method", "POST")
	if preflight.Want(204).Header.Get("Access-Control-Allow-Origin") != listed {
		t.Errorf("a preflight with no token got %v", preflight.Header)
	}
}

func TestToolsHaveNothingThatMakesAClientDropThem(t *testing.T) {
	agent := sitetest.SQLite(t).Person(accounts.Editor).Agent()
	listing := agent.RPC("tools/list", nil).Want(200).Lacks(`"oneOf"`, `"anyOf"`, `"$ref"`, `"const"`, `"type":[`, ":null")
	for _, hint := range []string{"readOnlyHint", "destructiveHint", "idempotentHint", "openWorldHint"} {
		if count := len(regexp.MustCompile(hint).FindAllString(listing.Body, -1)); count != 9 {
			t.Errorf("%d tools have %s", count, hint)
		}
	}
	var greeting struct{ Result struct{ Instructions string } }
	answer := agent.RPC("initialize", sitetest.Args{"protocolVersion": protocols[0], "capabilities": sitetest.Args{}}).Want(200)
	answer.Decode(&greeting)
	if length := len([]rune(greeting.Result.Instructions)); length == 0 || length > 2048 || answer.Header.Get("Mcp-Session-Id") != "" {
		t.Errorf("%d characters of instructions, and the headers %v", length, answer.Header)
	}
}

func TestArgumentsMayArriveAsJSONStrings(t *testing.T) {
	agent := sitetest.SQLite(t).Person(accounts.Editor).Agent()
	lesson := agent.Draft("Chemistry", "Atoms", "They are small.")
	agent.Call("replace_lesson_content", sitetest.Args{
		"lesson": lesson, "base_revision": "1", "allow_removal": "false", "edits": `[{"find": "small", "replace": "[1]"}]`,
	})
	agent.Call("append_lesson_markdown", sitetest.Args{"lesson": lesson, "markdown": "42"})
	if got := agent.Read(lesson).String("markdown"); !regexp.MustCompile(`(?s)^They are .*1.*\.\n\n42\n?$`).MatchString(got) {
		t.Errorf("the lesson is %q", got)
	}
}
