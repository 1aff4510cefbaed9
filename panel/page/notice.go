package page

import (
	"encoding/base64"
	"net/http"
	"strings"

	"github.com/gin-gonic/gin"
)

const (
	noticeCookie  = "lectern_notice"
	noticeSeconds = 60
	noticeBytes   = 2000 // browsers drop a cookie of over 4 KB
)

type notice struct{ Tone, Text string }

// Redirect answers a form with 303. The next page shows done, unless it is empty, once. Never put a secret in it.
func Redirect(c *gin.Context, to, done string) error { return redirect(c, to, notice{"success", done}) }

// RedirectWarning is Redirect for something that did not go as asked.
func RedirectWarning(c *gin.Context, to, warning string) error {
	return redirect(c, to, notice{"warning", warning})
}

func redirect(c *gin.Context, to string, n notice) error {
	if len(n.Text) > noticeBytes {
		n.Text = strings.ToValidUTF8(n.Text[:noticeBytes], "") + "…"
	}
	if n.Text != "" {
		setCookie(c, noticeCookie, n.Tone+"."+base64.RawURLEncoding.EncodeToString([]byte(n.Text)), noticeSeconds, false)
	}
	c.Redirect(http.StatusSeeOther, to)
	return nil
}

func takeNotice(c *gin.Context) notice {
	cookie, err := c.Request.Cookie(noticeCookie)
	if err != nil {
		return notice{}
	}
	setCookie(c, noticeCookie, "", -1, false)
	tone, encoded, _ := strings.Cut(cookie.Value, ".")
	text, err := base64.RawURLEncoding.DecodeString(encoded)
	if err != nil {
		return notice{}
	}
	return notice{tone, string(text)}
}
