package accounts_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/internal/fault"
)

func roster(text string) string {
	people, _, err := accounts.ReadRoster(text, accounts.Student)
	if err != nil {
		return err.Error()
	}
	var lines []string
	for _, person := range people {
		lines = append(lines, person.Name+"|"+person.Email)
	}
	return strings.Join(lines, " ")
}

func TestAListReadsTheSameHoweverItWasCopied(t *testing.T) {
	for _, text := range []string{
		"First Pupil <one@example.com>\nSecond Pupil <two@example.com>",
		`"First Pupil" <One@Example.com>, "Second, Pupil" <two@example.com>;`,
		"\uFEFFClass list\r\nFirst name,Last name,Email\r\nFirst,Pupil,one@example.com\r\n\r\n,,\r\nSecond,Pupil,two@example.com\r\n",
		"one@example.com\tFirst\tPupil\rtwo@example.com\tSecond\tPupil\rONE@example.com\tAgain",
		"one@example.com;First Pupil;Student\ntwo@example.com (Second\u00a0Pupil)",
		"'First Pupil' <one@example.com>; Second Pupil 'two@example.com'",
		"ID\tLast name\tFirst name\tEmail\tGroup\nA1\tPupil\tFirst\tone@example.com\tBlue\nA2\tPupil\tSecond\ttwo@example.com\t",
		"1001,First Pupil,one@example.com,2026-09-01\n1002,Second Pupil,two@example.com,01/09/2026",
		"First Pupil\u00a0one@example.com\nSecond Pupil <mailto:two@example.com>",
	} {
		if got := roster(text); got != "First Pupil|one@example.com Second Pupil|two@example.com" {
			t.Errorf("%q gave %s", text, got)
		}
	}
}

func TestAListSaysWhichLineIsWrong(t *testing.T) {
	var crowd strings.Builder
	for i := range 2001 {
		fmt.Fprintf(&crowd, "p%d@example.com, ", i)
	}
	for text, want := range map[string]string{
		"one@example.com two@example.com":                "one|one@example.com two|two@example.com",
		"Admin <one@example.com>":                        "Admin|one@example.com",
		"one@example.com\ntwo.example.com":               "Line 2: There is no email address",
		"one@xn--bcher-kva.example\none@BÜCHER.example":  "one|one@bücher.example",
		"one@example.com/":                               "Line 1: Enter an email address",
		"one@\ntwo@example.com":                          "Line 1: Enter an email address",
		"First,one@example.com,admin":                    "Line 1: It says admin, but the chosen role is student",
		"Name,Email,Type\nFirst,one@example.com,admin":   "Line 2: It says admin",
		"First,Last,Email\nFirst,Editor,one@example.com": "First Editor|one@example.com",
		"Role,Name,Email\nadmin,First,one@example.com":   "Line 2: It says admin",
		"one@example.com One two@example.com Two":        "Line 1: Put each person on a line",
		" \n":          "at least one",
		crowd.String(): "at most 2000",
	} {
		if got := roster(text); !strings.Contains(got, want) {
			t.Errorf("%.60q gave %.200s", text, got)
		}
	}
}

func FuzzReadRoster(f *testing.F) {
	f.Add("Name,Email\r\n\"Pupil, First\" <one@example.com>; two@example.com")
	f.Fuzz(func(t *testing.T, text string) {
		people, _, err := accounts.ReadRoster(text, accounts.Student)
		if (err == nil) == (len(people) == 0) || err != nil && fault.As(err) == nil {
			t.Fatalf("%d people and %v", len(people), err)
		}
		for _, person := range people {
			if person.Role != accounts.Student || person.Name == "" || person.Name != accounts.OneLine(person.Name, accounts.MaxNameLength) {
				t.Fatalf("read %+v", person)
			}
		}
	})
}
