package page

import (
	"compress/gzip"
	"errors"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"
	"github.com/gin-gonic/gin"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/internal/browsertest"
	"github.com/lectern/lectern/internal/dbtest"
	"github.com/lectern/lectern/internal/fault"
)

// newShell mounts a page for each audience, one that fails, and a gallery of the components with a form in it.
func newShell(t *testing.T, siteURL string) *Shell {
	gin.SetMode(gin.TestMode)
	shell, err := New(gin.New(), accounts.New(dbtest.Open(t, dbtest.Source(t, "sqlite")), time.Now), siteURL)
	if err != nil {
		t.Fatal(err)
	}
	greet := func(c *gin.Context) error {
		c.String(http.StatusOK, "hello %s", Actor(c).Person.Role)
		return nil
	}
	for path, routes := range map[string]Routes{"/anyone": shell.Anyone, "/in": shell.SignedIn, "/staff": shell.Staff, "/admin": shell.Admin} {
		routes.GET(path, greet)
		routes.POST(path, greet)
	}
	shell.Anyone.Limit(2*DefaultBodyLimit).POST("/upload", greet)
	shell.Anyone.GET("/broken", func(*gin.Context) error { return errors.New("the disk is on fire") })
	shell.Anyone.GET("/outage", func(*gin.Context) error { return fault.Outage("The database is away.", errors.New("on fire")) })

	pages := NewTemplates(os.DirFS("testdata"), nil)
	show := func(c *gin.Context, form Form) error {
		data := gin.H{"Form": form, "At": time.Now().Add(-3 * time.Hour), "Icons": slices.Sorted(maps.Keys(icons))}
		return pages.Show(c, "gallery.html", View{Title: "Gallery", Crumbs: []Crumb{{"Courses", "/panel"}}, Status: form.Status, Data: data})
	}
	shell.Staff.GET("/panel", func(c *gin.Context) error { return show(c, Form{}) })
	shell.Staff.POST("/panel", func(c *gin.Context) error {
		var problems fault.Problems
		if c.PostForm("title") == "" {
			problems.Add("title", "Give it a title.")
		}
		if form, refused := Refused(c, problems.Err()); refused {
			return show(c, form)
		}
		return Redirect(c, "/panel", "Saved "+c.PostForm("title"))
	})
	return shell
}

func signInAs(t *testing.T, shell *Shell, role accounts.Role) *http.Cookie {
	person, err := shell.Accounts.AddPerson(t.Context(), accounts.Operator, accounts.NewPerson{Email: string(role) + "@example.com", Name: "The " + string(role), Role: role})
	if err != nil {
		t.Fatal(err)
	}
	secret, err := shell.Accounts.StartSignIn(t.Context(), person.ID, accounts.Browser{})
	if err != nil {
		t.Fatal(err)
	}
	return &http.Cookie{Name: shell.SessionCookie(), Value: secret}
}

func send(shell *Shell, method, path, form string, headers ...string) *httptest.ResponseRecorder {
	request := httptest.NewRequest(method, path, strings.NewReader(form))
	request.Header.Set("Content-Type", gin.MIMEPOSTForm)
	for pair := range slices.Chunk(headers, 2) {
		request.Header.Set(pair[0], pair[1])
	}
	response := httptest.NewRecorder()
	shell.Engine.ServeHTTP(response, request)
	return response
}

func TestEachAudience(t *testing.T) {
	shell := newShell(t, "http://example.com")
	for cookie, want := range map[string][4]int{
		"":                      {200, 303, 303, 303},
		"lectern_session=stale": {200, 303, 303, 303},
		signInAs(t, shell, accounts.Admin).String():      {200, 200, 200, 200},
		signInAs(t, shell, accounts.Instructor).String(): {200, 200, 200, 403},
		signInAs(t, shell, accounts.Student).String():    {200, 200, 403, 403},
	} {
		for i, path := range []string{"/anyone", "/in", "/staff", "/admin"} {
			for _, method := range []string{"GET", "POST"} {
				if got := send(shell, method, path, "", "Cookie", cookie).Code; got != want[i] {
					t.Errorf("%s %s with %q: %d, want %d", method, path, cookie, got, want[i])
				}
			}
		}
	}
}

