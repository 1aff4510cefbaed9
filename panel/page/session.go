package page

import (
	"net/http"
	"time"

	"github.com/gin-gonic/gin"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/internal/fault"
)

// ErrSignIn sends a browser to the sign-in page, and from there back to where it was. A fetch call gets 401.
var ErrSignIn = fault.New(fault.Unauthorized, "You are not signed in. Sign in and try again.")

// The server decides when a sign-in ends; the cookie only has to outlast it.
const sessionCookieLife = 365 * 24 * time.Hour

type actorKey struct{}

// Actor returns who is signed in. It is zero, and its SignedIn false, when nobody is.
func Actor(c *gin.Context) accounts.Actor {
	value, _ := c.Get(actorKey{})
	actor, _ := value.(accounts.Actor)
	return actor
}

// Identify reads the session cookie for Actor. The shell's own Routes have done so already.
func (s *Shell) Identify(c *gin.Context) error {
	cookie, absent := c.Request.Cookie(s.SessionCookie())
	if absent == nil {
		actor, err := s.Accounts.SignedIn(c.Request.Context(), cookie.Value)
		if err == nil {
			c.Set(actorKey{}, actor)
		} else if fault.As(err) == nil {
			return err
		}
	}
	return nil
}

// SessionCookie is the cookie's name. Over https its prefix keeps a school's other subdomains from setting it.
func (s *Shell) SessionCookie() string {
	if s.https {
		return "__Host-lectern_session"
	}
	return "lectern_session"
}

// SetSession signs the browser in with the secret of a sign-in.
func (s *Shell) SetSession(c *gin.Context, secret string) {
	setCookie(c, s.SessionCookie(), secret, int(sessionCookieLife.Seconds()), s.https)
}

// ClearSession makes the browser forget its sign-in.
func (s *Shell) ClearSession(c *gin.Context) { setCookie(c, s.SessionCookie(), "", -1, s.https) }

func setCookie(c *gin.Context, name, value string, seconds int, secure bool) {
	http.SetCookie(c.Writer, &http.Cookie{
		Name: name, Value: value, Path: "/", MaxAge: seconds, HttpOnly: true, Secure: secure, SameSite: http.SameSiteLaxMode,
	})
}
