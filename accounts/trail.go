package accounts

import (
	"cmp"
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
	if !actor.Administers() {
		if filter.PersonID != "" && filter.PersonID != actor.Person.ID {
			return nil, nil
		}
		filter.PersonID = actor.Person.ID
	}
	page, args := filter.page(limit)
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

// page selects the newest entries that pass. Only the conditions in use are written, so each of the few statements gets its index.
func (f AuditFilter) page(limit int) (query string, args []any) {
	const afterEveryID = "z"
	where, args := "", []any{limit, cmp.Or(f.Before, afterEveryID)}
	narrow := func(used bool, condition string, value any) {
		if used {
			args = append(args, value)
			where += " AND " + fmt.Sprintf(condition, len(args))
		}
	}
	// This is column = value, put so that only the index on column and id gives the order. Asked plainly, PostgreSQL
	// may walk the whole trail back from its end instead.
	along := func(column, value string) string {
		args = append(args, value)
		return fmt.Sprintf("%[1]s >= $%[2]d AND (%[1]s, id) < ($%[2]d, $2)%[3]s ORDER BY %[1]s DESC, id DESC", column, len(args), where)
	}
	newest := func(rest string) string {
		return "SELECT * FROM (SELECT * FROM audit_entries WHERE " + rest + " LIMIT $1) newest"
	}
	narrow(f.From != 0, "at >= $%d", f.From)
	narrow(f.Until != 0, "at < $%d", f.Until)
	narrow(f.PersonID != "" && f.ConnectionID+f.CourseID != "", "person_id = $%d", f.PersonID)
	narrow(f.CourseID != "" && f.ConnectionID != "", "course_id = $%d", f.CourseID)
	switch {
	case f.ConnectionID != "": // an OR would sort all of the connection's entries for each page
		query = newest(along("connection_id", f.ConnectionID)) + " UNION " + newest(along("subject_id", f.ConnectionID))
	case f.CourseID != "":
		query = newest(along("course_id", f.CourseID))
	case f.PersonID != "":
		query = newest(along("person_id", f.PersonID))
	default:
		query = newest("id < $2" + where + " ORDER BY id DESC")
	}
	return query, args
}
