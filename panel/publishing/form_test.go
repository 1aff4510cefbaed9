package publishing_test

import (
	"net/url"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/internal/sitetest"
)

const (
	coursePath = "/panel/courses/chemistry"
	reviewPath = coursePath + "/review"
	atoms      = "chemistry/atoms"
	bonds      = "chemistry/bonds"
)

// class is an instructor, their agent and a student, with the draft course Chemistry.
type class struct {
	*sitetest.Site
	t                testing.TB
	teacher, student *sitetest.Person
	agent            *sitetest.Agent
}

func newClass(t testing.TB, site *sitetest.Site) *class {
	c := &class{Site: site, t: t, teacher: site.Person(accounts.Instructor), student: site.Person(accounts.Student)}
	c.agent = c.teacher.Agent()
	c.agent.Draft("Chemistry", "Atoms", "Everything is made of atoms.\n\nA nucleus holds protons.\n\nElectrons surround it.")
	c.agent.Draft("Chemistry", "Bonds", "Atoms share electrons.")
	return c
}

func eachClass(t *testing.T, test func(*testing.T, *class)) {
	t.Helper()
	sitetest.Each(t, func(t *testing.T, site *sitetest.Site) { test(t, newClass(t, site)) })
}

// eachLiveClass starts with everything published.
func eachLiveClass(t *testing.T, test func(*testing.T, *class)) {
	t.Helper()
	eachClass(t, func(t *testing.T, c *class) {
		c.review().publish().Want(303)
		test(t, c)
	})
}

// shown is a page as a browser without script would use it.
type shown struct {
	sitetest.Response
	t      testing.TB
	person *sitetest.Person
	root   *html.Node
	form   url.Values // what its main form would send
	action string
}

func (c *class) review() *shown { return c.open(reviewPath) }

func (c *class) open(path string) *shown { return c.read(c.teacher, c.teacher.Get(path).Want(200)) }

func (c *class) read(person *sitetest.Person, response sitetest.Response) *shown {
	page := &shown{Response: response, t: c.t, person: person, root: response.HTML()}
	for _, label := range []string{"Publish", "Undo these changes", "Unpublish the course"} {
		if form, found := response.Form(label); found {
			page.action, page.form = form.Action, form.Values
		}
	}
	return page
}

// find gives an attribute of the first element in a card whose attribute of that name holds part.
func (p *shown) find(card, name, part string) string {
	p.t.Helper()
	for node := range p.root.Descendants() {
		if sitetest.Attribute(node, "id") != card {
			continue
		}
		for inner := range node.Descendants() {
			if value := sitetest.Attribute(inner, name); value != "" && strings.Contains(value, part) {
				return value
			}
		}
	}
	p.t.Fatalf("%s has no %s with %q\n%.8000s", card, name, part, p.Body)
	return ""
}

func (p *shown) ticked(card string) bool {
	return slices.Contains(p.form["change"], p.find(card, "value", ""))
}

func (p *shown) wantTicks(want map[string]bool) *shown {
	p.t.Helper()
	for card, ticked := range want {
		if p.ticked(card) != ticked {
			p.t.Fatalf("%s: ticked is %t", card, !ticked)
		}
	}
	return p
}

func (p *shown) untick(card string) *shown {
	value := p.find(card, "value", "")
	p.form["change"] = slices.DeleteFunc(p.form["change"], func(v string) bool { return v == value })
	return p
}

func (p *shown) tick(card string) *shown {
	p.form.Add("change", p.find(card, "value", ""))
	return p
}

func (p *shown) withNote(note string) *shown {
	p.form.Set("note", note)
	return p
}

func (p *shown) publish() sitetest.Response { return p.person.Post(p.action, p.form) }

// pressOnAtoms sends that card's button whose address holds part.
func (p *shown) pressOnAtoms(part string, form url.Values) sitetest.Response {
	p.t.Helper()
	return p.person.Post(p.find("lesson-atoms", "formaction", part), form)
}
