package sitetest

import (
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/authoring/review"
)

// Password is the password of everyone who was given one.
const Password = "a long test password"

// Person is someone with an account, signed in.
type Person struct {
	accounts.Person
	*Client
	Actor  accounts.Actor
	Cookie *http.Cookie

	site *Site
}

var peopleMade atomic.Int64

// Person adds someone, named after their role, and signs them in. They have no password, since hashing one is slow.
func (s *Site) Person(role accounts.Role) *Person {
	s.t.Helper()
	ctx, number := s.t.Context(), peopleMade.Add(1)
	added, err := s.Accounts.AddPerson(ctx, accounts.Operator, accounts.NewPerson{
		Email: fmt.Sprintf("%s%d@example.com", role, number), Role: role,
		Name: fmt.Sprintf("%s%s %d", strings.ToUpper(string(role[:1])), role[1:], number),
	})
	Must(s.t, err)
	secret, err := s.Accounts.StartSignIn(ctx, added.ID, accounts.Browser{Address: "127.0.0.1"})
	Must(s.t, err)
	person := &Person{Person: added, Client: s.Visitor(), Cookie: &http.Cookie{Name: "lectern_session", Value: secret}, site: s}
	if strings.HasPrefix(s.URL, "https:") {
		person.Cookie.Name = "__Host-" + person.Cookie.Name
	}
	person.Header.Set("Cookie", person.Cookie.String())
	person.Actor, err = s.Accounts.SignedIn(ctx, secret)
	Must(s.t, err)
	return person
}

// WithPassword gives the person Password for the sign-in form. That may end the sign-in that they have.
func (p *Person) WithPassword() *Person {
	p.t.Helper()
	Must(p.t, p.site.Accounts.SetPassword(p.t.Context(), accounts.Operator, p.ID, Password))
	return p
}

// Agent makes a personal token named "Test agent", with any limits, and a client that calls tools with it.
func (p *Person) Agent(limits ...accounts.Limits) *Agent {
	p.t.Helper()
	token, err := p.site.Accounts.CreateToken(p.t.Context(), p.Actor, p.ID, "Test agent", append(limits, accounts.Limits{})[0])
	Must(p.t, err)
	agent := NewAgent(p.t, p.site.Server.URL, token)
	agent.Actor, err = p.site.Accounts.Authenticate(p.t.Context(), token)
	Must(p.t, err)
	return agent
}

// CourseID looks up a course that the person can see.
func (p *Person) CourseID(address string) string {
	p.t.Helper()
	course, err := p.site.Drafts.Course(p.t.Context(), p.Actor, address)
	Must(p.t, err)
	return course.ID
}

// Publish publishes all of a course's changes, as the review page does.
func (p *Person) Publish(course string) {
	p.t.Helper()
	outline, err := p.site.Drafts.Outline(p.t.Context(), p.Actor, course)
	Must(p.t, err)
	_, err = p.site.Review.Publish(p.t.Context(), p.Actor, review.Everything(outline))
	Must(p.t, err)
}

// MakePublic opens a course to visitors.
func (p *Person) MakePublic(course string) {
	p.t.Helper()
	Must(p.t, p.site.Review.SetPublic(p.t.Context(), p.Actor, course, true))
}
