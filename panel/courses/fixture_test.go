package courses_test

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/png"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/authoring"
	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/internal/sitetest"
)

const chemistry = "/panel/courses/chemistry"

// teacher is a member of staff with the course Chemistry: Basics (Atoms, Bonds, Cells) and Reactions (Acids).
type teacher struct {
	*sitetest.Person
	agent *sitetest.Agent
	site  *sitetest.Site
	t     testing.TB
}

func newTeacher(t testing.TB, site *sitetest.Site, role accounts.Role) teacher {
	person := site.Person(role)
	agent := person.Agent()
	for _, title := range []string{"Atoms", "Bonds", "Cells"} {
		agent.Draft("Chemistry", title, "All about "+strings.ToLower(title)+".")
	}
	agent.Call("create_section", sitetest.Args{"course": "chemistry", "title": "Reactions"})
	agent.Call("create_lesson", sitetest.Args{"course": "chemistry", "section": "reactions", "title": "Acids", "markdown": "They taste sour."})
	return teacher{Person: person, agent: agent, site: site, t: t}
}

func each(t *testing.T, role accounts.Role, test func(t *testing.T, teacher teacher)) {
	sitetest.Each(t, func(t *testing.T, site *sitetest.Site) { test(t, newTeacher(t, site, role)) })
}

func fields(namesAndValues ...string) url.Values {
	values := url.Values{}
	for i := 0; i < len(namesAndValues); i += 2 {
		values.Set(namesAndValues[i], namesAndValues[i+1])
	}
	return values
}

// submit posts a form that must be answered with a redirect, and returns the notice for the next page.
func (p teacher) submit(path string, namesAndValues ...string) string {
	p.t.Helper()
	response := p.Post(path, fields(namesAndValues...)).Want(http.StatusSeeOther)
	cookie, err := http.ParseSetCookie(response.Header.Get("Set-Cookie"))
	if err != nil {
		return ""
	}
	_, encoded, _ := strings.Cut(cookie.Value, ".")
	notice, err := base64.RawURLEncoding.DecodeString(encoded)
	sitetest.Must(p.t, err)
	return string(notice)
}

func (p teacher) shape(course string) string {
	p.t.Helper()
	outline, err := p.site.Drafts.Outline(p.t.Context(), p.Actor, course)
	sitetest.Must(p.t, err)
	var sections []string
	for _, section := range outline.Sections {
		words := []string{section.Title + ":"}
		for _, lesson := range section.Lessons {
			words = append(words, lesson.Title)
		}
		sections = append(sections, strings.Join(words, " "))
	}
	return strings.Join(sections, " | ")
}

func (p teacher) wantShape(want string) {
	p.t.Helper()
	equal(p.t, p.shape("chemistry"), want)
}

// save replaces a lesson's text as the editor's autosave does.
func (p teacher) save(address, markdown string) {
	p.t.Helper()
	lesson, err := p.site.Drafts.Lesson(p.t.Context(), p.Actor, address)
	sitetest.Must(p.t, err)
	converted, err := blocks.FromMarkdown(markdown, blocks.Options{Media: func(string) (string, bool) { return "image", true }})
	sitetest.Must(p.t, err)
	_, err = p.site.Drafts.Save(p.t.Context(), p.Actor, authoring.Saving{
		Lesson: address, Base: lesson.Revision, Action: "lesson.edit", Content: authoring.Content{Title: lesson.Title, Blocks: converted.Blocks},
	})
	sitetest.Must(p.t, err)
}

type uploaded struct {
	ID, Kind, Name, URL string
	Width, Height, Size int
}

func (p teacher) send(name string, content []byte) sitetest.Response {
	p.t.Helper()
	return p.Do(http.MethodPost, chemistry+"/media?name="+url.QueryEscape(name), bytes.NewReader(content))
}

func (p teacher) upload(name string, content []byte) (file uploaded) {
	p.t.Helper()
	p.send(name, content).Want(http.StatusOK).Decode(&file)
	return file
}

func (p teacher) count(query string, args ...any) (count int) {
	p.t.Helper()
	sitetest.Must(p.t, p.site.DB.Get(p.t.Context(), &count, `SELECT count(*) FROM `+query, args...))
	return count
}

func blankPNG(width, height int) []byte {
	var encoded bytes.Buffer
	_ = png.Encode(&encoded, image.NewGray(image.Rect(0, 0, width, height)))
	return encoded.Bytes()
}

func equal[T comparable](t testing.TB, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("got  %v\nwant %v", got, want)
	}
}

func says(t testing.TB, got, want string) {
	t.Helper()
	if !strings.Contains(got, want) {
		t.Fatalf("%q does not say %q", got, want)
	}
}
