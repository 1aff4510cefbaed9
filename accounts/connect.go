package accounts

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/lectern/lectern/internal/database"
	"github.com/lectern/lectern/internal/fault"
)

// Limits narrow a connection to less than its person may do. They never widen it.
type Limits struct {
	ReadOnly  bool
	Limited   bool // to CourseIDs, even when there are none; naming any course implies it
	CourseIDs []string
	EndsAt    database.Time
}

// EndOfDay is the EndsAt that lets a connection work through the day which begins at midnight.
func EndOfDay(midnight time.Time) database.Time { return database.At(midnight.AddDate(0, 0, 1)) - 1 }

// Describe puts the limits in words.
func (l Limits) Describe() string {
	parts := []string{"reads and drafts", "all their courses"}
	if l.ReadOnly {
		parts[0] = "read-only"
	}
	if l.Limited {
		parts[1] = fmt.Sprintf("%d of their courses", len(l.CourseIDs))
	}
	if l.EndsAt != 0 {
		parts = append(parts, "until "+l.EndsAt.Time().Format(time.DateOnly))
	}
	return strings.Join(parts, ", ")
}

// NewConnection is a connection to make.
type NewConnection struct {
	Kind        ConnectionKind
	Name        string
	Limits      Limits
	ClientID    string // of an OAuth grant
	Destination string // the host that an OAuth grant's access goes to
}

// Connect makes a connection that acts as a member of staff, and returns its id. Only they or the operator may:
// neither an administrator nor another connection can.
func (s *Service) Connect(ctx context.Context, tx *database.Tx, by Actor, personID string, c NewConnection) (string, error) {
	if by != Operator && (by.Person.ID != personID || by.Connection.ID != "") {
		return "", fault.New(fault.Forbidden, "Only a person themselves can let an agent act as them.")
	}
	var problems fault.Problems
	c.Name = checkName(&problems, c.Name)
	limits := c.Limits
	limits.CourseIDs = slices.Compact(slices.Sorted(slices.Values(limits.CourseIDs)))
	limits.Limited = limits.Limited || len(limits.CourseIDs) > 0
	if limits.EndsAt != 0 && limits.EndsAt <= s.Now() {
		problems.Add("ends", "Choose an end date that has not passed.")
	}
	if err := problems.Err(); err != nil {
		return "", err
	}
	if err := lockStaff(ctx, tx, personID); err != nil {
		return "", err
	}
	id := database.NewID()
	if _, err := tx.Exec(ctx, `
		INSERT INTO connections (id, person_id, kind, name, read_only, limited, created_at, ends_at, client_id, destination)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)`,
		id, personID, c.Kind, c.Name, limits.ReadOnly, limits.Limited, s.Now(), limits.EndsAt, c.ClientID, c.Destination); err != nil {
		return "", err
	}
	for _, courseID := range limits.CourseIDs {
		if _, err := tx.Exec(ctx, `INSERT INTO connection_courses (connection_id, course_id) VALUES ($1, $2)`, id, courseID); err != nil {
			return "", err
		}
	}
	event := Event{Action: "connection.create", SubjectID: id, Detail: "Limits: " + limits.Describe()}
	if c.Kind == OAuthGrant {
		event.Action, event.Detail = "connection.approve", "For "+c.Destination+". Limits: "+limits.Describe()
	}
	return id, Record(ctx, tx, s.Now(), by, event)
}

func lockStaff(ctx context.Context, tx *database.Tx, personID string) error {
	person, err := lockActivePerson(ctx, tx, personID)
	if err == nil && !person.Role.IsStaff() {
		return fault.New(fault.Forbidden, "%s is a student. Only administrators, editors and instructors can connect agents.", person.Email)
	}
	return err
}
