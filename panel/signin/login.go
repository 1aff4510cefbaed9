package signin

import (
	"net/url"
	"strings"

	"github.com/gin-gonic/gin"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/oauth"
	"github.com/lectern/lectern/panel/page"
)

func (h handlers) loginPage(c *gin.Context) error {
	if actor := page.Actor(c); actor.SignedIn() {
		return page.Redirect(c, landing(actor.Person, c.Query("next")), "")
	}
	return showLogin(c, page.Form{})
}

func showLogin(c *gin.Context, form page.Form) error {
	next := sameSite(c.Request.FormValue("next"))
	forAgent := strings.HasPrefix(next, oauth.AuthorizePath+"?")
	if forAgent {
		page.AllowFormRedirects(c)
	}
	return pages.Show(c, "login.html", page.View{
		Layout: page.Card, Title: "Sign in", Status: form.Status, Data: gin.H{"Form": form, "Next": next, "ForAgent": forAgent},
	})
}

func (h handlers) login(c *gin.Context) error {
	secret, err := h.Accounts.SignIn(c.Request.Context(), c.PostForm("email"), c.PostForm("password"), page.Browser(c))
	if form, refused := page.Refused(c, err); refused {
		return showLogin(c, form)
	} else if err != nil {
		return err
	}
	return h.enter(c, secret, c.Request.FormValue("next"))
}

// enter gives the browser a new sign-in in place of any that it had.
func (h handlers) enter(c *gin.Context, secret, next string) error {
	actor, err := h.Accounts.SignedIn(c.Request.Context(), secret)
	if err != nil {
		return err
	}
	if err := h.endSignIn(c); err != nil {
		return err
	}
	h.SetSession(c, secret)
	return page.Redirect(c, landing(actor.Person, next), "")
}

func (h handlers) logout(c *gin.Context) error {
	if err := h.endSignIn(c); err != nil {
		return err
	}
	h.ClearSession(c)
	to := "/login"
	if next := sameSite(c.PostForm("next")); next != "" {
		to += "?next=" + url.QueryEscape(next)
	}
	return page.Redirect(c, to, "You are signed out.")
}

func (h handlers) endSignIn(c *gin.Context) error {
	if actor := page.Actor(c); actor.SignedIn() {
		return h.Accounts.SignOut(c.Request.Context(), actor, actor.SignInID)
	}
	return nil
}

// landing is where a person goes once signed in: where they were heading, or else their home.
func landing(person accounts.Person, next string) string {
	switch next = sameSite(next); {
	case !person.Role.IsStaff() && (next == "" || strings.HasPrefix(next, "/panel")):
		return "/learn"
	case next == "":
		return "/panel"
	}
	return next
}

// sameSite returns next if it is a path on this site, and otherwise nothing. Browsers read a backslash as a slash.
func sameSite(next string) string {
	path, _, _ := strings.Cut(next, "?")
	if _, err := url.ParseRequestURI(next); err != nil ||
		!strings.HasPrefix(path, "/") || strings.HasPrefix(path, "//") || strings.Contains(path, `\`) {
		return ""
	}
	return next
}
