package settings

import (
	"net/url"
	"slices"
	"strings"

	"github.com/gin-gonic/gin"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/panel/page"
)

const peoplePerPage = 100

var peopleCrumbs = []page.Crumb{{Title: "People", URL: peoplePath}}

type roleChoice struct {
	Role        accounts.Role
	Name, Means string
}

func roleChoices() []roleChoice {
	return []roleChoice{
		{accounts.Student, "Student", "Reads published courses."},
		{accounts.Instructor, "Instructor", "Edits and publishes the courses that they created or were added to."},
		{accounts.Editor, "Editor", "Edits and publishes every course."},
		{accounts.Admin, "Administrator", "Also manages people and everyone's agents, and sees the whole audit trail."},
	}
}

func (h handlers) peoplePage(c *gin.Context) error {
	people, err := h.Accounts.Accounts(c.Request.Context(), page.Actor(c))
	if err != nil {
		return err
	}
	wanted, role := strings.ToLower(strings.TrimSpace(c.Query("q"))), accounts.Role(c.Query("role"))
	people = slices.DeleteFunc(people, func(person accounts.Account) bool {
		return role != "" && person.Role != role || !strings.Contains(strings.ToLower(person.Name+" "+person.Email), wanted)
	})
	data := gin.H{"Total": len(people), "Query": c.Query("q"), "Role": role}
	after := slices.IndexFunc(people, func(person accounts.Account) bool { return person.ID == c.Query("after") })
	if people = people[after+1:]; len(people) > peoplePerPage {
		people = people[:peoplePerPage]
		data["More"] = peoplePath + withQuery(c, "after", people[peoplePerPage-1].ID)
	}
	data["People"] = people
	return pages.Show(c, "people.html", page.View{Title: "People", Data: data})
}

// withQuery is the request's query, from its "?" on, with one parameter replaced.
func withQuery(c *gin.Context, name, value string) string {
	query := c.Request.URL.Query()
	query.Set(name, value)
	return "?" + query.Encode()
}

func (h handlers) invitePage(c *gin.Context) error {
	return showInvite(c, page.Form{Values: url.Values{"role": {string(accounts.Instructor)}}})
}

func showInvite(c *gin.Context, form page.Form) error {
	return pages.Show(c, "invite.html", page.View{
		Title: "Invite people", Width: page.Narrow, Crumbs: peopleCrumbs, Status: form.Status, Data: form,
	})
}

func (h handlers) invite(c *gin.Context) error {
	people, headings, err := accounts.ReadRoster(c.PostForm("people"), accounts.Role(c.PostForm("role")))
	if form, refused := page.Refused(c, err); refused {
		return showInvite(c, form)
	} else if err != nil {
		return err
	}
	invitations, err := h.Accounts.Invite(c.Request.Context(), page.Actor(c), people)
	if err != nil {
		return err
	}
	return h.showLinks(c, "Invitation links", invitations, headings...)
}

// showLinks is the one time that password links are shown.
func (h handlers) showLinks(c *gin.Context, title string, invitations []accounts.Invitation, headings ...string) error {
	type link struct {
		accounts.Person
		URL string
	}
	var links []link
	var existing, rows []string
	for _, invitation := range invitations {
		if invitation.Secret == "" {
			existing = append(existing, invitation.Email)
			continue
		}
		address := accounts.PasswordURL(h.URL, invitation.Secret)
		links = append(links, link{invitation.Person, address})
		rows = append(rows, textCell(invitation.Name)+"\t"+textCell(invitation.Email)+"\t"+address)
	}
	return pages.Show(c, "links.html", page.View{
		Title: title, Crumbs: peopleCrumbs,
		Data: gin.H{"Title": title, "Links": links, "Existing": existing, "Headings": headings, "Rows": strings.Join(rows, "\n")},
	})
}
