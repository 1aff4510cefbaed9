package oauth_test

import (
	"net/url"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/internal/oauthtest"
	"github.com/lectern/lectern/internal/sitetest"
)

func TestACodeWorksOnceAndOnlyAsIssued(t *testing.T) {
	sitetest.Each(t, func(t *testing.T, site *sitetest.Site) {
		editor, client, other := site.Person(accounts.Editor), register(t, site), register(t, site)
		code := client.Code(editor, nil)
		mistakes := func() {
			for query, want := range map[string]string{
				"code_verifier=" + strings.Repeat("v", 43): "invalid_grant", "code_verifier=short": "invalid_grant",
				"code_verifier=": "invalid_request", "code=unknown%00": "invalid_grant", "code=a&code=b": "invalid_request",
				"client_id=" + other.ID: "invalid_grant", "redirect_uri=" + callback + "/": "invalid_grant",
				"resource=https://example.com/mcp/authoring": "invalid_target", "grant_type=": "invalid_request",
				"grant_type=password": "unsupported_grant_type",
			} {
				change, _ := url.ParseQuery(query)
				client.Exchange(code, change).Want(400, `"error":"`+want)
			}
		}
		mistakes()
		answer := client.Exchange(code)
		wantHeader(t, answer, "Cache-Control", "no-store")
		tokens := issued(answer)
		if tokens.Type != "Bearer" || tokens.Scope != "mcp:use" || tokens.ExpiresIn != 3600 || len(tokens.Access) < 64 {
			t.Errorf("issued %+v", tokens)
		}
		mistakes() // someone who only saw the code cannot have the grant revoked
		listTools(t, site, tokens.Access).Want(200)

		client.Exchange(code).Want(400, "invalid_grant")
		listTools(t, site, tokens.Access).Want(401)
		client.Refresh(tokens.Refresh).Want(400, "invalid_grant")
		editor.Get("/panel/settings/audit").Want(200, "was sent again")
	})
}

func TestEachKindOfSecretOpensOnlyItsOwnDoor(t *testing.T) {
	sitetest.Each(t, func(t *testing.T, site *sitetest.Site) {
		editor, client := site.Person(accounts.Editor), register(t, site)
		tokens, code := client.Connect(editor, nil), client.Code(editor, nil)
		for _, wrong := range []string{tokens.Refresh, code, editor.Cookie.Value, accounts.Hash(tokens.Access)} {
			listTools(t, site, wrong).Want(401)
		}
		editor.RPC("tools/list", nil).Want(401)
		site.Visitor().Post("/mcp/authoring?access_token="+tokens.Access, nil).Want(401)
		client.Refresh(tokens.Access).Want(400, "invalid_grant")
		register(t, site).Refresh(tokens.Refresh).Want(400, "invalid_grant")
		site.Visitor().Post("/oauth/token?grant_type=refresh_token&client_id="+client.ID+"&refresh_token="+tokens.Refresh, nil).Want(400, "invalid_request")
		agent := sitetest.NewAgent(t, site.URL, tokens.Access)
		agent.Get("/panel").Want(303)
		agent.Get("/api/v1/courses").Want(401)
	})
}

func TestEverythingExpires(t *testing.T) {
	sitetest.Each(t, func(t *testing.T, site *sitetest.Site) {
		editor, client := site.Person(accounts.Editor), register(t, site)
		ending := client.Connect(editor, url.Values{"ends": {time.Now().UTC().AddDate(0, 0, 1).Format(time.DateOnly)}})
		tokens, code := client.Connect(editor, nil), client.Code(editor, nil)
		site.Advance(10 * time.Minute)
		client.Exchange(code).Want(400, "invalid_grant")
		listTools(t, site, tokens.Access).Want(200)
		site.Advance(50 * time.Minute)
		listTools(t, site, tokens.Access).Want(401)
		for range 2 { // each refresh gives thirty days more
			site.Advance(29 * 24 * time.Hour)
			tokens = issued(client.Refresh(tokens.Refresh))
			client.Refresh(ending.Refresh).Want(400, "invalid_grant")
		}
		site.Advance(30 * 24 * time.Hour)
		client.Refresh(tokens.Refresh).Want(400, "invalid_grant")
	})
}