func TestAnswers(t *testing.T) {
	shell := newShell(t, "https://learn.example.com")
	large := "text=" + strings.Repeat("x", DefaultBodyLimit)
	for name, test := range map[string]struct {
		got    *httptest.ResponseRecorder
		status int
		want   string
	}{
		"sign-in comes back":       {send(shell, "GET", "/in?a=1&b=2", ""), 303, "/login?next=%2Fin%3Fa%3D1%26b%3D2"},
		"a form comes back":        {send(shell, "POST", "/in", "", "Referer", "https://learn.example.com/panel"), 303, "/login?next=%2Fpanel"},
		"a fetch is not sent away": {send(shell, "GET", "/in", "", "Sec-Fetch-Dest", "empty"), 401, `{"error":{"code":"unauthorized"`},
		"another site":             {send(shell, "POST", "/anyone", "", "Sec-Fetch-Site", "cross-site"), 403, "another site"},
		"a sibling subdomain":      {send(shell, "POST", "/anyone", "", "Sec-Fetch-Site", "same-site"), 403, "another site"},
		"behind a proxy":           {send(shell, "POST", "/anyone", "", "Origin", "https://learn.example.com"), 200, "hello"},
		"too large":                {send(shell, "POST", "/anyone", large), 413, "At most 2 MB"},
		"a raised limit":           {send(shell, "POST", "/upload", large), 200, "hello"},
		"an unreadable form":       {send(shell, "POST", "/anyone", "a=%zz"), 422, "could not be read"},
		"an outage":                {send(shell, "GET", "/outage", ""), 503, "The database is away."},
		"nowhere":                  {send(shell, "GET", "/nowhere", ""), 404, "<h1>Page not found"},
		"an internal error":        {send(shell, "GET", "/broken", ""), 500, "tell your administrator"},
	} {
		header := test.got.Header()
		text := header.Get("Location") + test.got.Body.String()
		if test.got.Code != test.status || !strings.Contains(text, test.want) || strings.Contains(text, "fire") {
			t.Errorf("%s: %d %s", name, test.got.Code, text)
		}
		if !strings.Contains(header.Get("Content-Security-Policy"), "form-action 'self'") || header.Get("Strict-Transport-Security") == "" {
			t.Errorf("%s: headers %v", name, header)
		}
	}
}

func TestSessionCookieOverHTTPS(t *testing.T) {
	response := httptest.NewRecorder()
	c, _ := gin.CreateTestContext(response)
	newShell(t, "https://learn.example.com").SetSession(c, "secret")
	const want = "__Host-lectern_session=secret; Path=/; Max-Age=31536000; HttpOnly; Secure; SameSite=Lax"
	if got := response.Header().Get("Set-Cookie"); got != want {
		t.Errorf("got %s", got)
	}
}

func TestAssetsAreKeptOnlyUnderTheirOwnHash(t *testing.T) {
	shell := newShell(t, "http://example.com")
	address := regexp.MustCompile(`/assets/\w+-lectern\.css`).FindString(send(shell, "GET", "/nowhere", "").Body.String())
	plain, packed := send(shell, "GET", address, ""), send(shell, "GET", address, "", "Accept-Encoding", "gzip, br")
	unpacker, err := gzip.NewReader(packed.Body)
	if err != nil {
		t.Fatal(err)
	}
	if unpacked, _ := io.ReadAll(unpacker); string(unpacked) != plain.Body.String() || !strings.Contains(string(unpacked), ".prose") {
		t.Error("the two encodings of the stylesheet differ")
	}
	if got := plain.Header().Get("Cache-Control"); !strings.Contains(got, "immutable") {
		t.Errorf("the current version has Cache-Control %q", got)
	}
	if got := send(shell, "GET", "/assets/0-lectern.css", "").Header().Get("Cache-Control"); got != "no-store" {
		t.Errorf("another version has Cache-Control %q", got)
	}
}

func TestWords(t *testing.T) {
	now := time.Date(2026, 3, 10, 12, 0, 0, 0, time.UTC)
	for _, pair := range [][2]string{
		{relative(now.Add(-59*time.Second), now), "just now"},
		{relative(now.Add(-time.Minute), now), "1 minute ago"},
		{relative(now.Add(49*time.Hour), now), "in 2 days"},
		{relative(now.AddDate(0, -2, 0), now), "10 Jan 2026"},
		{initials(" école (de) nuit bleue"), "ÉN"},
		{string(Seek("at c++ atom").Mark("Atoms <at> C++")), "<mark>Atom</mark>s &lt;<mark>at</mark>&gt; <mark>C++</mark>"},
		{string(Seek(" ").Mark("a<b")), "a&lt;b"},
	} {
		if pair[0] != pair[1] {
			t.Errorf("got %q, want %q", pair[0], pair[1])
		}
	}
}

func TestComponentsInABrowser(t *testing.T) {
	shell := newShell(t, "http://example.com")
	server := httptest.NewServer(shell.Engine)
	t.Cleanup(server.Close)
	b := browsertest.New(t, server.URL)
	b.Go("/nowhere")
	b.Inspect("not-found")

	b.SetCookies(signInAs(t, shell, accounts.Admin))
	b.Go("/panel")
	b.Fill("#about", "\n<b>kept</b>")
	b.Fill("#password", "forgotten")
	b.Follow("Save")
	b.WaitUntil(`document.querySelector("#title-error").innerText === "Give it a title." && about.value === "\n<b>kept</b>" && !password.value`)
	b.Inspect("components")

	b.Fill("#title", "<i>数学</i>")
	b.Follow("Save")
	b.WaitText("Saved <i>数学</i>")
	b.Go("/panel")
	if b.Count(".notice.once") != 0 {
		t.Error("the notice was shown twice")
	}

	b.Press("More")
	b.Screenshot("menu")
	b.Keys(kb.Escape)
	b.WaitUntil(`!document.querySelector(".menu[open]")`)
	b.Press("More")
	b.Press("Delete")
	b.WaitText("Delete it?")
	b.Screenshot("dialog")
	b.Accessible()
	b.Press("Keep")
	b.Press("Copy")
	b.WaitText("Copied")
}
