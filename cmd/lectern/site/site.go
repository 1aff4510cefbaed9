// Package site wires Lectern's parts into one installation. Commands and tests both start from here.
package site

import (
	"context"
	"errors"
	"time"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/authoring"
	"github.com/lectern/lectern/authoring/review"
	"github.com/lectern/lectern/internal/database"
	"github.com/lectern/lectern/internal/telemetry"
	"github.com/lectern/lectern/mcp"
	"github.com/lectern/lectern/oauth"
)

// Config is an installation's checked settings.
type Config struct {
	Database        string // a postgres:// URL or the path of a SQLite file
	URL             string // with no slash at its end
	Version         string
	TrustedProxies  []string
	RedirectDomains []string
	RedirectSchemes []string
	BrowserOrigins  []string
	RegisterRate    int
	ToolRate        float64
	Now             func() time.Time
}

// Site is one process's services over one database.
type Site struct {
	Config
	DB       *database.DB
	Accounts *accounts.Service
	Drafts   *authoring.Service
	Review   *review.Service
	OAuth    *oauth.Server
	Metrics  *telemetry.Metrics // nil unless it is set before Routes
}

// Open connects to the database and migrates it.
func Open(ctx context.Context, config Config) (*Site, error) {
	db, err := database.Open(ctx, config.Database)
	if err != nil {
		return nil, err
	}
	s := &Site{Config: config, DB: db, Accounts: accounts.New(db, config.Now), Drafts: authoring.New(db, config.URL, config.Now)}
	s.Review = review.New(db, s.Drafts, config.Now)
	s.OAuth = oauth.New(db, s.Accounts, oauth.Config{
		URL: config.URL, RedirectDomains: config.RedirectDomains, RedirectSchemes: config.RedirectSchemes,
		RegisterRate: config.RegisterRate, Now: config.Now,
	})
	return s, nil
}

// Tools makes the MCP server.
func (s *Site) Tools() *mcp.Server {
	return mcp.New(s.Accounts, s.Drafts, mcp.Config{
		URL: s.URL, Version: s.Version, ToolRate: s.ToolRate, BrowserOrigins: s.BrowserOrigins, Metrics: s.Metrics,
	})
}

// Sweep clears away what has expired.
func (s *Site) Sweep(ctx context.Context) error {
	return errors.Join(s.Accounts.Sweep(ctx), s.OAuth.Sweep(ctx), s.Drafts.Sweep(ctx), s.Drafts.SweepMedia(ctx))
}

// Close releases the database.
func (s *Site) Close() error { return s.DB.Close() }