func TestAUsedRefreshTokenWorksForAMinuteAndThenRevokes(t *testing.T) {
	sitetest.Each(t, func(t *testing.T, site *sitetest.Site) {
		client := register(t, site)
		start := client.Connect(site.Person(accounts.Editor), nil)
		first := issued(client.Refresh(start.Refresh))
		site.Advance(40 * time.Second)
		second := issued(client.Refresh(start.Refresh))
		site.Advance(21 * time.Second) // the second use did not start the minute again
		third := issued(client.Refresh(first.Refresh))
		for _, pair := range []oauthtest.Tokens{first, second, third} {
			listTools(t, site, pair.Access).Want(200)
		}
		client.Refresh(start.Refresh).Want(400, "invalid_grant")
		for _, pair := range []oauthtest.Tokens{first, second, third} {
			listTools(t, site, pair.Access).Want(401)
			client.Refresh(pair.Refresh).Want(400, "invalid_grant")
		}
	})
}

func TestTwoReplicasAtOnce(t *testing.T) {
	sitetest.Each(t, func(t *testing.T, site *sitetest.Site) {
		editor, client, replica := site.Person(accounts.Editor), register(t, site), sitetest.Start(t, site.Database)
		race := func(ask func(*oauthtest.Client) sitetest.Response) (won []oauthtest.Tokens) {
			answers := make([]sitetest.Response, 6)
			var group sync.WaitGroup
			for i := range answers {
				group.Go(func() { answers[i] = ask([]*oauthtest.Client{client, client.At(replica)}[i%2]) })
			}
			group.Wait()
			for _, answer := range answers {
				if answer.Status != 400 {
					won = append(won, issued(answer))
				}
			}
			return won
		}
		for range 5 {
			code, start := client.Code(editor, nil), client.Connect(editor, nil)
			exchanged := race(func(c *oauthtest.Client) sitetest.Response { return c.Exchange(code) })
			refreshed := race(func(c *oauthtest.Client) sitetest.Response { return c.Refresh(start.Refresh) })
			if len(exchanged) != 1 || len(refreshed) != 6 {
				t.Fatalf("of six at once, %d exchanged a code and %d refreshed", len(exchanged), len(refreshed))
			}
			listTools(t, replica, exchanged[0].Access).Want(401)
			for _, pair := range refreshed {
				listTools(t, replica, pair.Access).Want(200)
			}
		}
	})
}

func TestAClientWithASecretMustShowIt(t *testing.T) {
	sitetest.Each(t, func(t *testing.T, site *sitetest.Site) {
		for _, method := range []string{"client_secret_post", "client_secret_basic"} {
			client := oauthtest.Register(t, site, sitetest.Args{"redirect_uris": []string{callback}, "token_endpoint_auth_method": method})
			if client.AuthMethod != method {
				t.Errorf("asked for %s and got %s", method, client.AuthMethod)
			}
			code := client.Code(site.Person(accounts.Editor), nil)
			for _, secret := range []string{"", "wrong", accounts.Hash(client.Secret)} {
				impostor := *client
				impostor.Secret = secret
				refused := impostor.Exchange(code).Want(401, "invalid_client")
				if (refused.Header.Get("WWW-Authenticate") != "") != (method == "client_secret_basic") {
					t.Errorf("%s was challenged with %v", method, refused.Header)
				}
			}
			issued(client.Refresh(issued(client.Exchange(code)).Refresh))
		}
		register(t, site).Refresh("any", url.Values{"client_id": {"\x00\xff"}}).Want(401, "invalid_client")
	})
}
