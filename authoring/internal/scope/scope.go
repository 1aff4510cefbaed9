// Package scope is the one place that decides which courses an actor may see and change.
// It reads rights from the database on every query, so a changed role or a revocation applies at once.
package scope

import (
	"context"
	"errors"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/internal/database"
	"github.com/lectern/lectern/internal/fault"
)

// Allowed is an SQL condition on the course c, in the trash or not. Its $1 and $2 come from Args.
// It tests only the way in that this actor has, since PostgreSQL pays for every branch, taken or not. The rights are
// still read from the database: an actor who is out of date is refused, and never gets more.
func Allowed(actor accounts.Actor) string {
	return allowed(actor, `EXISTS (SELECT 1 FROM course_members m WHERE m.course_id = c.id AND m.person_id = $1)`)
}

// Visible is Allowed for courses outside the trash.
func Visible(actor accounts.Actor) string { return ` c.trashed_at = 0 AND` + Allowed(actor) }

// Listed is Visible for a query that goes through courses. It lets the database start from an instructor's few.
func Listed(actor accounts.Actor) string { return ListedBy(actor, "c.id") }

// ListedBy is Listed for a query that should start from another table, whose column equals c.id.
func ListedBy(actor accounts.Actor, column string) string {
	return ` c.trashed_at = 0 AND` + allowed(actor, column+` IN (SELECT course_id FROM course_members WHERE person_id = $1)`)
}

func allowed(actor accounts.Actor, teaches string) string {
	const (
		active = ` EXISTS (SELECT 1 FROM people p WHERE p.id = $1 AND p.disabled_at = 0 AND `
		live   = ` AND EXISTS (SELECT 1 FROM connections k WHERE k.id = $2 AND k.revoked_at = 0`
	)
	person := active + `p.role IN ('admin', 'editor'))`
	if actor.Person.Role == accounts.Instructor {
		person = active + `p.role <> 'student') AND ` + teaches
	}
	switch {
	case actor.Connection.ID == "":
		return person + ` AND $2 = '' `
	case actor.Connection.Limited:
		return person + live + `) AND EXISTS (SELECT 1 FROM connection_courses kc WHERE kc.connection_id = $2 AND kc.course_id = c.id) `
	}
	return person + live + ` AND NOT k.limited) `
}

// Args puts the actor before a query's own arguments, which start at $3.
func Args(actor accounts.Actor, own ...any) []any {
	return append([]any{actor.Person.ID, actor.Connection.ID}, own...)
}

// ErrNoCourse answers both for a course that does not exist and for one that the actor may not see.
var ErrNoCourse = fault.New(fault.NotFound, "That course does not exist, or it is not one of yours.")

// Check returns ErrNoCourse unless the actor can see the course.
func Check(ctx context.Context, q database.Querier, actor accounts.Actor, courseID string) error {
	var id string
	err := q.Get(ctx, &id, `SELECT c.id FROM courses c WHERE c.id = $3 AND`+Visible(actor), Args(actor, courseID)...)
	if errors.Is(err, database.ErrNoRows) {
		return ErrNoCourse
	}
	return err
}

// Writable refuses a read-only connection.
func Writable(actor accounts.Actor) error {
	if actor.Connection.ReadOnly {
		return fault.New(fault.NotFound, "This connection is read-only. Its owner can approve one that may write.")
	}
	return nil
}

// InPerson refuses anyone but a person who is signed in. what completes "Only a person can …".
func InPerson(actor accounts.Actor, what string) error {
	if !actor.SignedIn() {
		return fault.New(fault.Forbidden, "Only a person can %s, in the panel.", what)
	}
	return nil
}

// Lock starts a write: it makes other writers of the course wait, raises its version and checks the actor's rights.
func Lock(ctx context.Context, tx *database.Tx, now database.Time, actor accounts.Actor, courseID string) error {
	if err := LockUnchecked(ctx, tx, now, actor, courseID); err != nil {
		return err
	}
	return Check(ctx, tx, actor, courseID)
}

// LockUnchecked is Lock for a caller whose next query holds Allowed or Visible. The check has to be a later statement:
// one that waited for the lock would judge by the rights as they were before it waited.
func LockUnchecked(ctx context.Context, tx *database.Tx, now database.Time, actor accounts.Actor, courseID string) error {
	if err := Writable(actor); err != nil {
		return err
	}
	return tx.Send(ctx, `UPDATE courses SET version = version + 1, updated_at = $2 WHERE id = $1`, courseID, now)
}
