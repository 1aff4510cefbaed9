package api_test

import (
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/internal/browsertest"
	"github.com/lectern/lectern/internal/sitetest"
)

func TestAPageOfAnotherOriginGetsPublicCoursesOnly(t *testing.T) {
	site := sitetest.SQLite(t)
	teacher := site.Person(accounts.Instructor)
	teacher.Showcase()
	school := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte("<p>School")) }))
	t.Cleanup(school.Close)
	b := browsertest.New(t, site.URL)
	b.SetCookies(teacher.Cookie)
	b.Go(school.URL)

	b.ExpectError("CORS")
	if browsertest.Eval[bool](b, `fetch(%s, {credentials: "include"}).then(() => true, () => false)`, site.URL+forces) {
		t.Error("another origin read a course with the person's cookie")
	}

	teacher.MakePublic("mechanics")
	earned := browsertest.Eval[int](b, `(async url => {
		const {attempt} = await (await fetch(url)).json();
		const body = JSON.stringify({attempt, answers: {rest: {truth: false}}});
		return (await (await fetch(url, {method: "POST", headers: {"Content-Type": "application/json"}, body})).json()).earned;
	})(%s)`, site.URL+forces+"/quiz")
	if earned != 1 {
		t.Errorf("earned %d", earned)
	}
}
