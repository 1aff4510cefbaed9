package page

import (
	"errors"
	"log/slog"
	"net/http"
	"net/url"

	"github.com/gin-gonic/gin"

	"github.com/lectern/lectern/internal/fault"
)

var failures = map[fault.Code]struct {
	status int
	title  string
}{
	fault.NotFound:      {http.StatusNotFound, "Page not found"},
	fault.Invalid:       {http.StatusUnprocessableEntity, "That did not work"},
	fault.Conflict:      {http.StatusConflict, "Something has changed"},
	fault.AlreadyExists: {http.StatusConflict, "That already exists"},
	fault.WouldRemove:   {http.StatusConflict, "That would remove content"},
	fault.TooLarge:      {http.StatusRequestEntityTooLarge, "That is too large"},
	fault.RateLimited:   {http.StatusTooManyRequests, "Too many tries"},
	fault.Unauthorized:  {http.StatusUnauthorized, "Sign in first"},
	fault.Forbidden:     {http.StatusForbidden, "You do not have access"},
	fault.Internal:      {http.StatusInternalServerError, "Something went wrong"},
}

// Status is the HTTP status for a fault's code.
func Status(code fault.Code) int { return failures[code].status }

func fail(c *gin.Context, err error) {
	// The handler may have been about to send something else.
	for _, name := range []string{"Content-Type", "Content-Disposition", "Content-Length", "Etag"} {
		c.Writer.Header().Del(name)
	}
	c.Header("Cache-Control", "no-store")
	if c.Writer.Written() || WantsJSON(c) {
		FailJSON(c, err)
		return
	}
	if errors.Is(err, ErrSignIn) {
		c.Redirect(http.StatusSeeOther, "/login?next="+url.QueryEscape(placeToReturnTo(c.Request)))
		return
	}
	shown, status := safeToShow(c, err)
	view := View{Layout: Card, Title: failures[shown.Code].title, Status: status}
	view.Data = gin.H{"Title": view.Title, "Status": status, "Fault": shown, "Actor": Actor(c)}
	if err := ownPages.Show(c, "error.html", view); err != nil {
		FailJSON(c, err)
	}
}

// safeToShow logs an internal error and masks it. The route is logged, not the path, which may hold a one-time link.
func safeToShow(c *gin.Context, err error) (shown *fault.Error, status int) {
	if tooLarge, ok := errors.AsType[*http.MaxBytesError](err); ok {
		err = fault.New(fault.TooLarge, "At most %.4g MB can be sent here.", float64(tooLarge.Limit)/(1<<20))
	}
	if shown := fault.As(err); shown != nil {
		return shown, Status(shown.Code)
	}
	if c.Request.Context().Err() == nil {
		slog.ErrorContext(c.Request.Context(), "request failed", "method", c.Request.Method, "route", c.FullPath(), "error", err)
	}
	if message, isOutage := fault.OutageMessage(err); isOutage {
		return &fault.Error{Code: fault.Internal, Message: message}, http.StatusServiceUnavailable
	}
	const masked = "The server could not do that. Try again; if it keeps happening, tell your administrator."
	return &fault.Error{Code: fault.Internal, Message: masked}, http.StatusInternalServerError
}

// placeToReturnTo is the page that was asked for or, since a form cannot be sent again, the page that held the form.
func placeToReturnTo(r *http.Request) string {
	if r.Method == http.MethodGet {
		return r.URL.RequestURI()
	}
	if from, err := url.Parse(r.Referer()); err == nil {
		return from.RequestURI()
	}
	return "/"
}
