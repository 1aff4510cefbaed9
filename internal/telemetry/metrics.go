package telemetry

import (
	"context"
	"net/http"
	"net/http/pprof"
	"strconv"
	"time"

	"github.com/gin-gonic/gin"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/lectern/lectern/internal/database"
)

// Metrics counts and times requests and tool calls. A nil Metrics counts nothing.
type Metrics struct {
	registry        *prometheus.Registry
	requests, tools *prometheus.HistogramVec
}

// NewMetrics also reports on the process, the Go runtime and the connection pools.
func NewMetrics(pools func() []database.Pool) *Metrics {
	seconds := prometheus.ExponentialBuckets(0.001, 4, 8)
	m := &Metrics{
		registry: prometheus.NewRegistry(),
		requests: prometheus.NewHistogramVec(prometheus.HistogramOpts{
			Name: "lectern_http_request_duration_seconds", Help: "HTTP requests, by route.", Buckets: seconds,
		}, []string{"method", "route", "status"}),
		tools: prometheus.NewHistogramVec(prometheus.HistogramOpts{
			Name: "lectern_tool_call_duration_seconds", Help: "MCP tool calls, by ok or their error code.", Buckets: seconds,
		}, []string{"tool", "outcome"}),
	}
	m.registry.MustRegister(m.requests, m.tools, collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	m.registry.MustRegister(prometheus.CollectorFunc(func(out chan<- prometheus.Metric) {
		for _, pool := range pools() {
			out <- prometheus.MustNewConstMetric(poolConnections, prometheus.GaugeValue, float64(pool.InUse), pool.Name, "in_use")
			out <- prometheus.MustNewConstMetric(poolConnections, prometheus.GaugeValue, float64(pool.Open-pool.InUse), pool.Name, "idle")
			out <- prometheus.MustNewConstMetric(poolWaits, prometheus.CounterValue, pool.Waited.Seconds(), pool.Name)
		}
	}))
	return m
}

var (
	poolConnections = prometheus.NewDesc("lectern_database_connections", "Open connections.", []string{"pool", "state"}, nil)
	poolWaits       = prometheus.NewDesc("lectern_database_wait_seconds_total", "Time spent waiting for a connection.", []string{"pool"}, nil)
)

// Handler serves the metrics, and Go's CPU and heap profiles.
func (m *Metrics) Handler() http.Handler {
	routes := http.NewServeMux()
	routes.Handle("GET /metrics", promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{}))
	routes.HandleFunc("GET /debug/pprof/profile", pprof.Profile)
	routes.Handle("GET /debug/pprof/heap", pprof.Handler("heap"))
	return routes
}

// ToolCall counts a call, and names it in its request's log line.
func (m *Metrics) ToolCall(ctx context.Context, tool, outcome string, took time.Duration) {
	if current, ok := ctx.Value(requestKey{}).(*request); ok {
		current.tool, current.outcome = tool, outcome
	}
	if m != nil {
		m.tools.WithLabelValues(tool, outcome).Observe(took.Seconds())
	}
}

func (m *Metrics) countRequest(c *gin.Context, took time.Duration) {
	if m == nil {
		return
	}
	// A client chooses the method, so one that fits no route would make a series of its own.
	method, route := c.Request.Method, c.FullPath()
	if route == "" {
		method, route = "other", "other"
	}
	m.requests.WithLabelValues(method, route, strconv.Itoa(statusOf(c))).Observe(took.Seconds())
}
