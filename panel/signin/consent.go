package signin

import (
	"net/http"

	"github.com/gin-gonic/gin"

	"github.com/lectern/lectern/internal/fault"
	"github.com/lectern/lectern/oauth"
	"github.com/lectern/lectern/panel/limits"
	"github.com/lectern/lectern/panel/page"
)

// consentPage asks every time: an earlier approval is never a reason to send a code anywhere without a click.
func (h handlers) consentPage(c *gin.Context) error {
	return h.withRequest(c, func(request oauth.Request) error { return h.showConsent(c, request, page.Form{}) })
}

// withRequest runs next for a well-formed request that a member of staff is looking at. Nobody else is redirected
// to the client, for any reason.
func (h handlers) withRequest(c *gin.Context, next func(oauth.Request) error) error {
	request, err := h.oauth.Request(c.Request.Context(), c.Request.URL.Query())
	switch actor := page.Actor(c); {
	case fault.Is(err, fault.Invalid):
		return showDeadEnd(c, http.StatusBadRequest, "This app cannot connect", err)
	case err != nil:
		return err
	case !actor.SignedIn():
		return page.ErrSignIn
	case !actor.Person.Role.IsStaff():
		return fault.New(fault.Forbidden, "Only administrators, editors and instructors can connect an agent.")
	case request.Rejection != "":
		return page.Redirect(c, request.Rejection, "")
	}
	return next(request)
}

func (h handlers) showConsent(c *gin.Context, request oauth.Request, form page.Form) error {
	choices, err := h.courses.CourseChoices(c.Request.Context(), page.Actor(c))
	if err != nil {
		return err
	}
	fields, err := limits.Fields(form, choices)
	if err != nil {
		return err
	}
	page.AllowFormRedirects(c)
	return pages.Show(c, "consent.html", page.View{
		Layout: page.Card, Width: page.Wide, Title: "Connect an agent", Status: form.Status,
		Data: gin.H{"Request": request, "Person": page.Actor(c).Person, "Form": form, "Limits": fields, "Here": c.Request.URL.RequestURI()},
	})
}

func (h handlers) decide(c *gin.Context) error {
	return h.withRequest(c, func(request oauth.Request) error {
		to, err := h.answer(c, request)
		return page.Answer(c, err, func(form page.Form) error { return h.showConsent(c, request, form) }, to, "")
	})
}

func (h handlers) answer(c *gin.Context, request oauth.Request) (to string, err error) {
	ctx, actor := c.Request.Context(), page.Actor(c)
	switch {
	case c.PostForm("decision") != "approve":
		return h.oauth.Deny(request), nil
	case c.PostForm("person") != actor.Person.ID:
		return "", fault.New(fault.Conflict, "You are now signed in as %s. Check that this is who the agent should act as.", actor.Person.Email)
	}
	choices, err := h.courses.CourseChoices(ctx, actor)
	if err != nil {
		return "", err
	}
	chosen, err := limits.Read(c.Request.PostForm, choices)
	if err != nil {
		return "", err
	}
	return h.oauth.Approve(ctx, actor, request, chosen)
}
