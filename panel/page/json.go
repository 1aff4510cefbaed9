package page

import (
	"encoding/json"
	"errors"
	"net/http"
	"strings"

	"github.com/gin-gonic/gin"

	"github.com/lectern/lectern/internal/fault"
)

// WantsJSON reports whether a script or a program sent the request, and not a link or a form.
// Browsers send no Sec-Fetch headers over plain http, so the panel's scripts also ask for JSON first.
func WantsJSON(c *gin.Context) bool {
	return c.GetHeader("Sec-Fetch-Dest") == "empty" && c.GetHeader("Sec-Fetch-Mode") != "navigate" ||
		strings.HasPrefix(c.Request.URL.Path, "/api/") ||
		strings.HasPrefix(c.GetHeader("Accept"), gin.MIMEJSON) ||
		c.ContentType() == gin.MIMEJSON
}

// ReadJSON decodes what a page's script sent.
func ReadJSON(c *gin.Context, into any) error {
	err := json.NewDecoder(c.Request.Body).Decode(into)
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); err == nil || tooLarge {
		return err
	}
	return fault.New(fault.Invalid, "The request could not be read as JSON (%.200s). Reload the page.", err.Error())
}

// FailJSON answers with {"error": {"code", "message", "problems"}}, as the shell does for a fetch call that fails.
func FailJSON(c *gin.Context, err error) {
	shown, status := safeToShow(c, err)
	if !c.Writer.Written() {
		c.JSON(status, gin.H{"error": shown})
	}
}
