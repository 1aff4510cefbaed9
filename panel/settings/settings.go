// Package settings is the pages about who may do what: API clients, people, one's own account and the audit trail.
package settings

import (
	"embed"
	"html/template"

	"github.com/gin-gonic/gin"

	"github.com/lectern/lectern/authoring"
	"github.com/lectern/lectern/panel/page"
)

const (
	clientsPath = page.ClientsPath
	peoplePath  = "/panel/settings/people"
	accountPath = "/panel/settings/account"
	auditPath   = "/panel/settings/audit"
)

//go:embed templates/*.html
var files embed.FS

var pages = page.NewTemplates(files, template.FuncMap{
	"roles": roleChoices, "device": describeDevice, "kind": describeKind, "action": describeAction,
})

type handlers struct {
	*page.Shell
	courses *authoring.Service
}

// Mount adds the pages to shell.
func Mount(shell *page.Shell, courses *authoring.Service) {
	h := handlers{Shell: shell, courses: courses}
	shell.Staff.GET("/panel/settings", func(c *gin.Context) error { return page.Redirect(c, clientsPath, "") })
	shell.Staff.GET(clientsPath, h.clientsPage)
	shell.Staff.POST(clientsPath+"/tokens", h.createToken)
	shell.Staff.POST(clientsPath+"/:connection/revoke", h.revoke)

	shell.Staff.GET(auditPath, h.auditPage)
	shell.Staff.GET(auditPath+".csv", h.auditDownload)

	shell.SignedIn.GET(accountPath, h.accountPage)
	shell.SignedIn.Limit(16<<10).POST(accountPath+"/password", h.changePassword)
	shell.SignedIn.POST(accountPath+"/sign-ins/:signin/end", h.endSignIn)

	shell.Admin.GET(peoplePath, h.peoplePage)
	shell.Admin.GET(peoplePath+"/invite", h.invitePage)
	shell.Admin.POST(peoplePath+"/invite", h.invite)
	shell.Admin.GET(peoplePath+"/:person", h.personPage)
	shell.Admin.POST(peoplePath+"/:person/role", h.setRole)
	shell.Admin.POST(peoplePath+"/:person/link", h.passwordLink)
	shell.Admin.POST(peoplePath+"/:person/hand-over", h.handOver)
	shell.Admin.POST(peoplePath+"/:person/disable", h.disable)
	shell.Admin.POST(peoplePath+"/:person/enable", h.enable)
	shell.Admin.POST(peoplePath+"/:person/delete", h.deletePerson)
}

// coursesByID indexes the courses that the viewer may know of. Any other stays unnamed.
func coursesByID(choices []authoring.Course) map[string]*authoring.Course {
	index := make(map[string]*authoring.Course, len(choices))
	for i := range choices {
		index[choices[i].ID] = &choices[i]
	}
	return index
}
