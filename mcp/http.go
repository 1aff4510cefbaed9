package mcp

import (
	"log/slog"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/gin-gonic/gin"
	protocol "github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"

	"github.com/lectern/lectern/internal/fault"
	"github.com/lectern/lectern/oauth"
)

// maxMessageBytes leaves room for the longest lesson with every character escaped.
const maxMessageBytes = 4 << 20

// Mount serves the tools at /mcp/authoring. Only a bearer token opens it, never a cookie.
func (s *Server) Mount(routes gin.IRouter) error {
	site, err := url.Parse(s.config.URL)
	if err != nil {
		return err
	}
	transport := server.NewStreamableHTTPServer(s.protocol,
		server.WithStateLess(true), server.WithDisableStreaming(true), server.WithMaxRequestBodyBytes(maxMessageBytes),
		server.WithAllowedHosts(site.Hostname()), server.WithStreamableHTTPLogger(slog.Default()))
	origins := append([]string{site.Scheme + "://" + site.Host}, s.config.BrowserOrigins...)
	methods := []string{http.MethodPost, http.MethodGet, http.MethodDelete, http.MethodOptions}
	routes.Match(methods, oauth.ResourcePath, func(c *gin.Context) {
		if !admitOrigin(c, origins) {
			return
		}
		from := s.authenticate(c)
		if from == nil {
			return
		}
		// mcp-go sets up queues for any answer that could be streamed, and only a subscription's ever is.
		var answer http.ResponseWriter = &response{c.Writer, from}
		if c.GetHeader(protocol.HeaderMethod) == string(protocol.MethodSubscriptionsListen) {
			answer = c.Writer
		}
		transport.ServeHTTP(answer, c.Request.WithContext(withCaller(from)))
	})
	return nil
}

type response struct {
	http.ResponseWriter
	from *caller
}

// Write gets a whole message at once, as encoding/json writes it.
func (r *response) Write(message []byte) (int, error) {
	if r.from.kept == nil {
		return r.ResponseWriter.Write(message)
	}
	return r.from.send(message, func(whole []byte) (int, error) {
		r.Header().Set("Content-Length", strconv.Itoa(len(whole)))
		return r.ResponseWriter.Write(whole)
	})
}

// admitOrigin reports whether to go on. It answers a preflight itself, since that carries no token.
func admitOrigin(c *gin.Context, allowed []string) bool {
	if origin := c.GetHeader("Origin"); origin != "" {
		if !slices.ContainsFunc(allowed, func(one string) bool { return strings.EqualFold(one, origin) }) {
			refuse(c, http.StatusForbidden, "forbidden", "Pages on this origin may not call Lectern. An administrator can add it to LECTERN_BROWSER_ORIGINS.")
			return false
		}
		c.Header("Access-Control-Allow-Origin", origin)
		c.Header("Access-Control-Expose-Headers", "WWW-Authenticate, Mcp-Protocol-Version")
		c.Header("Vary", "Origin")
	}
	if c.Request.Method != http.MethodOptions {
		return true
	}
	c.Header("Access-Control-Allow-Methods", "POST, GET, DELETE")
	c.Header("Access-Control-Allow-Headers", c.GetHeader("Access-Control-Request-Headers"))
	c.Status(http.StatusNoContent)
	return false
}

// authenticate returns nil once it has refused the request.
func (s *Server) authenticate(c *gin.Context) *caller {
	scheme, token, _ := strings.Cut(c.GetHeader("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		c.Header("WWW-Authenticate", s.challenge())
		refuse(c, http.StatusUnauthorized, "unauthorized", "Connect through OAuth, or send a personal token as Authorization: Bearer.")
		return nil
	}
	ctx := c.Request.Context()
	actor, err := s.people.Authenticate(ctx, strings.TrimSpace(token))
	switch {
	case fault.Is(err, fault.Unauthorized):
		c.Header("WWW-Authenticate", s.challenge()+`, error="invalid_token"`)
		refuse(c, http.StatusUnauthorized, "invalid_token", err.Error())
	case err != nil:
		// Not 401, on which a client would throw a good token away.
		slog.ErrorContext(ctx, "checking a token failed", "error", err)
		c.Header("Retry-After", "2")
		refuse(c, http.StatusServiceUnavailable, "temporarily_unavailable", "The database is not answering. Try again in a moment.")
	case !actor.Person.Role.IsStaff():
		refuse(c, http.StatusForbidden, "forbidden", "Only staff can draft courses, and this account is a student's.")
	default:
		return &caller{actor: actor, ctx: ctx}
	}
	return nil
}

func (s *Server) challenge() string {
	return `Bearer resource_metadata="` + s.config.URL + "/.well-known/oauth-protected-resource" + oauth.ResourcePath + `", scope="` + oauth.Scope + `"`
}

func refuse(c *gin.Context, status int, code, description string) {
	c.JSON(status, gin.H{"error": code, "error_description": description})
}
