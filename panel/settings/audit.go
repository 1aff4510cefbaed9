package settings

import (
	"slices"
	"time"

	"github.com/gin-gonic/gin"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/internal/database"
	"github.com/lectern/lectern/internal/fault"
	"github.com/lectern/lectern/panel/page"
)

const entriesPerPage = 100

func (h handlers) auditPage(c *gin.Context) error {
	ctx, actor := c.Request.Context(), page.Actor(c)
	filter, err := readFilter(c)
	if err != nil {
		return err
	}
	entries, err := h.Accounts.AuditTrail(ctx, actor, filter, entriesPerPage+1)
	if err != nil {
		return err
	}
	connections, err := h.Accounts.Connections(ctx, actor)
	if err != nil {
		return err
	}
	courses, err := h.courses.CourseChoices(ctx, actor)
	if err != nil {
		return err
	}
	people, err := h.peopleToFilterBy(c, filter.PersonID)
	if err != nil {
		return err
	}
	data := gin.H{
		"Filter": filter, "Filtered": filter != accounts.AuditFilter{}, "Form": page.Form{Values: c.Request.URL.Query()},
		"People": people, "Connections": connections, "Choices": courses, "Courses": coursesByID(courses),
		"Everyone": actor.Administers(), "Download": auditPath + ".csv" + withQuery(c, "before", ""),
	}
	if len(entries) > entriesPerPage {
		entries = entries[:entriesPerPage]
		data["Older"] = auditPath + withQuery(c, "before", entries[entriesPerPage-1].ID)
	}
	data["Entries"] = entries
	return pages.Show(c, "audit.html", page.View{Title: "Activity", Width: page.Wide, Data: data})
}

// peopleToFilterBy leaves out students, who may be thousands, but never whoever is chosen already.
func (h handlers) peopleToFilterBy(c *gin.Context, chosenID string) ([]accounts.Account, error) {
	if !page.Actor(c).Administers() {
		return nil, nil
	}
	people, err := h.Accounts.Accounts(c.Request.Context(), page.Actor(c))
	people = slices.DeleteFunc(people, func(person accounts.Account) bool { return !person.Role.IsStaff() && person.ID != chosenID })
	if chosenID != "" && !slices.ContainsFunc(people, func(person accounts.Account) bool { return person.ID == chosenID }) {
		people = append(people, accounts.Account{Person: accounts.Person{ID: chosenID, Name: "Deleted person"}})
	}
	return people, err
}

func readFilter(c *gin.Context) (accounts.AuditFilter, error) {
	var problems fault.Problems
	midnight := func(name string, daysLater int) database.Time {
		if c.Query(name) == "" {
			return 0
		}
		day, err := time.Parse(time.DateOnly, c.Query(name))
		if err != nil {
			problems.Add(name, "Write the %q date as year-month-day.", name)
		}
		return database.At(day.AddDate(0, 0, daysLater))
	}
	filter := accounts.AuditFilter{
		PersonID: c.Query("person"), ConnectionID: c.Query("connection"), CourseID: c.Query("course"),
		From: midnight("from", 0), Until: midnight("to", 1), Before: c.Query("before"),
	}
	return filter, problems.Err()
}
