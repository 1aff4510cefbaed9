package authoring

import (
	"context"
	"errors"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/authoring/internal/scope"
	"github.com/lectern/lectern/internal/database"
	"github.com/lectern/lectern/internal/fault"
)

// activeInstructors passes over members who were disabled or made students: they have no rights while that lasts.
const activeInstructors = `
	SELECT m.person_id FROM course_members m JOIN people p ON p.id = m.person_id
	WHERE m.course_id = $1 AND p.disabled_at = 0 AND p.role <> 'student'`

// Instructors lists the ids of the people who created the course or were added to it.
func (s *Service) Instructors(ctx context.Context, actor accounts.Actor, courseID string) (personIDs []string, err error) {
	if err := scope.Check(ctx, s.db, actor, courseID); err != nil {
		return nil, err
	}
	err = s.db.Select(ctx, &personIDs, activeInstructors, courseID)
	return personIDs, err
}

// AddInstructor lets another member of staff, and so their agents, work on the course.
func (s *Service) AddInstructor(ctx context.Context, actor accounts.Actor, address, personID string) error {
	return s.byHand(ctx, actor, address, "add an instructor", func(tx *database.Tx, course Course) (accounts.Event, error) {
		if err := requireStaff(ctx, tx, personID, fault.New(fault.Invalid, "Choose an active member of staff.")); err != nil {
			return accounts.Event{}, err
		}
		added, err := tx.Exec(ctx, `INSERT INTO course_members (course_id, person_id) VALUES ($1, $2) ON CONFLICT DO NOTHING`, course.ID, personID)
		if err != nil || added == 0 {
			return accounts.Event{}, err
		}
		return accounts.Event{Action: "instructor.add", SubjectID: personID, Detail: course.Title}, nil
	})
}

// requireStaff gives refusal unless the person is an active member of staff.
func requireStaff(ctx context.Context, tx *database.Tx, personID string, refusal error) error {
	err := tx.Get(ctx, &personID, `SELECT id FROM people WHERE id = $1 AND disabled_at = 0 AND role <> 'student'`, personID)
	if errors.Is(err, database.ErrNoRows) {
		return refusal
	}
	return err
}

// RemoveInstructor takes someone off the course, unless they are its last instructor.
func (s *Service) RemoveInstructor(ctx context.Context, actor accounts.Actor, address, personID string) error {
	return s.byHand(ctx, actor, address, "remove an instructor", func(tx *database.Tx, course Course) (accounts.Event, error) {
		removed, err := tx.Exec(ctx, `DELETE FROM course_members WHERE course_id = $1 AND person_id = $2`, course.ID, personID)
		if err != nil || removed == 0 {
			return accounts.Event{}, err
		}
		var left []string
		if err := tx.Select(ctx, &left, activeInstructors, course.ID); err != nil {
			return accounts.Event{}, err
		}
		if len(left) == 0 {
			return accounts.Event{}, fault.New(fault.Invalid, "A course needs an instructor. Add another one first.")
		}
		return accounts.Event{Action: "instructor.remove", SubjectID: personID, Detail: course.Title}, nil
	})
}
