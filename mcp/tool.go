package mcp

import (
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"reflect"
	"runtime/debug"
	"time"

	protocol "github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/internal/fault"
)

// effect is what a tool does to drafts, from which its four hints follow.
type effect int

const (
	reads    effect = iota
	creates         // a repeat is recognised, or refused as a namesake
	appends         // a repeat adds again once the time for retries is over
	rewrites        // can remove content
)

// about is a tool's own words.
type about struct {
	name, title, description string
	effect                   effect
}

// result is a tool's structured answer, which can also say the same as Markdown.
type result interface{ text() string }

// call is what a tool's function works with.
type call struct {
	*Server
	ctx   context.Context
	actor accounts.Actor
}

type tool struct {
	definition protocol.Tool
	run        func(c call, params protocol.CallToolParams) (result, error)
}

// define derives a tool's schemas, and the decoding of its arguments, from the types of its function.
func define[Arguments any, Result result](words about, run func(call, Arguments) (Result, error)) tool {
	input := schemaOf(reflect.TypeFor[Arguments](), true)
	return tool{
		definition: protocol.Tool{
			Name: words.name, Description: words.description,
			RawInputSchema: input.encode(), RawOutputSchema: schemaOf(reflect.TypeFor[Result](), false).encode(),
			Annotations: protocol.ToolAnnotation{
				Title:           words.title,
				ReadOnlyHint:    new(words.effect == reads),
				DestructiveHint: new(words.effect == rewrites),
				IdempotentHint:  new(words.effect != appends),
				OpenWorldHint:   new(false),
			},
		},
		run: func(c call, params protocol.CallToolParams) (result, error) {
			var arguments Arguments
			if err := decodeArguments(input, params, &arguments); err != nil {
				return nil, err
			}
			return run(c, arguments)
		},
	}
}

func (s *Server) handler(t tool) server.ToolHandlerFunc {
	return func(ctx context.Context, request protocol.CallToolRequest) (*protocol.CallToolResult, error) {
		started := time.Now()
		answer, err := s.run(ctx, t, request.Params)
		s.config.Metrics.ToolCall(ctx, t.definition.Name, outcomeOf(err), time.Since(started))
		if err != nil {
			return protocol.NewToolResultError(errorText(ctx, t.definition.Name, err)), nil
		}
		return callerOf(ctx).keep(answer), nil
	}
}

func (s *Server) run(ctx context.Context, t tool, params protocol.CallToolParams) (answer result, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	from := callerOf(ctx)
	c := call{Server: s, ctx: from.ctx, actor: from.actor}
	if from.identify != nil {
		if c.actor, err = from.identify(ctx); err != nil {
			return nil, err
		}
	}
	if err := s.limits.take(c.actor.Connection.ID); err != nil {
		return nil, err
	}
	return t.run(c, params)
}

func outcomeOf(err error) string {
	if err == nil {
		return "ok"
	}
	if shown := fault.As(err); shown != nil {
		return string(shown.Code)
	}
	return string(fault.Internal)
}

// recoveries say what to call next, in the terms of the tools, which authoring does not know.
var recoveries = map[fault.Code]string{
	fault.NotFound: "Never guess an address: list_courses, get_course_outline and get_lesson give the ones that you can use.",
	fault.Conflict: "Redo your change on the current text, and send it with the current revision as base_revision.",
}

func errorText(ctx context.Context, toolName string, err error) string {
	shown := fault.As(err)
	if shown == nil {
		slog.ErrorContext(ctx, "tool failed", "tool", toolName, "error", err)
		if message, ok := fault.OutageMessage(err); ok {
			return "internal: " + message + " It is safe to send this call again."
		}
		return "internal: Lectern could not finish this call. It is safe to send it again. If that fails too, tell the user."
	}
	text := fmt.Sprintf("%s: %.*s", shown.Code, pageCharacters-1000, shown.Error())
	if recovery := recoveries[shown.Code]; recovery != "" {
		text += "\n\n" + recovery
	}
	return text
}

// sizeOf is how many characters a value takes in a result.
func sizeOf(value any) int {
	encoded, _ := json.Marshal(value) // results are plain data
	return len([]rune(string(encoded))) + len(",")
}
