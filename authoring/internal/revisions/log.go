package revisions

import (
	"context"
	"encoding/json"

	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/internal/database"
)

// Author is who wrote something, and through which agent if any.
type Author struct {
	PersonID     string `db:"person_id"`
	PersonName   string `db:"person_name"`
	ConnectionID string `db:"connection_id"`
	AgentName    string `db:"agent_name"`
}

// String names the person and the agent.
func (a Author) String() string {
	if a.AgentName == "" {
		return a.PersonName
	}
	return a.PersonName + " via " + a.AgentName
}

// AuthorColumns and AuthorJoins fill an Author from the person_id and connection_id of a table aliased w.
const (
	AuthorColumns = ` w.person_id, wp.name AS person_name, w.connection_id, COALESCE(wk.name, '') AS agent_name `
	AuthorJoins   = ` JOIN people wp ON wp.id = w.person_id LEFT JOIN connections wk ON wk.id = w.connection_id `
)

// Entry is a revision's line in a lesson's history.
type Entry struct {
	Author
	Number    int64         `db:"number"`
	At        database.Time `db:"created_at"`
	NotesJSON string        `db:"notes"`
}

// Notes are what the converter altered in this write.
func (e Entry) Notes() (notes []blocks.Note, err error) {
	if e.NotesJSON != "" {
		err = json.Unmarshal([]byte(e.NotesJSON), &notes)
	}
	return notes, err
}

// Log lists the revisions after one number and up to another, newest first.
func Log(ctx context.Context, q database.Querier, lessonID string, after, upTo int64) (entries []Entry, err error) {
	err = q.Select(ctx, &entries, `SELECT w.number, w.created_at, w.notes,`+AuthorColumns+`FROM revisions w`+AuthorJoins+`
		WHERE w.lesson_id = $1 AND w.number > $2 AND w.number <= $3 ORDER BY w.number DESC`, lessonID, after, upTo)
	return entries, err
}
