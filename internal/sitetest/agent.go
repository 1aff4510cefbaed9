package sitetest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"testing"

	"github.com/lectern/lectern/accounts"
)

// Args are a tool's arguments, or any other JSON object.
type Args = map[string]any

// Agent posts JSON-RPC to the MCP endpoint with a bearer token.
type Agent struct {
	*Client
	Token string
	Actor accounts.Actor
}

// NewAgent makes an agent of any Lectern, such as one in another process.
func NewAgent(t testing.TB, baseURL, token string) *Agent {
	agent := &Agent{Client: NewClient(t, baseURL), Token: token}
	agent.Header.Set("Authorization", "Bearer "+token)
	return agent
}

// RPC posts one JSON-RPC request.
func (c *Client) RPC(method string, params any, headers ...string) Response {
	c.t.Helper()
	return c.PostJSON("/mcp/authoring", Args{"jsonrpc": "2.0", "id": 1, "method": method, "params": params}, headers...)
}

// Result is what a tool answered.
type Result struct {
	IsError    bool
	Text       string
	Structured Args
}

// Try calls a tool. The error is for a call that got no tool result at all. It is safe to use from any goroutine.
func (a *Agent) Try(tool string, arguments any) (Result, error) {
	request, err := json.Marshal(Args{"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": Args{"name": tool, "arguments": arguments}})
	if err != nil {
		return Result{}, err
	}
	response, err := a.Send(http.MethodPost, "/mcp/authoring", bytes.NewReader(request), "Content-Type", "application/json")
	if err != nil {
		return Result{}, err
	}
	var answer struct {
		Result struct {
			IsError           bool
			Content           []struct{ Text string }
			StructuredContent Args
		}
	}
	if json.Unmarshal([]byte(response.Body), &answer) != nil || len(answer.Result.Content) == 0 {
		return Result{}, fmt.Errorf("%s: status %d: %.500s", tool, response.Status, response.Body)
	}
	return Result{IsError: answer.Result.IsError, Text: answer.Result.Content[0].Text, Structured: answer.Result.StructuredContent}, nil
}

// Call calls a tool, and ends the test unless it succeeds.
func (a *Agent) Call(tool string, arguments any) Result {
	a.t.Helper()
	result, err := a.Try(tool, arguments)
	Must(a.t, err)
	if result.IsError {
		a.t.Fatalf("%s: %s", tool, result.Text)
	}
	return result
}

// Refused calls a tool, and ends the test unless it fails with that code and says each text.
func (a *Agent) Refused(tool string, arguments any, code string, texts ...string) string {
	a.t.Helper()
	result, err := a.Try(tool, arguments)
	Must(a.t, err)
	if !result.IsError || !strings.HasPrefix(result.Text, code+":") {
		a.t.Fatalf("%s: want %s, got: %.2000s", tool, code, result.Text)
	}
	for _, text := range texts {
		if !strings.Contains(result.Text, text) {
			a.t.Fatalf("%s: the error lacks %q: %.2000s", tool, text, result.Text)
		}
	}
	return result.Text
}

// Draft adds a lesson to the section "Basics" of the course with that title, making both if need be, and returns its address.
func (a *Agent) Draft(course, title, markdown string) string {
	a.t.Helper()
	if outline, err := a.Try("get_course_outline", Args{"course": course}); err != nil || outline.IsError {
		a.Call("create_course", Args{"title": course})
		a.Call("create_section", Args{"course": course, "title": "Basics"})
	}
	return a.Call("create_lesson", Args{"course": course, "section": "basics", "title": title, "markdown": markdown}).String("lesson")
}

// Read returns the first page of a lesson.
func (a *Agent) Read(lesson string) Result {
	a.t.Helper()
	return a.Call("get_lesson", Args{"lesson": lesson})
}

// Edit replaces text in a lesson's current revision.
func (a *Agent) Edit(lesson, find, replace string) Result {
	a.t.Helper()
	return a.Call("replace_lesson_content", Args{
		"lesson": lesson, "base_revision": a.Read(lesson).Int("revision"), "edits": []Args{{"find": find, "replace": replace}},
	})
}

// At gives the structured value at a path such as "sections.0.title", or nil.
func (r Result) At(path string) any {
	var value any = r.Structured
	for step := range strings.SplitSeq(path, ".") {
		list, _ := value.([]any)
		object, _ := value.(Args)
		if index, err := strconv.Atoi(step); err == nil && index < len(list) {
			value = list[index]
		} else {
			value = object[step]
		}
	}
	return value
}

// String is At for a string.
func (r Result) String(path string) string {
	text, _ := r.At(path).(string)
	return text
}

// Int is At for a whole number.
func (r Result) Int(path string) int {
	number, _ := r.At(path).(float64)
	return int(number)
}

// Strings gives one string field of each object in the list at path.
func (r Result) Strings(path, field string) (values []string) {
	list, _ := r.At(path).([]any)
	for i := range list {
		values = append(values, r.String(fmt.Sprintf("%s.%d.%s", path, i, field)))
	}
	return values
}
