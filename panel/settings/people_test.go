package settings_test

import (
	"fmt"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/internal/sitetest"
)

var passwordLink = regexp.MustCompile(`/password\?token=\w+`)

func TestInvitingAListAndResettingAPassword(t *testing.T) {
	sitetest.Each(t, func(t *testing.T, site *sitetest.Site) {
		admin := site.Person(accounts.Admin)
		invite := func(people string) sitetest.Response {
			return press(t, admin.Client, peoplePath+"/invite", "Create invitation links", url.Values{"people": {people}, "role": {"student"}})
		}
		invite("first@example.com\nsecond at example.com").Want(422, "Line 2", "second at example.com")
		admin.Get(peoplePath).Lacks("first@example.com")
		link := passwordLink.FindString(invite("Class list\nFirst <first@example.com>\n=1+1,second@example.com\n"+strings.ToUpper(admin.Email)).
			Want(200, "“Class list”", "already have an account: "+admin.Email, "&#39;=1&#43;1\tsecond@example.com").Body)

		choose := func(link, password string) {
			site.Visitor().Get(link).Want(200, "first@example.com") // as a mail scanner would
			press(t, site.Visitor(), link, "Save and sign in", url.Values{"name": {"First pupil"}, "password": {password}}).Want(303)
			site.Visitor().Get(link).Want(404)
			site.Visitor().Post("/login", url.Values{"email": {"first@example.com"}, "password": {password}}).Want(303)
		}
		choose(link, "the first password")
		admin.Get(peoplePath+"?q=PUPIL&role=student").Want(200, "First pupil", "1 person", ">active<")
		first, err := site.Accounts.AccountByEmail(t.Context(), admin.Actor, "first@example.com")
		sitetest.Must(t, err)
		choose(passwordLink.FindString(press(t, admin.Client, peoplePath+"/"+first.ID, "Create reset link", nil).Body), "the second password")
	})
}

func TestALongListOfPeopleIsPaged(t *testing.T) {
	admin := sitetest.SQLite(t).Person(accounts.Admin)
	var list strings.Builder
	for i := range 150 {
		fmt.Fprintf(&list, "pupil%03d@example.com\n", i)
	}
	admin.Post(peoplePath+"/invite", url.Values{"people": {list.String()}, "role": {"student"}}).Want(200, "All 150")
	first := admin.Get(peoplePath).Want(200, "151 people", "pupil098").Lacks("pupil099")
	admin.Get(peoplePath+regexp.MustCompile(`\?after=\w+`).FindString(first.Body)).Want(200, "pupil099", "pupil149").Lacks("pupil098", "Next page")
}

func TestSomeoneLeaves(t *testing.T) {
	sitetest.Each(t, func(t *testing.T, site *sitetest.Site) {
		admin, leaver, heir := site.Person(accounts.Admin), site.Person(accounts.Instructor), site.Person(accounts.Instructor)
		agent, page := leaver.Agent(), peoplePath+"/"+leaver.ID
		lesson := agent.Draft("Chemistry", "Atoms", "Small.")
		press(t, admin.Client, page, "Save role", url.Values{"role": {"student"}}).Want(303)
		agent.RPC("ping", nil).Want(403)
		press(t, admin.Client, page, "Disable account", nil).Want(303)
		press(t, admin.Client, page, "Enable account", nil).Want(303)
		agent.RPC("ping", nil).Want(401)
		leaver.Get(accountPath).Want(303)
		press(t, admin.Client, page, "Hand over", url.Values{"to": {""}}).Want(422)
		press(t, admin.Client, page, "Hand over", url.Values{"to": {heir.ID}}).Want(303)
		press(t, admin.Client, page, "Delete account", url.Values{"confirm": {heir.Email}}).Want(422)
		press(t, admin.Client, page, "Delete account", url.Values{"confirm": {leaver.Email}}).Want(303)
		admin.Get(page).Want(404)
		heir.Agent().Read(lesson)
		admin.Get(auditPath).Want(200, "Deleted person", "lesson.create").Lacks(leaver.Email, leaver.Name)

		own := peoplePath + "/" + admin.ID
		press(t, admin.Client, own, "Save role", url.Values{"role": {"editor"}}).Want(409, "last administrator")
		press(t, admin.Client, own, "Disable account", nil).Want(409, "last administrator")
		press(t, admin.Client, own, "Delete account", url.Values{"confirm": {admin.Email}}).Want(409, "last administrator")
	})
}

func TestOnesOwnPasswordAndSignIns(t *testing.T) {
	sitetest.Each(t, func(t *testing.T, site *sitetest.Site) {
		email := site.Person(accounts.Student).WithPassword().Email
		signIn := func(userAgent string) *sitetest.Client {
			browser := site.Visitor()
			answer := browser.Post("/login", url.Values{"email": {email}, "password": {sitetest.Password}}, "User-Agent", userAgent).Want(303)
			browser.Header.Set("Cookie", strings.Split(answer.Header.Get("Set-Cookie"), ";")[0])
			return browser
		}
		here, library := signIn(""), signIn("")
		phone := signIn("Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 Chrome/140.0.0.0 Mobile Safari/537.36")
		here.Get(accountPath).Want(200, "Chrome on Android", "This browser", "127.0.0.1")
		press(t, here, accountPath, "Sign it out", nil).Want(303)
		phone.Get(accountPath).Want(303)
		press(t, here, accountPath, "Change password", url.Values{"current": {"wrong"}, "password": {"a newer password"}}).Want(422, "not your current")
		library.Get(accountPath).Want(200)
		press(t, here, accountPath, "Change password", url.Values{"current": {sitetest.Password}, "password": {"a newer password"}}).Want(303)
		library.Get(accountPath).Want(303)
		here.Get(accountPath).Want(200)
	})
}
