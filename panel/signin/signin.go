// Package signin is the pages at which a person proves who they are or lends their rights: signing in and out,
// setting up the first administrator, choosing a password with a one-time link, and consenting to an agent.
package signin

import (
	"embed"

	"github.com/lectern/lectern/authoring"
	"github.com/lectern/lectern/oauth"
	"github.com/lectern/lectern/panel/page"
)

//go:embed templates/*.html
var files embed.FS

var pages = page.NewTemplates(files, nil)

// maxFormBytes keeps small what a crowd of visitors can hold in memory while they wait for a password check.
const maxFormBytes = 16 << 10

type handlers struct {
	*page.Shell
	oauth   *oauth.Server
	courses *authoring.Service
}

// Mount adds the pages to shell.
func Mount(shell *page.Shell, oauthServer *oauth.Server, courses *authoring.Service) {
	h := handlers{Shell: shell, oauth: oauthServer, courses: courses}
	visitors := shell.Anyone.Limit(maxFormBytes)
	visitors.GET("/login", h.loginPage)
	visitors.POST("/login", h.login)
	visitors.POST("/logout", h.logout)
	visitors.GET("/setup", h.setupPage)
	visitors.POST("/setup", h.setup)
	visitors.GET("/password", h.passwordPage)
	visitors.POST("/password", h.choosePassword)
	visitors.GET(oauth.AuthorizePath, h.consentPage)
	shell.Staff.POST(oauth.AuthorizePath, h.decide)
}
