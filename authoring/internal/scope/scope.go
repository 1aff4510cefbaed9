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
const Allowed = `
	EXISTS (SELECT 1 FROM people p WHERE p.id = $1 AND p.disabled_at = 0 AND (
		p.role = 'admin' OR p.role = 'editor' OR (p.role = 'instructor' AND
			EXISTS (SELECT 1 FROM course_members m WHERE m.course_id = c.id AND m.person_id = $1))))
	AND ($2 = '' OR EXISTS (SELECT 1 FROM connections k WHERE k.id = $2 AND k.revoked_at = 0 AND (
		NOT k.limited OR
			EXISTS (SELECT 1 FROM connection_courses kc WHERE kc.connection_id = $2 AND kc.course_id = c.id))))`

// Visible is Allowed for courses outside the trash.
const Visible = ` c.trashed_at = 0 AND ` + Allowed

// Listed is Visible for a query that goes through courses. It lets the database start from an instructor's few.
func Listed(actor accounts.Actor) string {
	if actor.Person.Role == accounts.Instructor {
		return ` c.id IN (SELECT course_id FROM course_members WHERE person_id = $1) AND` + Visible
	}
	return Visible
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
	err := q.Get(ctx, &id, `SELECT c.id FROM courses c WHERE c.id = $3 AND`+Visible, Args(actor, courseID)...)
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
