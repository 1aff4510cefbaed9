package signin

import (
	"net/http"
	"net/url"

	"github.com/gin-gonic/gin"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/internal/fault"
	"github.com/lectern/lectern/panel/page"
)

func (h handlers) setupPage(c *gin.Context) error { return h.showSetup(c, page.Form{}) }

func (h handlers) showSetup(c *gin.Context, form page.Form) error {
	if err := h.Accounts.CheckSetup(c.Request.Context(), linkSecret(c)); err != nil {
		return deadLink(c, err)
	}
	return pages.Show(c, "setup.html", page.View{
		Layout: page.Card, Title: "Set up Lectern", Status: form.Status, Data: gin.H{"Form": form, "Token": linkSecret(c)},
	})
}

func (h handlers) setup(c *gin.Context) error {
	person, err := h.Accounts.SetUp(c.Request.Context(), linkSecret(c),
		accounts.NewPerson{Email: c.PostForm("email"), Name: c.PostForm("name"), Password: c.PostForm("password")})
	return h.afterLink(c, person, err, h.showSetup)
}

func (h handlers) passwordPage(c *gin.Context) error { return h.showPassword(c, page.Form{}) }

func (h handlers) showPassword(c *gin.Context, form page.Form) error {
	owner, err := h.Accounts.LinkOwner(c.Request.Context(), linkSecret(c))
	if err != nil {
		return deadLink(c, err)
	}
	if form.Values == nil {
		form.Values = url.Values{"name": {owner.Name}}
	}
	return pages.Show(c, "password.html", page.View{
		Layout: page.Card, Title: "Choose a password", Status: form.Status,
		Data: gin.H{"Form": form, "Token": linkSecret(c), "Owner": owner},
	})
}

func (h handlers) choosePassword(c *gin.Context) error {
	person, err := h.Accounts.UseLink(c.Request.Context(), linkSecret(c), c.PostForm("name"), c.PostForm("password"))
	return h.afterLink(c, person, err, h.showPassword)
}

// afterLink signs in the person who used a link, or shows its form again with what to mend.
func (h handlers) afterLink(c *gin.Context, person accounts.Person, err error, again func(*gin.Context, page.Form) error) error {
	if form, refused := page.Refused(c, err); refused {
		return again(c, form)
	} else if err != nil {
		return deadLink(c, err)
	}
	secret, err := h.Accounts.StartSignIn(c.Request.Context(), person.ID, page.Browser(c))
	if err != nil {
		return err
	}
	return h.enter(c, secret, "")
}

func linkSecret(c *gin.Context) string { return c.Request.FormValue("token") }

func deadLink(c *gin.Context, err error) error {
	if !fault.Is(err, fault.NotFound) {
		return err
	}
	return showDeadEnd(c, http.StatusNotFound, "This link does not work", err)
}

func showDeadEnd(c *gin.Context, status int, title string, why error) error {
	return pages.Show(c, "dead-end.html", page.View{
		Layout: page.Card, Title: title, Status: status, Data: gin.H{"Title": title, "Why": why.Error()},
	})
}
