package accounts

import (
	"context"
	"fmt"

	"github.com/lectern/lectern/internal/database"
)

// AuditFilter narrows the audit trail. An empty field narrows nothing.
type AuditFilter struct {
	PersonID     string
	ConnectionID string // what it did, and its own approval and revocation
	CourseID     string
	From, Until  database.Time // Until is exclusive
	Before       string        // an entry's id, for the page after it
}

// AuditEntry is an entry with the present names of the people and connections in it.
type AuditEntry struct {
	ID             string        `db:"id"`
	At             database.Time `db:"at"`
	PersonID       string        `db:"person_id"`
	PersonName     string        `db:"person_name"`
	PersonEmail    string        `db:"person_email"`
	Via            string        `db:"via"`
	ConnectionID   string        `db:"connection_id"`
	ConnectionName string        `db:"connection_name"`
	Action         string        `db:"action"`
	CourseID       string        `db:"course_id"`
	SubjectName    string        `db:"subject_name"` // when the subject is a person or a connection
	Detail         string        `db:"detail"`
}

// AuditTrail returns up to limit entries, the newest first. Only an administrator sees other people's.
func (s *Service) AuditTrail(ctx context.Context, actor Actor, filter AuditFilter, limit int) ([]AuditEntry, error) {
	if !actor.Person.Role.IsStaff() || actor.Connection.ID != "" {
		return nil, errStaffOnly
	}
	// Only the conditions in use are written, so that each of the few possible statements gets its index.
	where, args := "TRUE", []any{limit}
	narrow := func(used bool, condition string, value any) {
		if used {
			args = append(args, value)
			where += " AND " + fmt.Sprintf(condition, len(args))
		}
	}
	narrow(!actor.Administers(), "person_id = $%d", actor.Person.ID)
	narrow(filter.PersonID != "", "person_id = $%d", filter.PersonID)
	narrow(filter.CourseID != "", "course_id = $%d", filter.CourseID)
	narrow(filter.From != 0, "at >= $%d", filter.From)
	narrow(filter.Until != 0, "at < $%d", filter.Until)
	narrow(filter.Before != "", "id < $%d", filter.Before)
	newest := func(also string) string {
		return "SELECT * FROM (SELECT * FROM audit_entries WHERE " + where + also + " ORDER BY id DESC LIMIT $1) newest"
	}
	page := newest("")
	if filter.ConnectionID != "" { // an OR would sort all of the connection's entries for each page
		args = append(args, filter.ConnectionID)
		page = newest(fmt.Sprintf(" AND connection_id = $%d", len(args))) + " UNION " + newest(fmt.Sprintf(" AND subject_id = $%d", len(args)))
	}
	var entries []AuditEntry
	err := s.db.Select(ctx, &entries, `
		SELECT a.id, a.at, a.person_id, a.via, a.connection_id, a.action, a.course_id, a.detail,
			coalesce(p.name, '') AS person_name, CASE WHEN p.deleted_at = 0 THEN p.email ELSE '' END AS person_email,
			coalesce(c.name, '') AS connection_name, coalesce(sp.name, sc.name, '') AS subject_name
		FROM (`+page+`) a
		LEFT JOIN people p ON p.id = a.person_id LEFT JOIN connections c ON c.id = a.connection_id
		LEFT JOIN people sp ON sp.id = a.subject_id LEFT JOIN connections sc ON sc.id = a.subject_id
		ORDER BY a.id DESC LIMIT $1`, args...)
	for i, entry := range entries {
		if entry.PersonID == "" {
			entries[i].PersonName = Operator.Person.Name
			if entry.Via == viaPanel {
				entries[i].PersonName = "Unknown"
			}
		}
	}
	return entries, err
}
