package accounts

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/lectern/lectern/internal/fault"
)

const (
	maxRoster         = 2000
	maxRosterProblems = 10
	maxHeadings       = 5
)

var (
	rosterAddress = regexp.MustCompile(`[^\s\pZ<>()",;:]*@[^\s\pZ<>()",;:]*`)
	numberOrDate  = regexp.MustCompile(`^[\d ./:-]+$`)
	rosterCell    = regexp.MustCompile(`[^\t<>()",;]+`)
)

// ReadRoster reads a pasted list of people who are to have role: addresses with or without names, as a mail program
// or a spreadsheet copies them. A repeated address counts once. Lines above the first address are returned as
// headings, since one may be a mistyped person. A problem with the list is at the path "people", and names its line.
func ReadRoster(text string, role Role) (people []NewPerson, headings []string, err error) {
	var problems fault.Problems
	if checkRole(&problems, role); len(problems) > 0 {
		return nil, nil, problems.Err()
	}
	seen := map[string]bool{}
	var columns rosterColumns
	for i, line := range strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), "\n") {
		found, err := readRosterLine(line, role, columns)
		if err == nil && len(found) == 0 && len(cells(line)) > 0 {
			if len(people) == 0 && len(headings) < maxHeadings {
				if named, ok := readColumns(line); ok {
					columns = named
				}
				headings = append(headings, OneLine(line, MaxNameLength))
				continue
			}
			err = fault.New(fault.Invalid, "There is no email address.")
		}
		if err != nil && len(problems) < maxRosterProblems {
			problems.Add("people", "Line %d: %s", i+1, err)
		}
		for _, person := range found {
			if !seen[person.Email] {
				seen[person.Email] = true
				people = append(people, person)
			}
		}
		if len(people) > maxRoster {
			return nil, nil, fieldError(fault.TooLarge, "people", fmt.Sprintf("Invite at most %d people at a time.", maxRoster))
		}
	}
	if len(people)+len(problems) == 0 {
		problems.Add("people", "Enter at least one email address.")
	}
	if err := problems.Err(); err != nil {
		return nil, nil, err
	}
	return people, headings, nil
}

// readRosterLine takes the text before each address as its name. A line with one address may have the name after it.
func readRosterLine(line string, role Role, columns rosterColumns) (people []NewPerson, err error) {
	addresses, between := rosterAddress.FindAllString(line, maxRoster+1), rosterAddress.Split(line, maxRoster+2)
	for i, address := range addresses {
		words := cells(between[i])
		if len(addresses) == 1 {
			words = append(words, cells(between[1])...)
		} else if len(cells(between[len(addresses)])) > 0 && len(addresses) <= maxRoster {
			return nil, fault.New(fault.Invalid, "Put each person on a line of their own.")
		}
		var said string
		if last := len(words) - 1; last > 0 && isRole(words[last]) {
			words, said = words[:last], words[last]
		}
		if name, roleCell, fits := columns.pick(line); fits && len(addresses) == 1 {
			if slices.Contains(name, said) {
				said = ""
			}
			words, said = name, cmp.Or(roleCell, said)
		}
		// A role column is never obeyed, since Admin can be a name, and never passed over in silence.
		if isRole(said) && !strings.EqualFold(said, string(role)) {
			return nil, fault.New(fault.Invalid, "It says %s, but the chosen role is %s. Invite one role at a time.", said, role)
		}
		words = slices.DeleteFunc(words, numberOrDate.MatchString)
		address = strings.Trim(address, "'") // Outlook puts these around addresses and names
		mailbox, _, _ := strings.Cut(address, "@")
		person, problems := NewPerson{Email: address, Name: cmp.Or(strings.Join(words, " "), mailbox), Role: role}.check()
		if len(problems) > 0 {
			return nil, fault.New(fault.Invalid, "%s", problems[0].Message)
		}
		people = append(people, NewPerson{Email: person.Email, Name: person.Name, Role: role})
	}
	return people, nil
}

func isRole(word string) bool { return slices.Contains(Roles, Role(strings.ToLower(word))) }

func cells(text string) (words []string) {
	for _, cell := range rosterCell.FindAllString(text, -1) {
		if cell = strings.Trim(OneLine(cell, MaxNameLength+2), "'"); cell != "" && cell != "mailto:" {
			words = append(words, cell)
		}
	}
	return words
}
