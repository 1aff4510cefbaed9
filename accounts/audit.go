package accounts

import (
	"context"

	"github.com/lectern/lectern/internal/database"
)

// Event is what an audit entry says happened.
type Event struct {
	Action    string // subject and verb, such as "lesson.append"
	CourseID  string
	SubjectID string // the lesson, section, person or connection
	Detail    string // for people to read; never lesson text or a secret
}

// Record writes an audit entry. It takes the transaction of the write, so that the two land together.
func Record(ctx context.Context, tx *database.Tx, at database.Time, actor Actor, event Event) error {
	return recordVia(ctx, tx, at, actor, actor.Via(), event)
}

func recordVia(ctx context.Context, tx *database.Tx, at database.Time, actor Actor, via string, event Event) error {
	err := tx.Send(ctx, `
		INSERT INTO audit_entries (id, at, person_id, connection_id, via, action, course_id, subject_id, detail)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)`,
		database.NewID(), at, actor.Person.ID, actor.Connection.ID, via,
		event.Action, event.CourseID, event.SubjectID, event.Detail)
	return err
}
