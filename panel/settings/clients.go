package settings

import (
	"github.com/gin-gonic/gin"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/oauth"
	"github.com/lectern/lectern/panel/limits"
	"github.com/lectern/lectern/panel/page"
)

func (h handlers) clientsPage(c *gin.Context) error { return h.showClients(c, page.Form{}) }

func (h handlers) showClients(c *gin.Context, form page.Form) error {
	ctx, actor := c.Request.Context(), page.Actor(c)
	all, err := h.Accounts.Connections(ctx, actor)
	if err != nil {
		return err
	}
	choices, err := h.courses.CourseChoices(ctx, actor)
	if err != nil {
		return err
	}
	fields, err := limits.Fields(form, choices)
	if err != nil {
		return err
	}
	_, showEnded := c.GetQuery("ended")
	var shown []accounts.ConnectionRecord
	for _, connection := range all {
		if connection.Live != showEnded {
			shown = append(shown, connection)
		}
	}
	return pages.Show(c, "clients.html", page.View{Title: "API clients", Status: form.Status, Data: gin.H{
		"Connections": shown, "ShowEnded": showEnded, "Others": len(all) - len(shown), "Courses": coursesByID(choices),
		"Everyone": actor.Administers(), "Endpoint": h.endpoint(), "Guides": guides(h.endpoint(), actor.Person),
		"IsLocal": isLocal(h.URL), "Form": form, "Limits": fields,
	}})
}

func (h handlers) endpoint() string { return h.URL + oauth.ResourcePath }

func describeKind(kind accounts.ConnectionKind) string {
	switch kind {
	case accounts.OAuthGrant:
		return "Agent (acts as a person)"
	case accounts.PersonalToken:
		return "Personal token"
	case accounts.Stdio:
		return "Agent on the server (stdio)"
	default:
		return "Command on the server"
	}
}

// createToken answers with the page itself, since a redirect would have to carry the secret.
func (h handlers) createToken(c *gin.Context) error {
	ctx, actor := c.Request.Context(), page.Actor(c)
	choices, err := h.courses.CourseChoices(ctx, actor)
	if err != nil {
		return err
	}
	var token string
	chosen, err := limits.Read(c.Request.PostForm, choices)
	if err == nil {
		token, err = h.Accounts.CreateToken(ctx, actor, actor.Person.ID, c.PostForm("name"), chosen)
	}
	if form, refused := page.Refused(c, err); refused {
		return h.showClients(c, form)
	} else if err != nil {
		return err
	}
	return pages.Show(c, "token.html", page.View{
		Title: "Your new token", Width: page.Narrow, Crumbs: []page.Crumb{{Title: "API clients", URL: clientsPath}},
		Data: gin.H{"Name": c.PostForm("name"), "Token": token, "Guides": tokenGuides(h.endpoint(), token)},
	})
}

func (h handlers) revoke(c *gin.Context) error {
	if err := h.Accounts.Revoke(c.Request.Context(), page.Actor(c), c.Param("connection")); err != nil {
		return err
	}
	return page.Redirect(c, clientsPath, "Access was withdrawn, and its next call will be refused. What it wrote stays in the drafts.")
}
