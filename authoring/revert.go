package authoring

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/authoring/internal/scope"
	"github.com/lectern/lectern/internal/database"
	"github.com/lectern/lectern/internal/fault"
)

// A pause this long ends a stint of an agent's work. Only the newest writes are sorted into stints.
const (
	stintPause  = 30 * time.Minute
	stintWrites = 20_000
)

// Agent is a connection whose work may be undone. Only the service makes one, for its owner or an administrator.
type Agent struct {
	ID        string        `db:"id"`
	Name      string        `db:"name"`
	Owner     string        `db:"owner"`
	Revoked   bool          `db:"revoked"`
	CreatedAt database.Time `db:"created_at"`
}

// Stint is a run of an agent's writes with no long pause in it.
type Stint struct {
	Start  database.Time
	Writes int // in it and in all the later ones
}

// Agent finds a connection that the person answers for.
func (s *Service) Agent(ctx context.Context, actor accounts.Actor, connectionID string) (agent Agent, err error) {
	if err := scope.InPerson(actor, "undo an agent's work"); err != nil {
		return Agent{}, err
	}
	err = s.db.Get(ctx, &agent, `
		SELECT k.id, k.name, o.name AS owner, k.revoked_at <> 0 AS revoked, k.created_at
		FROM connections k JOIN people o ON o.id = k.person_id WHERE k.id = $2 AND`+scope.Answerable, actor.Person.ID, connectionID)
	if errors.Is(err, database.ErrNoRows) {
		err = fault.New(fault.NotFound, "That connection does not exist, or it is not one of yours.")
	}
	return agent, err
}

// Stints lists up to limit stints of an agent's work on courses, the latest first.
func (s *Service) Stints(ctx context.Context, agent Agent, limit int) (stints []Stint, err error) {
	var times []database.Time
	err = s.db.Select(ctx, &times, `SELECT at FROM audit_entries WHERE connection_id = $1 AND course_id <> '' ORDER BY id DESC LIMIT $2`, agent.ID, stintWrites)
	for i, at := range times {
		if len(stints) < limit && (i+1 == len(times) || at.Time().Sub(times[i+1].Time()) > stintPause) {
			stints = append(stints, Stint{Start: at, Writes: i + 1})
		}
	}
	return stints, err
}

// Reversal is what undoing an agent's work would do. It changes drafts only.
type Reversal struct {
	Courses    []*CourseReversal
	OutOfReach int    // courses that the agent wrote to and that the person may not edit
	Pin        string // the same exactly as long as the rest is
}

// Any reports whether there is something to undo.
func (r Reversal) Any() bool { return slices.ContainsFunc(r.Courses, (*CourseReversal).acts) }

// PlanReversal works out how to undo all that an agent did since a time, keeping what others did.
func (s *Service) PlanReversal(ctx context.Context, actor accounts.Actor, agent Agent, since database.Time) (plan Reversal, err error) {
	err = s.db.Snapshot(ctx, func(tx *database.Tx) error {
		plan, err = s.planReversal(ctx, tx, actor, work{agent.ID, since}, func(courseID string) (*Outline, error) { return s.readOutline(ctx, tx, courseID) })
		return err
	})
	return plan, err
}

// Reverse carries out the plan that has that pin, in one transaction. It is a Conflict if the plan would now be another.
func (s *Service) Reverse(ctx context.Context, actor accounts.Actor, agent Agent, since database.Time, pin string) error {
	if err := scope.InPerson(actor, "undo an agent's work"); err != nil {
		return err
	}
	return s.db.Write(ctx, func(tx *database.Tx) error {
		plan, err := s.planReversal(ctx, tx, actor, work{agent.ID, since}, func(courseID string) (*Outline, error) { return s.LockOutline(ctx, tx, actor, courseID) })
		if err != nil {
			return err
		}
		if plan.Pin != pin {
			return fault.New(fault.Conflict, "Nothing was undone, because the drafts changed after you opened this page. This is what would happen now.")
		}
		if !plan.Any() {
			return fault.New(fault.Invalid, "There is nothing to undo since that time.")
		}
		for _, course := range plan.Courses {
			if err := s.reverseCourse(ctx, tx, actor, course); err != nil {
				return err
			}
		}
		return accounts.Record(ctx, tx, s.now(), actor, accounts.Event{Action: "connection.undo", SubjectID: agent.ID, Detail: agent.Name})
	})
}

// work is what one connection did since a time.
type work struct {
	connectionID string
	since        database.Time
}

// planReversal reads courses in the order of their ids, so that two reversals take their locks in the same order.
func (s *Service) planReversal(ctx context.Context, tx *database.Tx, actor accounts.Actor, w work, read func(courseID string) (*Outline, error)) (plan Reversal, err error) {
	var touched []struct {
		ID      string `db:"id"`
		Allowed bool   `db:"allowed"`
	}
	err = tx.Select(ctx, &touched, `
		SELECT c.id, (`+scope.Allowed(actor)+`) AS allowed FROM courses c WHERE c.trashed_at = 0
		AND c.id IN (SELECT course_id FROM audit_entries WHERE connection_id = $3 AND at >= $4) ORDER BY c.id`,
		scope.Args(actor, w.connectionID, w.since)...)
	if err != nil {
		return plan, err
	}
	var pins []any
	for _, course := range touched {
		if !course.Allowed {
			plan.OutOfReach++
			continue
		}
		outline, err := read(course.ID)
		if err != nil {
			return plan, err
		}
		reversal, err := s.planCourse(ctx, tx, outline, w)
		if err != nil {
			return plan, err
		}
		if reversal.acts() || len(reversal.Kept) > 0 {
			plan.Courses, pins = append(plan.Courses, reversal), append(pins, reversal.pinned()...)
		}
	}
	plan.Pin = digest(pins...)
	return plan, nil
}
