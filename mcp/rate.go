package mcp

import (
	"github.com/maypok86/otter/v2"
	"golang.org/x/time/rate"

	"github.com/lectern/lectern/internal/fault"
)

const (
	burstSeconds       = 10
	connectionsTracked = 20_000
)

// rateLimits holds each connection to a rate of tool calls, in this process. nil holds none.
type rateLimits struct {
	perSecond    float64
	byConnection *otter.Cache[string, *rate.Limiter]
}

func newRateLimits(perSecond float64) *rateLimits {
	if perSecond <= 0 {
		return nil
	}
	return &rateLimits{perSecond, otter.Must(&otter.Options[string, *rate.Limiter]{MaximumSize: connectionsTracked})}
}

func (r *rateLimits) take(connectionID string) error {
	if r == nil {
		return nil
	}
	limiter, _ := r.byConnection.ComputeIfAbsent(connectionID, func() (*rate.Limiter, bool) {
		return rate.NewLimiter(rate.Limit(r.perSecond), max(1, int(r.perSecond*burstSeconds))), false
	})
	if !limiter.Allow() {
		return fault.New(fault.RateLimited, "This connection may make %g calls a second. Wait a few seconds, then send this call again.", r.perSecond)
	}
	return nil
}
