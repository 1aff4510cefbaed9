package accounts

import (
	"context"

	"github.com/lectern/lectern/internal/database"
)

// ConnectionRecord is a connection as its person or an administrator sees it.
type ConnectionRecord struct {
	Connection
	Person      Person        `db:"person"`
	Destination string        `db:"destination"`
	CreatedAt   database.Time `db:"created_at"`
	LastUsedAt  database.Time `db:"last_used_at"`
	Live        bool          `db:"live"`
	Why         Reason        `db:"revoked_why"` // it no longer works
	CourseIDs   []string
}

// Connections lists the actor's connections, or everyone's for an administrator: the newest first, ended ones too.
func (s *Service) Connections(ctx context.Context, actor Actor) ([]ConnectionRecord, error) {
	if !actor.Person.Role.IsStaff() || actor.Connection.ID != "" {
		return nil, errStaffOnly
	}
	var records []ConnectionRecord
	if err := s.db.Select(ctx, &records, `
		SELECT `+actorColumns+`, c.destination, c.created_at, c.revoked_why, (`+connectionIsLive+`) AS live
		FROM connections c JOIN people p ON p.id = c.person_id WHERE c.person_id = $1 OR $3 ORDER BY c.id DESC`,
		actor.Person.ID, s.Now(), actor.Administers()); err != nil {
		return nil, err
	}
	var choices []struct {
		ConnectionID string `db:"connection_id"`
		CourseID     string `db:"course_id"`
	}
	if err := s.db.Select(ctx, &choices, `
		SELECT k.connection_id, k.course_id FROM connection_courses k JOIN connections c ON c.id = k.connection_id
		WHERE c.person_id = $1 OR $2 ORDER BY k.course_id`, actor.Person.ID, actor.Administers()); err != nil {
		return nil, err
	}
	courses := map[string][]string{}
	for _, choice := range choices {
		courses[choice.ConnectionID] = append(courses[choice.ConnectionID], choice.CourseID)
	}
	for i := range records {
		record := &records[i]
		record.CourseIDs = courses[record.ID]
		if !record.Live && record.Why == "" {
			record.Why = Lapsed
		}
	}
	return records, nil
}
