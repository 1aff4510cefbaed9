package settings

import (
	"encoding/json"
	"net/netip"
	"net/url"
	"regexp"
	"strings"

	"github.com/lectern/lectern/accounts"
)

// guide says how to connect one client.
type guide struct {
	Client  string
	Before  string
	Snippet string
	After   string
	Hosted  bool // it calls from its maker's servers, so it cannot reach a local address
}

type object = map[string]any

func guides(endpoint string, person accounts.Person) []guide {
	stdio := []string{"mcp", "--as", person.Email}
	return []guide{{
		Client: "Claude Code", Before: "Run this in a terminal:",
		Snippet: "claude mcp add --transport http --scope user lectern " + shellWord(endpoint),
		After:   "Then run claude mcp login lectern, or type /mcp in Claude Code and authenticate there.",
	}, {
		Client: "claude.ai and Claude Desktop", Hosted: true,
		Before:  "In Claude's settings, open Connectors and add a custom connector with this address:",
		Snippet: endpoint, After: "Leave the client ID and secret empty, then press Connect.",
	}, {
		Client: "ChatGPT", Hosted: true,
		Before:  "In ChatGPT's settings, turn on developer mode under Apps, and create an app with this address:",
		Snippet: endpoint, After: "Choose OAuth, and leave the client ID and secret empty.",
	}, {
		Client: "Cursor", Before: "Add this to ~/.cursor/mcp.json:",
		Snippet: serverConfig("mcpServers", object{"url": endpoint}),
		After:   "Then connect lectern in Cursor's MCP settings.",
	}, {
		Client: "VS Code", Before: "Add this to .vscode/mcp.json:",
		Snippet: serverConfig("servers", object{"type": "http", "url": endpoint}),
		After:   "Then start the server from that file, and allow VS Code to sign in.",
	}, {
		Client: "On the server itself (stdio)", Before: "A client on the computer that holds Lectern's data can start it directly:",
		Snippet: serverConfig("mcpServers", object{"command": "lectern", "args": stdio}),
		After: "It needs the same LECTERN_DATA or LECTERN_DATABASE_URL as the server. It asks for no approval, " +
			"because whoever can run it already controls this installation.",
	}, {
		Client: "In a container (stdio)", Before: "If Lectern runs in a container named lectern on the client's computer:",
		Snippet: serverConfig("mcpServers", object{"command": "docker", "args": append([]string{"exec", "-i", "lectern", "lectern"}, stdio...)}),
		After:   "Keep -i, and do not add -t.",
	}}
}

func tokenGuides(endpoint, token string) []guide {
	return []guide{{
		Client: "Claude Code", Before: "Run this in a terminal:",
		Snippet: "claude mcp add --transport http --scope user lectern " + shellWord(endpoint) +
			" --header " + shellWord("Authorization: Bearer "+token),
	}, {
		Client: "Other clients", Before: "Most take a configuration like this. Keep the file out of version control.",
		Snippet: serverConfig("mcpServers", object{"type": "http", "url": endpoint, "headers": object{"Authorization": "Bearer " + token}}),
	}}
}

func serverConfig(key string, server object) string {
	text, _ := json.MarshalIndent(object{key: object{"lectern": server}}, "", "  ") // only strings, which cannot fail
	return string(text)
}

var plainWord = regexp.MustCompile(`^[\w./:-]+$`)

func shellWord(word string) string {
	if plainWord.MatchString(word) {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}

// isLocal reports whether a hosted client plainly cannot reach the site.
func isLocal(siteURL string) bool {
	site, err := url.Parse(siteURL)
	if err != nil || site.Scheme != "https" {
		return true
	}
	address, _ := netip.ParseAddr(site.Hostname())
	return site.Hostname() == "localhost" || address.IsLoopback() || address.IsPrivate()
}
