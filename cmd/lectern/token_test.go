package main

import (
	"strings"
	"testing"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/internal/sitetest"
)

func TestTokenCommands(t *testing.T) {
	sitetest.Each(t, func(t *testing.T, site *sitetest.Site) {
		o, owner, other := operator{t, site}, site.Person(accounts.Instructor), site.Person(accounts.Instructor)
		owner.Agent().Draft("Chemistry", "Atoms", "Small.")
		owner.Agent().Draft("Exams", "Answers", "Confidential.")
		create := "token create " + owner.Email + " --name Nightly"
		limited := sitetest.NewAgent(t, site.URL, o.run("", create+" --read-only --course Chemistry --ends 2999-01-31"))
		limited.Read("chemistry/atoms")
		limited.Refused("get_lesson", sitetest.Args{"lesson": "exams/answers"}, "not_found")
		o.fails(create+" --course=", "--course") // an unset shell variable must not widen it
		o.fails(create+" --ends=", "year-month-day")
		o.fails(create+" --ends 2001-01-01", "has not passed")
		o.fails("token create "+other.Email+" --name Nosy --course exams", "--course")

		newest := strings.Split(o.run("", "token list"), "\n")[1]
		if !strings.Contains(newest, "read-only, 1 of their courses, until 2999-01-31") || strings.Contains(newest, limited.Token) ||
			strings.Contains(o.run("", "token list "+other.Email), "Nightly") {
			t.Errorf("listed as %s", newest)
		}
		full := sitetest.NewAgent(t, site.URL, o.run("", create))
		o.fails("token revoke Nightly", "2 working")
		o.run("", "token revoke "+strings.Fields(newest)[0])
		limited.RPC("ping", nil).Want(401)
		full.Read("exams/answers")
		o.run("", "token revoke nightly")
		full.RPC("ping", nil).Want(401)
	})
}
