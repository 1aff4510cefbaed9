package mcp_test

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/internal/sitetest"
)

var update = flag.Bool("update", false, "rewrite the snapshot of the tool list and the reference page")

type listedTool struct {
	Name         string          `json:"name"`
	Description  string          `json:"description"`
	InputSchema  json.RawMessage `json:"inputSchema"`
	OutputSchema json.RawMessage `json:"outputSchema,omitempty"`
	Annotations  map[string]any  `json:"annotations,omitempty"`
}

func listTools(t *testing.T) (tools []listedTool, instructions string) {
	agent := sitetest.SQLite(t).Person(accounts.Instructor).Agent()
	var answer struct {
		Result struct {
			Tools        []listedTool
			Instructions string
		}
	}
	agent.RPC("tools/list", nil).Want(200).Lacks("oneOf", "anyOf", "$ref", `"const"`, `"type":[`, "null").Decode(&answer)
	agent.RPC("initialize", args{"protocolVersion": "2025-06-18", "capabilities": args{}, "clientInfo": args{"name": "test", "version": "1"}}).Decode(&answer)
	return answer.Result.Tools, strings.Replace(answer.Result.Instructions, agent.Actor.Person.Name, "NAME", 1)
}

func TestTheToolListIsCheapAndFullyHinted(t *testing.T) {
	tools, instructions := listTools(t)
	same(t, len(tools), 9)
	for i, tool := range tools {
		same(t, len(tool.Annotations), len([]string{"title", "read-only", "destructive", "idempotent", "open world"}))
		same(t, tool.Annotations["openWorldHint"], any(false))
		tools[i].OutputSchema, tools[i].Annotations = nil, nil
	}
	encoded, _ := json.Marshal(tools)
	under(t, "bytes of names, descriptions and input schemas", len(encoded), 12_000)
	holds(t, instructions, "You act as NAME (instructor).")
	under(t, "characters of instructions, with the longest name", utf8.RuneCountInString(instructions)+accounts.MaxNameLength+40, 2048)
}

func TestTheSnapshotAndTheReferenceAreCurrent(t *testing.T) {
	tools, instructions := listTools(t)
	snapshot, _ := json.MarshalIndent(tools, "", "  ")
	for path, want := range map[string][]byte{"testdata/tools.json": append(snapshot, '\n'), "../docs/tool-reference.md": reference(tools, instructions)} {
		if *update {
			sitetest.Must(t, os.WriteFile(path, want, 0o644))
		}
		if got, _ := os.ReadFile(path); !bytes.Equal(bytes.ReplaceAll(got, []byte("\r\n"), []byte("\n")), want) {
			t.Errorf("%s is out of date: run go test ./mcp -run Snapshot -update", path)
		}
	}
}

func reference(tools []listedTool, instructions string) []byte {
	var page bytes.Buffer
	page.WriteString("# Tool reference\n\nThis is what agents are told, generated from the server by `go test ./mcp -run Snapshot -update`.\n" +
		"[The tools](tools.md) explains the rules that they share.\n\n## Instructions\n\n```text\n" + instructions + "\n```\n")
	for _, tool := range tools {
		var hints []string
		for hint, set := range tool.Annotations {
			if set == true {
				hints = append(hints, "`"+hint+"`")
			}
		}
		slices.Sort(hints)
		fmt.Fprintf(&page, "\n## `%s`\n\n%s\n", tool.Name, strings.ReplaceAll(tool.Description, "\n", "\\\n"))
		if len(hints) > 0 {
			fmt.Fprintf(&page, "\nHints that are true: %s.\n", strings.Join(hints, ", "))
		}
		page.WriteString("\n| Argument | Type | Meaning |\n|---|---|---|\n")
		writeFields(&page, "", tool.InputSchema)
		page.WriteString("\n| Result | Type | Meaning |\n|---|---|---|\n")
		writeFields(&page, "", tool.OutputSchema)
	}
	return page.Bytes()
}

type describedSchema struct {
	Type, Description string
	Enum, Required    []string
	Items, Properties json.RawMessage
}

func writeFields(page *bytes.Buffer, prefix string, encoded json.RawMessage) {
	var parent describedSchema
	if _ = json.Unmarshal(encoded, &parent); parent.Items != nil {
		writeFields(page, strings.TrimSuffix(prefix, ".")+"[].", parent.Items)
	}
	members := json.NewDecoder(bytes.NewReader(parent.Properties))
	for _, _ = members.Token(); members.More(); {
		name, _ := members.Token()
		var raw json.RawMessage
		var field describedSchema
		_ = members.Decode(&raw)
		_ = json.Unmarshal(raw, &field)
		if field.Enum != nil {
			field.Type = "`" + strings.Join(field.Enum, "`, `") + "`"
		}
		if !slices.Contains(parent.Required, name.(string)) {
			field.Type += " (optional)"
		}
		fmt.Fprintf(page, "| `%s%s` | %s | %s |\n", prefix, name, field.Type, field.Description)
		writeFields(page, fmt.Sprint(prefix, name, "."), raw)
	}
}
