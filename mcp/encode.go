package mcp

import (
	"bytes"
	"crypto/rand"
	"encoding/json"
	"errors"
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

// markdownStandIn holds the place of a lesson's Markdown, which is in a result twice and need be escaped only once.
// It is never sent, so no text can contain it.
var markdownStandIn = rand.Text()

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// send writes a message from mcp-go, with the kept result in it if there is one.
func (from *caller) send(message []byte, write func([]byte) (int, error)) (int, error) {
	answer := from.kept
	from.kept = nil
	before, after, found := bytes.Cut(message, emptyContent)
	if answer == nil || !found {
		return write(message)
	}
	var markdown string
	if page, ok := answer.(lessonPage); ok && page.Markdown != nil {
		markdown, page.Markdown = *page.Markdown, &markdownStandIn
		answer = page
	}
	buffer, _ := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(buffer)
	buffer.Reset()
	values := json.NewEncoder(buffer)
	values.SetEscapeHTML(false)
	if err := errors.Join(values.Encode(markdown), values.Encode(answer.text()), values.Encode(answer)); err != nil {
		return 0, err
	}
	encoded, start := bytes.SplitN(buffer.Bytes(), []byte("\n"), 4), buffer.Len()
	escaped := encoded[0][1 : len(encoded[0])-1]
	add := func(prefix string, value []byte) {
		buffer.WriteString(prefix)
		head, tail, found := bytes.Cut(value, []byte(markdownStandIn))
		if buffer.Write(head); found {
			buffer.Write(escaped)
			buffer.Write(tail)
		}
	}
	buffer.Write(before)
	add(`"content":[{"type":"text","text":`, encoded[1])
	add(`}],"structuredContent":`, encoded[2])
	buffer.Write(after)
	_, err := write(buffer.Bytes()[start:])
	return len(message), err
}
