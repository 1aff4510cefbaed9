// Package page is the shell that every browser page is built on: routes guarded by role, security headers, the
// session cookie, errors, layouts and assets. It knows nothing of courses.
//
// A sub-package embeds its templates and mounts handlers that return an error:
//
//	//go:embed templates/*.html
//	var files embed.FS
//	var pages = page.NewTemplates(files, nil)
//
//	shell.Staff.POST("/panel/things", func(c *gin.Context) error {
//		err := things.Add(c.Request.Context(), page.Actor(c), c.PostForm("title"))
//		return page.Answer(c, err, func(form page.Form) error {
//			return pages.Show(c, "things.html", page.View{Title: "Things", Status: form.Status, Data: form})
//		}, "/panel/things", "The thing was added.")
//	})
//
// A template file is the inside of <main>, with its own <h1>; its dot is View.Data. Inline scripts and style
// attributes are blocked. Styles go in a file of their own in styles/, and scripts in panel/web/src/entries.
//
// # In every template
//
//	{{icon "plus"}}                     see icons.go for the names
//	{{ago .At}}  {{date .At}}           a <time>, from a time.Time or a database.Time
//	{{dir .Language}}                   "ltr" or "rtl"
//	{{count 3 "lesson"}}                "3 lessons"; a third argument is an irregular plural
//	{{initials .Name}}                  for an .avatar
//	{{dict "Key" value ...}}            several values for a partial
//	{{template "field" .Form.Field "email" "Email" "type=email" "required"}}      see Form.Field
//	{{template "form-error" .Form}}     the refusal that belongs to no field
//	{{template "copy" dict "Label" "Token" "Value" .Secret}}                      add "Block" true for many lines
//
// # Classes
//
//	Layout   .page-head (a div with h1 and p, then .actions)  .section (with .section-head)  .stack  .row  .spread
//	         .grid (cards)  .split (content, then an aside)  .grow
//	Text     .muted  .small  .mono  .truncate  .visually-hidden  .prose (lesson content)  kbd
//	Buttons  .button, with .primary .danger .quiet .small .icon-only .full
//	Forms    form.stack  .field  .hint  .field-error  label.check (around a checkbox or radio)  fieldset  .actions
//	Boxes    .card  ul.list (rows; an a.cover makes its whole row or card a link)  .table-wrap > table.data
//	         .empty (icon, h2, p, .button)  .avatar
//	States   .badge and .notice, each with .info .success .warning .danger
//	Tabs     nav.tabs > a[aria-current]
//	Menus    details.menu > summary.button + div.menu-items > a, button or form; .danger; hr
//	Dialogs  <button commandfor="ID" command="show-modal"> and dialog#ID; command="close" shuts it
//	Script   form[data-confirm="Sure?"] asks first
//
// The variables (colours, radii, fonts) are at the top of styles/00-base.css.
package page

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"

	"github.com/gin-gonic/gin"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/internal/fault"
)

// Shell is where pages are mounted.
type Shell struct {
	Accounts *accounts.Service
	URL      string // the public address, with no slash at its end

	Anyone   Routes // Actor is zero for a visitor who is not signed in
	SignedIn Routes
	Staff    Routes
	Admin    Routes

	// Engine is for routes that need none of the shell's guards, such as an API that other origins call.
	Engine *gin.Engine

	https       bool
	crossOrigin *http.CrossOriginProtection
}

// New adds the assets and the "not found" page to engine.
func New(engine *gin.Engine, accounts *accounts.Service, siteURL string) (*Shell, error) {
	site, err := url.Parse(siteURL)
	if err != nil {
		return nil, fmt.Errorf("the site's URL: %w", err)
	}
	s := &Shell{
		Accounts:    accounts,
		URL:         strings.TrimSuffix(siteURL, "/"),
		Engine:      engine,
		https:       site.Scheme == "https",
		crossOrigin: http.NewCrossOriginProtection(),
	}
	// A proxy may rewrite Host, which older browsers' Origin is compared with.
	if err := s.crossOrigin.AddTrustedOrigin(site.Scheme + "://" + site.Host); err != nil {
		return nil, fmt.Errorf("the site's URL: %w", err)
	}
	s.Anyone, s.SignedIn, s.Staff, s.Admin = s.routes(anyone), s.routes(signedIn), s.routes(staff), s.routes(admin)
	engine.GET(assetPath+":file", serveAsset)
	engine.NoRoute(s.Anyone.guard(s.noRoute))
	return s, nil
}

// noRoute also answers HEAD, which gin does not derive from GET. The server drops the body.
func (s *Shell) noRoute(c *gin.Context) error {
	if c.Request.Method != http.MethodHead {
		return ErrNotFound
	}
	get := c.Request.Clone(c.Request.Context())
	get.Method = http.MethodGet
	clear(c.Writer.Header())
	s.Engine.ServeHTTP(c.Writer, get)
	c.Writer.WriteHeaderNow()
	return nil
}

// ErrNotFound is the answer for an address that leads nowhere, or to something that the visitor may not know of.
var ErrNotFound = fault.New(fault.NotFound, "There is nothing at this address. It may have been moved or removed.")
