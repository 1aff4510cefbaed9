package page

import (
	"strings"

	"github.com/lectern/lectern/accounts"
)

const searchPath = "/panel/search"

// ClientsPath is the page of agents and tokens.
const ClientsPath = "/panel/settings/api-clients"

// place is one link of the panel's navigation.
type place struct {
	Title, URL, Icon string
	Current          bool
}

// places lists where the role may go, and marks the place that path lies in.
func places(role accounts.Role, path string) []place {
	var all []place
	if role.IsStaff() {
		all = append(all, place{Title: "Courses", URL: "/panel", Icon: "book"})
	}
	all = append(all, place{Title: "Reader", URL: "/learn", Icon: "eye"})
	if role.IsStaff() {
		all = append(all, place{Title: "API clients", URL: ClientsPath, Icon: "plug"})
		if role == accounts.Admin {
			all = append(all, place{Title: "People", URL: "/panel/settings/people", Icon: "people"})
		}
		all = append(all, place{Title: "Activity", URL: "/panel/settings/audit", Icon: "activity"})
	}
	all = append(all, place{Title: "Account", URL: "/panel/settings/account", Icon: "person"})
	path = strings.Replace(path, "/panel/connections/", ClientsPath, 1) // undoing an agent is reached from there
	for i := len(all) - 1; i >= 0; i-- {
		if strings.HasPrefix(path, all[i].URL) {
			all[i].Current = true
			break
		}
	}
	return all
}
