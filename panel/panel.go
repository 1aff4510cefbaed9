// Package panel is everything that a browser sees. Each sub-package is one part of it, built on the shell in page.
package panel

import (
	"github.com/gin-gonic/gin"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/authoring"
	"github.com/lectern/lectern/authoring/review"
	"github.com/lectern/lectern/oauth"
	"github.com/lectern/lectern/panel/api"
	"github.com/lectern/lectern/panel/courses"
	"github.com/lectern/lectern/panel/editor"
	"github.com/lectern/lectern/panel/page"
	"github.com/lectern/lectern/panel/publishing"
	"github.com/lectern/lectern/panel/reader"
	"github.com/lectern/lectern/panel/settings"
	"github.com/lectern/lectern/panel/signin"
	"github.com/lectern/lectern/panel/transfer"
)

// Services is what the pages work with.
type Services struct {
	Accounts *accounts.Service
	Drafts   *authoring.Service
	Review   *review.Service
	OAuth    *oauth.Server
}

// Mount adds every page to engine.
func Mount(engine *gin.Engine, siteURL string, services Services) error {
	shell, err := page.New(engine, services.Accounts, siteURL)
	if err != nil {
		return err
	}
	shell.Anyone.GET("/", home)
	signin.Mount(shell, services.OAuth, services.Drafts)
	settings.Mount(shell, services.Drafts)
	courses.Mount(shell, services.Drafts)
	editor.Mount(shell, services.Drafts)
	publishing.Mount(shell, services.Drafts, services.Review)
	transfer.Mount(shell, services.Drafts)
	// Learners' routes get the library alone, so that no fault in them can show a draft.
	reader.Mount(shell, services.Drafts.Library())
	api.Mount(shell, services.Drafts.Library())
	return nil
}

func home(c *gin.Context) error {
	if actor := page.Actor(c); actor.SignedIn() && !actor.Person.Role.IsStaff() {
		return page.Redirect(c, "/learn", "")
	}
	return page.Redirect(c, "/panel", "")
}
