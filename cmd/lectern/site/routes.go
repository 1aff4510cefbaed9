package site

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/gin-gonic/gin"

	"github.com/lectern/lectern/internal/patience"
	"github.com/lectern/lectern/internal/telemetry"
	"github.com/lectern/lectern/panel"
)

const (
	healthTimeout  = 3 * time.Second
	clientPatience = 20 * time.Second
)

func init() { gin.SetMode(gin.ReleaseMode) }

// Routes makes the handler for everything that is served over HTTP.
func (s *Site) Routes() (*gin.Engine, error) {
	engine := gin.New()
	// Until this is called, gin believes anyone's X-Forwarded-For.
	if err := engine.SetTrustedProxies(s.TrustedProxies); err != nil {
		return nil, fmt.Errorf("LECTERN_TRUSTED_PROXIES must list addresses or CIDR ranges: %w", err)
	}
	engine.RemoteIPHeaders = []string{"X-Forwarded-For"}
	engine.Use(telemetry.Requests(s.Metrics), patience.Limit(clientPatience))
	engine.Match([]string{http.MethodGet, http.MethodHead}, "/healthz", s.health)
	s.OAuth.Mount(engine)
	if err := s.Tools().Mount(engine); err != nil {
		return nil, err
	}
	return engine, panel.Mount(engine, s.URL, panel.Services{Accounts: s.Accounts, Drafts: s.Drafts, Review: s.Review, OAuth: s.OAuth})
}

func (s *Site) health(c *gin.Context) {
	ctx, cancel := context.WithTimeout(c.Request.Context(), healthTimeout)
	defer cancel()
	if err := s.DB.Ping(ctx); err != nil {
		c.String(http.StatusServiceUnavailable, "the database does not answer\n")
		return
	}
	c.String(http.StatusOK, "ok\n")
}
