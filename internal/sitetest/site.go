// Package sitetest runs a whole Lectern for tests, on a real database behind a real HTTP listener.
//
//	sitetest.Each(t, func(t *testing.T, site *sitetest.Site) {
//		teacher := site.Person(accounts.Instructor)
//		lesson := teacher.Agent().Draft("Chemistry", "Atoms", "Everything is made of them.")
//		teacher.Publish("chemistry")
//		site.Person(accounts.Student).Get("/learn/" + lesson).Want(200, "made of them")
//	})
package sitetest

import (
	"log/slog"
	"net/http/httptest"
	"os"
	"sync/atomic"
	"testing"
	"time"

	"github.com/gin-gonic/gin"

	"github.com/lectern/lectern/cmd/lectern/site"
	"github.com/lectern/lectern/internal/dbtest"
	"github.com/lectern/lectern/internal/telemetry"
)

// Site is a running installation with a clock that tests can put forward.
type Site struct {
	*site.Site
	Engine *gin.Engine
	Server *httptest.Server

	t     testing.TB
	ahead *atomic.Int64
}

// Requests that went well would bury a failing test's own output.
func init() { slog.SetDefault(telemetry.NewLogger(os.Stderr, slog.LevelWarn)) }

// Each runs test against a new site on each kind of database.
func Each(t *testing.T, test func(t *testing.T, site *Site), adjust ...func(*site.Config)) {
	t.Helper()
	dbtest.Each(t, func(t *testing.T, source string) { test(t, Start(t, source, adjust...)) })
}

// SQLite starts a site for a test that does not depend on the kind of database.
func SQLite(t testing.TB, adjust ...func(*site.Config)) *Site {
	t.Helper()
	return Start(t, dbtest.Source(t, "sqlite"), adjust...)
}

// Start runs a site on a database, which another site may be using too. Rate limits are off unless adjust sets them.
func Start(t testing.TB, source string, adjust ...func(*site.Config)) *Site {
	t.Helper()
	s := &Site{t: t, Server: httptest.NewUnstartedServer(nil), ahead: new(atomic.Int64)}
	config := site.Config{
		Database: source, URL: "http://" + s.Server.Listener.Addr().String(), Version: "test",
		Now: func() time.Time { return time.Now().Add(time.Duration(s.ahead.Load())) },
	}
	for _, change := range adjust {
		change(&config)
	}
	var err error
	s.Site, err = site.Open(t.Context(), config)
	Must(t, err)
	t.Cleanup(func() { _ = s.Close() })
	s.Engine, err = s.Routes()
	Must(t, err)
	s.Server.Config.Handler = s.Engine
	s.Server.Start()
	t.Cleanup(s.Server.Close)
	return s
}

// Advance puts the site's clock forward.
func (s *Site) Advance(by time.Duration) { s.ahead.Add(int64(by)) }

// Must ends the test on an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
