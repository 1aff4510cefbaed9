package settings

import (
	"strings"

	"github.com/gin-gonic/gin"

	"github.com/lectern/lectern/panel/page"
)

func (h handlers) accountPage(c *gin.Context) error { return h.showAccount(c, page.Form{}) }

func (h handlers) showAccount(c *gin.Context, form page.Form) error {
	signIns, err := h.Accounts.SignIns(c.Request.Context(), page.Actor(c))
	if err != nil {
		return err
	}
	return pages.Show(c, "account.html", page.View{
		Title: "Account", Width: page.Narrow, Status: form.Status,
		Data: gin.H{"Actor": page.Actor(c), "SignIns": signIns, "Form": form},
	})
}

func (h handlers) changePassword(c *gin.Context) error {
	err := h.Accounts.ChangePassword(c.Request.Context(), page.Actor(c), c.PostForm("current"), c.PostForm("password"), page.Browser(c))
	return page.Answer(c, err, func(form page.Form) error { return h.showAccount(c, form) },
		accountPath, "Your password was changed, and you are signed out everywhere else.")
}

func (h handlers) endSignIn(c *gin.Context) error {
	if err := h.Accounts.SignOut(c.Request.Context(), page.Actor(c), c.Param("signin")); err != nil {
		return err
	}
	return page.Redirect(c, accountPath, "That browser is signed out.")
}

// describeDevice names a browser well enough for its owner to recognise it. Each list has the more particular first,
// since Edge also claims to be Chrome, and Chrome to be Safari.
func describeDevice(userAgent string) string {
	first := func(otherwise string, signsAndNames ...string) string {
		for i := 0; i < len(signsAndNames); i += 2 {
			if strings.Contains(userAgent, signsAndNames[i]) {
				return signsAndNames[i+1]
			}
		}
		return otherwise
	}
	return first("A browser", "Edg", "Edge", "Firefox/", "Firefox", "FxiOS/", "Firefox", "Chrome/", "Chrome", "CriOS/", "Chrome", "Safari/", "Safari") +
		first("", "Android", " on Android", "iPhone", " on iPhone", "iPad", " on iPad", "Windows", " on Windows",
			"Macintosh", " on macOS", "CrOS", " on ChromeOS", "Linux", " on Linux")
}
