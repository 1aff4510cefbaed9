package authoring

import (
	"context"
	"fmt"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/internal/database"
	"github.com/lectern/lectern/internal/fault"
)

// HandOver makes one member of staff an instructor of all of another's courses in ttoPersonID place, and counts them.
func (s *Service) HandOver(ctx context.Context, actor accounts.Actor, fromPersonID, toPersonID string) (courses int, err error) {
	if actor.Person.Role != accounts.Admin || actor.Via() == "MCP" {
		return 0, fault.New(fault.Forbidden, "Only an administrator can hand over someone's courses.")
	}
	refusal := fault.New(fault.Invalid, "Choose another active member of staff to take the courses.")
	if fromPersonID == toPersonID {
		return 0, refusal
	}
	err = s.db.Write(ctx, func(tx *database.Tx) error {
		if err := requireStaff(ctx, tx, toPersonID, refusal); err != nil {
			return err
		}
		err := tx.Send(ctx, `
			INSERT INTO course_members (course_id, person_id) SELECT course_id, $2 FROM course_members WHERE person_id = $1
			ON CONFLICT DO NOTHING`, fromPersonID, toPersonID)
		if err != nil {
			return err
		}
		left, err := tx.Exec(ctx, `DELETE FROM course_members WHERE person_id = $1`, fromPersonID)
		if courses = int(left); err != nil || courses == 0 {
			return err
		}
		event := accounts.Event{Action: "course.hand_over", SubjectID: toPersonID, Detail: fmt.Sprintf("Courses taken over: %d", courses)}
		return accounts.Record(ctx, tx, s.now(), actor, event)
	})
	return courses, err
}
