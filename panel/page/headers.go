package page

import (
	"net/http"

	"github.com/gin-gonic/gin"
)

const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; " +
	"media-src 'self' blob:; connect-src 'self'; frame-src https://www.youtube-nocookie.com https://player.vimeo.com; " +
	"base-uri 'none'; frame-ancestors 'none'"

// There is no Cross-Origin-Opener-Policy: it would cut a client off from the window in which it asks for consent.
var securityHeaders = http.Header{
	"Content-Security-Policy": {contentPolicy + "; form-action 'self'"},
	"X-Content-Type-Options":  {"nosniff"},
	"X-Frame-Options":         {"DENY"},
	"Referrer-Policy":         {"same-origin"},
	"Cache-Control":           {"no-store"},
}

func (s *Shell) setSecurityHeaders(header http.Header) {
	for name, values := range securityHeaders {
		header[name] = values
	}
	if s.https {
		header.Set("Strict-Transport-Security", "max-age=31536000")
	}
}

// AllowFormRedirects lets this page's forms end on another site. Browsers hold every redirect that follows a form
// to form-action, so the consent page needs it, as does a sign-in page that may lead straight back to a client.
func AllowFormRedirects(c *gin.Context) { c.Header("Content-Security-Policy", contentPolicy) }
