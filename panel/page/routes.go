package page

import (
	"errors"
	"net/http"

	"github.com/gin-gonic/gin"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/internal/fault"
)

// DefaultBodyLimit is the most bytes that a request may send, unless its route has another Limit.
const DefaultBodyLimit = 2 << 20

// Handler answers a request, or returns the error to show instead.
type Handler func(c *gin.Context) error

// Routes mounts handlers for one audience. Paths are whole, in gin's syntax.
type Routes struct {
	shell     *Shell
	audience  audience
	bodyLimit int64
}

type audience int

const (
	anyone audience = iota
	signedIn
	staff
	admin
)

func (s *Shell) routes(who audience) Routes {
	return Routes{shell: s, audience: who, bodyLimit: DefaultBodyLimit}
}

// Limit returns routes that take bodies of up to that many bytes.
func (r Routes) Limit(bytes int64) Routes {
	r.bodyLimit = bytes
	return r
}

// GET mounts a handler that changes nothing.
func (r Routes) GET(path string, handler Handler) { r.Handle(http.MethodGet, path, handler) }

// POST mounts a handler for a form or a fetch call.
func (r Routes) POST(path string, handler Handler) { r.Handle(http.MethodPost, path, handler) }

// Handle mounts a handler for any method.
func (r Routes) Handle(method, path string, handler Handler) {
	r.shell.Engine.Handle(method, path, r.guard(handler))
}

func (r Routes) guard(handler Handler) gin.HandlerFunc {
	return func(c *gin.Context) {
		r.shell.setSecurityHeaders(c.Writer.Header())
		err := r.admit(c)
		if err == nil {
			err = handler(c)
		}
		if err != nil {
			fail(c, err)
		}
	}
}

func (r Routes) admit(c *gin.Context) error {
	if r.shell.crossOrigin.Check(c.Request) != nil {
		return fault.New(fault.Forbidden, "This request came from another site, so it was refused.")
	}
	if err := r.shell.Identify(c); err != nil {
		return err
	}
	switch actor := Actor(c); {
	case r.audience >= signedIn && !actor.SignedIn():
		return ErrSignIn
	case r.audience >= staff && !actor.Person.Role.IsStaff():
		return fault.New(fault.Forbidden, "This page is for staff. Your account can read published courses.")
	case r.audience == admin && actor.Person.Role != accounts.Admin:
		return fault.New(fault.Forbidden, "This page is for administrators.")
	}
	return limitBody(c, r.bodyLimit)
}

// maxFormBytes holds on a route for uploads too, since a plain form is read into memory.
const maxFormBytes = 16 << 20

// limitBody also reads a plain form, because gin would pass off one that it cannot read as an empty one.
func limitBody(c *gin.Context, limit int64) error {
	if c.Request.Method == http.MethodGet {
		return nil
	}
	if c.ContentType() == gin.MIMEPOSTForm {
		limit = min(limit, maxFormBytes)
	}
	if c.Request.ContentLength > limit {
		return &http.MaxBytesError{Limit: limit}
	}
	c.Request.Body = http.MaxBytesReader(c.Writer, c.Request.Body, limit)
	err := c.Request.ParseForm()
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); err == nil || tooLarge {
		return err
	}
	return fault.New(fault.Invalid, "The form could not be read (%v). Go back and send it again.", err)
}
