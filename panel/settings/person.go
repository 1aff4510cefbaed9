package settings

import (
	"strings"

	"github.com/gin-gonic/gin"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/internal/fault"
	"github.com/lectern/lectern/panel/page"
)

func (h handlers) person(c *gin.Context) (accounts.Account, error) {
	return h.Accounts.Account(c.Request.Context(), page.Actor(c), c.Param("person"))
}

func (h handlers) personPage(c *gin.Context) error { return h.showPerson(c, page.Form{}) }

func (h handlers) showPerson(c *gin.Context, form page.Form) error {
	person, err := h.person(c)
	if err != nil {
		return err
	}
	staff, err := h.Accounts.Staff(c.Request.Context(), page.Actor(c))
	if err != nil {
		return err
	}
	return pages.Show(c, "person.html", page.View{
		Title: person.Name, Width: page.Narrow, Crumbs: peopleCrumbs, Status: form.Status,
		Data: gin.H{"Person": person, "Staff": staff, "Form": form, "Here": peoplePath + "/" + person.ID},
	})
}

// changed answers a form on a person's page. Administrators who gave up their own rights cannot go back there.
func (h handlers) changed(c *gin.Context, err error, done string) error {
	if form, refused := page.Refused(c, err); refused {
		return h.showPerson(c, form)
	} else if err != nil {
		return err
	}
	self, err := h.Accounts.Account(c.Request.Context(), page.Actor(c), page.Actor(c).Person.ID)
	if err != nil || self.Disabled || self.Role != accounts.Admin {
		return page.Redirect(c, "/login", done)
	}
	if strings.HasSuffix(c.FullPath(), "/delete") {
		return page.Redirect(c, peoplePath, done)
	}
	return page.Redirect(c, peoplePath+"/"+c.Param("person"), done)
}

func (h handlers) setRole(c *gin.Context) error {
	err := h.Accounts.SetRole(c.Request.Context(), page.Actor(c), c.Param("person"), accounts.Role(c.PostForm("role")))
	return h.changed(c, err, "The role was saved. It already applies to their agents too.")
}

func (h handlers) disable(c *gin.Context) error {
	err := h.Accounts.Disable(c.Request.Context(), page.Actor(c), c.Param("person"))
	return h.changed(c, err, "The account is disabled, and its agents and tokens are revoked.")
}

func (h handlers) enable(c *gin.Context) error {
	err := h.Accounts.Enable(c.Request.Context(), page.Actor(c), c.Param("person"))
	return h.changed(c, err, "The account is enabled. Its agents must be approved again.")
}

func (h handlers) deletePerson(c *gin.Context) error {
	person, err := h.person(c)
	if err != nil {
		return err
	}
	var problems fault.Problems
	if !strings.EqualFold(strings.TrimSpace(c.PostForm("confirm")), person.Email) {
		problems.Add("confirm", "Type %s to delete this account.", person.Email)
	}
	if err = problems.Err(); err == nil {
		err = h.Accounts.Delete(c.Request.Context(), page.Actor(c), person.ID)
	}
	return h.changed(c, err, "The account was deleted. Its courses and their history remain.")
}

func (h handlers) handOver(c *gin.Context) error {
	count, err := h.courses.HandOver(c.Request.Context(), page.Actor(c), c.Param("person"), c.PostForm("to"))
	return h.changed(c, err, "Handed over "+page.Count(count, "course")+".")
}

func (h handlers) passwordLink(c *gin.Context) error {
	person, err := h.person(c)
	if err != nil {
		return err
	}
	secret, err := h.Accounts.PasswordLink(c.Request.Context(), page.Actor(c), person.ID)
	if err != nil {
		return err
	}
	return h.showLinks(c, "Password link", []accounts.Invitation{{Person: person.Person, Secret: secret}})
}
