package mcp

import (
	"context"

	"github.com/lectern/lectern/accounts"
)

// caller is who a message came from, as its transport established.
type caller struct {
	actor accounts.Actor
	// ctx ends only with the caller's own connection. The context that mcp-go hands to a tool does not: without a
	// session, any client's notifications/cancelled ends every call that has the same request id.
	ctx        context.Context
	clientName string
	// identify gives the actor for one call, where no token has just been checked.
	identify func(ctx context.Context) (accounts.Actor, error)
	kept     result
}

type callerKey struct{}

func withCaller(from *caller) context.Context {
	return context.WithValue(from.ctx, callerKey{}, from)
}

func callerOf(ctx context.Context) *caller {
	from, _ := ctx.Value(callerKey{}).(*caller)
	return from
}
