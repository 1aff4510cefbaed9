package mcp

import (
	"bytes"
	"encoding/json"
	"sync"

	protocol "github.com/mark3labs/mcp-go/mcp"
)

// mcp-go marshals a result through nested MarshalJSON methods, and encoding/json scans the output of each one again.
// For a lesson that is most of a call's cost. So a tool hands mcp-go an empty result and keeps the real one with its
// caller, and the transport puts it in as the message leaves.

// emptyContent cannot occur earlier in the message: inside a string, such as the request's id, its quotes are escaped.
var emptyContent = []byte(`"content":[]`)

func (from *caller) keep(answer result) *protocol.CallToolResult {
	from.kept = answer
	return &protocol.CallToolResult{}
}

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// send writes a message from mcp-go, with the kept result in it if there is one.
func (from *caller) send(message []byte, write func([]byte) (int, error)) (int, error) {
	answer := from.kept
	from.kept = nil
	before, after, found := bytes.Cut(message, emptyContent)
	if answer == nil || !found {
		return write(message)
	}
	whole, _ := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(whole)
	whole.Reset()
	whole.Write(before)
	values := json.NewEncoder(whole)
	values.SetEscapeHTML(false)
	add := func(prefix string, value any) error {
		whole.WriteString(prefix)
		err := values.Encode(value)
		whole.Truncate(whole.Len() - len("\n"))
		return err
	}
	if err := add(`"content":[{"type":"text","text":`, answer.text()); err != nil {
		return 0, err
	}
	if err := add(`}],"structuredContent":`, answer); err != nil {
		return 0, err
	}
	whole.Write(after)
	_, err := write(whole.Bytes())
	return len(message), err
}
