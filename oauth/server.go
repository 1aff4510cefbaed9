// Package oauth is the OAuth 2.1 authorization server for the MCP endpoint: discovery, dynamic registration,
// authorization codes with PKCE, rotating refresh tokens and revocation. An approval becomes a connection in accounts.
// It renders no page: the panel asks for consent, with Request, Approve and Deny.
package oauth

import (
	"net/http"
	"strings"
	"time"

	"github.com/gin-gonic/gin"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/internal/database"
)

const (
	// Scope is the one scope there is. Every grant has it, whatever was asked for.
	Scope = "mcp:use"
	// ResourcePath is the endpoint that tokens are for.
	ResourcePath = "/mcp/authoring"
	// AuthorizePath is where the panel must serve the consent page.
	AuthorizePath = "/oauth/authorize"

	registerPath = "/oauth/register"
	tokenPath    = "/oauth/token"
	revokePath   = "/oauth/revoke"
	maxBodyBytes = 32 << 10
)

// defaultRedirectSchemes are the apps that may be returned to by a scheme of their own.
var defaultRedirectSchemes = []string{"cursor", "vscode", "vscode-insiders"}

// Config is the installation's settings for OAuth.
type Config struct {
	URL             string   // the public URL, which is the issuer
	RedirectDomains []string // hosts, or *.domain; none means any; localhost stands for every loopback address
	RedirectSchemes []string // none means those of Cursor and VS Code
	RegisterRate    int      // new clients an hour for each address; 0 turns the throttle off
	Now             func() time.Time
}

// Server answers OAuth requests. All its state is in the database, so any replica can take any step.
type Server struct {
	db       *database.DB
	accounts *accounts.Service
	config   Config
}

// New makes a Server.
func New(db *database.DB, people *accounts.Service, config Config) *Server {
	config.URL = strings.TrimRight(config.URL, "/")
	if len(config.RedirectSchemes) == 0 {
		config.RedirectSchemes = defaultRedirectSchemes
	}
	return &Server{db: db, accounts: people, config: config}
}

// Mount adds every route but the consent page. None reads a cookie, so pages on any origin may call them.
func (o *Server) Mount(routes gin.IRouter) {
	for _, route := range []struct {
		method, path string
		answer       endpoint
	}{
		{http.MethodGet, "/.well-known/oauth-authorization-server", o.serverMetadata},
		{http.MethodGet, "/.well-known/oauth-protected-resource", o.resourceMetadata},
		{http.MethodGet, "/.well-known/oauth-protected-resource" + ResourcePath, o.resourceMetadata},
		{http.MethodPost, registerPath, o.register},
		{http.MethodPost, tokenPath, o.token},
		{http.MethodPost, revokePath, o.revoke},
	} {
		routes.Handle(route.method, route.path, route.answer.serve)
		routes.OPTIONS(route.path, preflight(route.method))
	}
}

func (o *Server) after(wait time.Duration) database.Time {
	return database.At(o.config.Now().Add(wait))
}

func (o *Server) now() database.Time { return o.after(0) }
