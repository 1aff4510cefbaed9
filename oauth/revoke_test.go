package oauth_test

import (
	"net/url"
	"testing"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/internal/oauthtest"
	"github.com/lectern/lectern/internal/sitetest"
)

func TestAClientRevokesOnlyItsOwnGrant(t *testing.T) {
	sitetest.Each(t, func(t *testing.T, site *sitetest.Site) {
		editor, client := site.Person(accounts.Editor), register(t, site)
		one, two, personal := client.Connect(editor, nil), client.Connect(editor, nil), editor.Agent().Token
		register(t, site).Post("/oauth/revoke", url.Values{"token": {one.Access}}).Want(200)
		client.Post("/oauth/revoke", url.Values{"token": {personal}}).Want(200)
		client.Post("/oauth/revoke", url.Values{}).Want(400, "invalid_request")
		listTools(t, site, personal).Want(200)
		for token, pair := range map[string]oauthtest.Tokens{one.Access: one, two.Refresh: two} {
			listTools(t, site, pair.Access).Want(200)
			client.Post("/oauth/revoke", url.Values{"token": {token}, "token_type_hint": {"refresh_token"}}).Want(200)
			listTools(t, site, pair.Access).Want(401)
			client.Refresh(pair.Refresh).Want(400, "invalid_grant")
		}
	})
}

func TestRevokingInThePanelBitesOnEveryReplica(t *testing.T) {
	sitetest.Each(t, func(t *testing.T, site *sitetest.Site) {
		one, two, replica := site.Person(accounts.Instructor), site.Person(accounts.Instructor), sitetest.Start(t, site.Database)
		client := register(t, site)
		ones, twos := client.Connect(one, nil), client.Connect(two, nil)
		revoke := func(person *sitetest.Person) {
			page := person.Get("/panel/settings/api-clients").Want(200, "Drafting agent", "Agent (acts as a person)", "agent.example.com")
			person.Press(page, "Revoke", nil).Want(303)
		}
		listTools(t, replica, ones.Access).Want(200)
		revoke(one)
		listTools(t, replica, ones.Access).Want(401)
		client.Refresh(ones.Refresh).Want(400, "invalid_grant") // a colleague still uses this client
		listTools(t, replica, twos.Access).Want(200)
		revoke(two)
		client.Refresh(twos.Refresh).Want(401, "invalid_client")
		listTools(t, replica, client.Connect(two, nil).Access).Want(200) // for a client that cannot register again
	})
}

func TestAnAgentFollowsItsPerson(t *testing.T) {
	sitetest.Each(t, func(t *testing.T, site *sitetest.Site) {
		ctx, editor, client := t.Context(), site.Person(accounts.Editor), register(t, site)
		site.Person(accounts.Instructor).Agent().Draft("Chemistry", "Atoms", "Small.")
		tokens, code := client.Connect(editor, nil), client.Code(editor, nil)
		agent := sitetest.NewAgent(t, site.URL, tokens.Access)
		agent.Read("chemistry/atoms")
		sitetest.Must(t, site.Accounts.SetRole(ctx, accounts.Operator, editor.ID, accounts.Instructor))
		agent.Refused("get_lesson", sitetest.Args{"lesson": "chemistry/atoms"}, "not_found")
		sitetest.Must(t, site.Accounts.SetRole(ctx, accounts.Operator, editor.ID, accounts.Student))
		listTools(t, site, tokens.Access).Want(403)
		sitetest.Must(t, site.Accounts.Disable(ctx, accounts.Operator, editor.ID))
		listTools(t, site, tokens.Access).Want(401)
		client.Refresh(tokens.Refresh).Want(400, "invalid_grant")
		client.Exchange(code).Want(400, "invalid_grant")
	})
}
