// Package accounts holds people, their sign-ins and connections, and the audit trail.
// It says who is acting. It does not know what a course is.
package accounts

import "github.com/lectern/lectern/internal/database"

// Role decides what a person may do.
type Role string

// The roles.
const (
	Admin      Role = "admin"
	Editor     Role = "editor"
	Instructor Role = "instructor"
	Student    Role = "student"
)

// Roles lists every role, the most powerful first.
var Roles = []Role{Admin, Editor, Instructor, Student}

// IsStaff reports whether the role may use the panel and connect agents.
func (r Role) IsStaff() bool { return r == Admin || r == Editor || r == Instructor }

// Person is someone with an account. A deleted person's row stays, disabled and without their details.
type Person struct {
	ID    string `db:"id"`
	Email string `db:"email"`
	Name  string `db:"name"`
	Role  Role   `db:"role"`
}

// ConnectionKind says how a connection was made.
type ConnectionKind string

// The kinds of connection.
const (
	OAuthGrant    ConnectionKind = "oauth"
	PersonalToken ConnectionKind = "token"
	Stdio         ConnectionKind = "stdio"
	Command       ConnectionKind = "command" // lectern import and export
)

// Connection is a way in for a program, with its limits.
type Connection struct {
	ID       string         `db:"id"`
	Kind     ConnectionKind `db:"kind"`
	Name     string         `db:"name"`
	ReadOnly bool           `db:"read_only"`
	Limited  bool           `db:"limited"` // to the courses in connection_courses
	EndsAt   database.Time  `db:"ends_at"`
}

// Actor is a person, either signed in with a browser or through a connection.
type Actor struct {
	Person     Person
	Connection Connection // zero for a sign-in
	SignInID   string     // empty for a connection
}

// Operator is whoever runs commands on the server. They manage people and tokens, but have no account.
var Operator = Actor{Person: Person{Name: "Server operator", Role: Admin}}

// Administers reports whether the actor may manage people and see everyone's connections. No agent may.
func (a Actor) Administers() bool { return a.Person.Role == Admin && a.Connection.ID == "" }

// SignedIn reports whether the person is here themselves, which publishing requires.
func (a Actor) SignedIn() bool { return a.SignInID != "" }

const viaPanel = "panel"

// Via names the door that the actor came through.
func (a Actor) Via() string {
	switch a.Connection.Kind {
	case OAuthGrant, PersonalToken, Stdio:
		return "MCP"
	default:
		if a.SignedIn() {
			return viaPanel
		}
		return "command"
	}
}
