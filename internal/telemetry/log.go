// Package telemetry is what an operator sees: JSON logs that carry a request's id, and Prometheus metrics.
// Neither holds a URL, a token or anyone's text.
package telemetry

import (
	"context"
	"io"
	"log/slog"
	"math/rand/v2"
	"net/http"
	"runtime/debug"
	"strconv"
	"strings"
	"time"

	"github.com/gin-gonic/gin"
)

// request is what is known of the request being served.
type request struct {
	id, tool, outcome string
}

type requestKey struct{}

// NewLogger writes JSON lines, adding the request's id to whatever is logged with its context.
func NewLogger(out io.Writer, level slog.Level) *slog.Logger {
	return slog.New(withRequestID{slog.NewJSONHandler(out, &slog.HandlerOptions{Level: level})})
}

type withRequestID struct{ slog.Handler }

func (h withRequestID) Handle(ctx context.Context, record slog.Record) error {
	if current, ok := ctx.Value(requestKey{}).(*request); ok {
		record.AddAttrs(slog.String("request_id", current.id))
	}
	return h.Handler.Handle(ctx, record)
}

// Requests gives each request an id, logs and counts it, and turns a panic into a 500.
func Requests(metrics *Metrics) gin.HandlerFunc {
	return func(c *gin.Context) {
		started, current := time.Now(), &request{id: strconv.FormatUint(rand.Uint64(), 36)}
		ctx := context.WithValue(c.Request.Context(), requestKey{}, current)
		c.Request = c.Request.WithContext(ctx)
		c.Header("X-Request-Id", current.id)
		defer func() {
			cause := recover()
			if cause != nil && cause != any(http.ErrAbortHandler) {
				slog.ErrorContext(ctx, "panic", "cause", cause, "stack", string(debug.Stack()))
			}
			if cause != nil && !c.Writer.Written() {
				c.String(http.StatusInternalServerError, "Something went wrong. The log has more, under request %s.\n", current.id)
				cause = nil
			}
			took := time.Since(started)
			metrics.countRequest(c, took)
			logRequest(ctx, c, current, took)
			if cause != nil {
				// Half an answer must not look like a whole one.
				panic(http.ErrAbortHandler)
			}
		}()
		c.Next()
	}
}

// logRequest names the route and not the URL, which can hold a one-time link's secret.
func logRequest(ctx context.Context, c *gin.Context, current *request, took time.Duration) {
	level, route := slog.LevelInfo, c.FullPath()
	if statusOf(c) >= http.StatusInternalServerError {
		level = slog.LevelWarn
	} else if route == "/healthz" || strings.HasPrefix(route, "/assets/") {
		level = slog.LevelDebug
	}
	if !slog.Default().Enabled(ctx, level) {
		return
	}
	fields := []slog.Attr{
		slog.String("method", c.Request.Method), slog.String("route", route), slog.Int("status", statusOf(c)),
		slog.Int64("microseconds", took.Microseconds()), slog.String("address", c.ClientIP()),
	}
	if current.tool != "" {
		fields = append(fields, slog.String("tool", current.tool), slog.String("outcome", current.outcome))
	}
	slog.LogAttrs(ctx, level, "request", fields...)
}

// statusOf uses nginx's 499 for a request that failed because its client left, which is no fault of the server's.
func statusOf(c *gin.Context) int {
	if c.Writer.Status() >= http.StatusInternalServerError && c.Request.Context().Err() != nil {
		return 499
	}
	return c.Writer.Status()
}
