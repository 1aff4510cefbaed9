package oauth

import (
	"errors"
	"fmt"
	"log/slog"
	"math"
	"net/http"
	"strings"

	"github.com/gin-gonic/gin"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/internal/fault"
)

// The error codes of RFC 6749, 7591 and 8707.
const (
	invalidRequest  = "invalid_request"
	invalidClient   = "invalid_client"
	invalidGrant    = "invalid_grant"
	invalidTarget   = "invalid_target"
	invalidRedirect = "invalid_redirect_uri"
	invalidMetadata = "invalid_client_metadata"
)

// refusal is an error in OAuth's own terms.
type refusal struct {
	Code        string `json:"error"`
	Description string `json:"error_description"`
}

func (r *refusal) Error() string { return r.Description }

// refuse keeps the description to the characters that RFC 6749 allows in one.
func refuse(code, format string, args ...any) error {
	return &refusal{Code: code, Description: strings.Map(func(r rune) rune {
		if r < ' ' || r > '~' || r == '"' || r == '\\' {
			return '?'
		}
		return r
	}, fmt.Sprintf(format, args...))}
}

// endpoint answers a request with a status and a value to send as JSON.
type endpoint func(c *gin.Context) (status int, body any, err error)

func (e endpoint) serve(c *gin.Context) {
	c.Header("Access-Control-Allow-Origin", "*")
	c.Header("Cache-Control", "no-store")
	c.Header("Pragma", "no-cache")
	c.Request.Body = http.MaxBytesReader(c.Writer, c.Request.Body, maxBodyBytes)
	status, body, err := e(c)
	if err != nil {
		status, body = failure(c, err)
	}
	c.Header("Content-Type", "application/json")
	c.JSON(status, body)
}

func failure(c *gin.Context, err error) (status int, body error) {
	if refused, ok := errors.AsType[*refusal](err); ok {
		if refused.Code != invalidClient {
			return http.StatusBadRequest, refused
		}
		if c.GetHeader("Authorization") != "" { // otherwise a browser client would get a password prompt
			c.Header("WWW-Authenticate", `Basic realm="Lectern"`)
		}
		return http.StatusUnauthorized, refused
	}
	if throttled, ok := errors.AsType[*accounts.ThrottledError](err); ok {
		c.Header("Retry-After", fmt.Sprint(math.Ceil(throttled.Wait.Seconds())))
		return http.StatusTooManyRequests, refuse("too_many_requests",
			"%s An administrator can raise LECTERN_REGISTER_RATE.", throttled)
	}
	if _, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return http.StatusRequestEntityTooLarge, refuse(invalidRequest, "The request is over %d bytes.", maxBodyBytes)
	}
	if fault.Is(err, fault.Invalid) {
		return http.StatusBadRequest, refuse(invalidRequest, "%s", err)
	}
	slog.ErrorContext(c.Request.Context(), "OAuth request failed", "route", c.FullPath(), "error", err)
	return http.StatusInternalServerError, refuse("server_error", "Something went wrong on the server. Try again.")
}

func preflight(method string) gin.HandlerFunc {
	return func(c *gin.Context) {
		c.Header("Access-Control-Allow-Origin", "*")
		c.Header("Access-Control-Allow-Methods", method)
		c.Header("Access-Control-Allow-Headers", "Authorization, Content-Type, MCP-Protocol-Version, *")
		c.Header("Access-Control-Max-Age", "86400")
		c.Status(http.StatusNoContent)
	}
}
