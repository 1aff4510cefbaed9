package authoring

import (
	"context"
	"errors"
	"fmt"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/internal/database"
	"github.com/lectern/lectern/internal/fault"
)

// HandOver makes one member of staff an instructor of all of another's courses in their place, and counts them.
func (s *Service) HandOver(ctx context.Context, actor accounts.Actor, fromPersonID, toPersonID string) (courses int, err error) {
	if actor.Person.Role != accounts.Admin || actor.Via() == "MCP" {
		return 0, fault.New(fault.Forbidden, "Only an administrator can hand over someone's courses.")
	}
	err = s.db.Write(ctx, func(tx *database.Tx) error {
		var heir string
		err := tx.Get(ctx, &heir, `SELECT id FROM people WHERE id = $1 AND disabled_at = 0 AND role <> 'student'`, toPersonID)
		if errors.Is(err, database.ErrNoRows) || fromPersonID == toPersonID {
			return fault.New(fault.Invalid, "Choose another active member of staff to take the courses.")
		} else if err != nil {
			return err
		}
		err = tx.Send(ctx, `
			INSERT INTO course_members (course_id, person_id) SELECT course_id, $2 FROM course_members WHERE person_id = $1
			ON CONFLICT DO NOTHING`, fromPersonID, heir)
		if err != nil {
			return err
		}
		left, err := tx.Exec(ctx, `DELETE FROM course_members WHERE person_id = $1`, fromPersonID)
		if courses = int(left); err != nil || courses == 0 {
			return err
		}
		event := accounts.Event{Action: "course.hand_over", SubjectID: heir, Detail: fmt.Sprintf("Courses taken over: %d", courses)}
		return accounts.Record(ctx, tx, s.now(), actor, event)
	})
	return courses, err
}
