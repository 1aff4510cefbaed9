package accounts

import (
	"context"
	"time"

	"github.com/lectern/lectern/internal/database"
	"github.com/lectern/lectern/internal/fault"
)

var errBadToken = fault.New(fault.Unauthorized, "The token is unknown, expired or revoked. Connect again, or make a new token.")

// connectionIsLive is the condition on connections c and people p under which a connection works at the time $2.
const connectionIsLive = `c.revoked_at = 0 AND (c.ends_at = 0 OR c.ends_at > $2) AND p.disabled_at = 0`

const actorColumns = `
	p.id AS "person.id", p.email AS "person.email", p.name AS "person.name", p.role AS "person.role",
	c.id, c.kind, c.name, c.read_only, c.limited, c.ends_at, c.last_used_at`

type actorRow struct {
	Connection
	Person     Person        `db:"person"`
	LastUsedAt database.Time `db:"last_used_at"`
}

func (r actorRow) actor() Actor { return Actor{Person: r.Person, Connection: r.Connection} }

// Authenticate says who a bearer token acts as, or returns fault.Unauthorized. It does not look at the role.
func (s *Service) Authenticate(ctx context.Context, bearerToken string) (Actor, error) {
	var row actorRow
	err := s.db.Get(ctx, &row, `SELECT `+actorColumns+`
		FROM tokens t JOIN connections c ON c.id = t.connection_id JOIN people p ON p.id = c.person_id
		WHERE t.hash = $1 AND (t.expires_at = 0 OR t.expires_at > $2) AND `+connectionIsLive, Hash(bearerToken), s.Now())
	if err != nil {
		return Actor{}, whenMissing(err, errBadToken)
	}
	s.noteUse(ctx, "connections", row.ID, row.LastUsedAt)
	return row.actor(), nil
}

// CreateToken makes a personal token, which is returned this once. See Connect for who may.
func (s *Service) CreateToken(ctx context.Context, by Actor, personID, name string, limits Limits) (token string, err error) {
	token = NewSecret("lectern_pat_")
	err = s.db.Write(ctx, func(tx *database.Tx) error {
		id, err := s.Connect(ctx, tx, by, personID, NewConnection{Kind: PersonalToken, Name: name, Limits: limits})
		if err != nil {
			return err
		}
		return insertToken(ctx, tx, token, id, limits.EndsAt)
	})
	if err != nil {
		return "", err
	}
	return token, nil
}

// LockConnection makes other transactions on a connection wait, and returns fault.Unauthorized unless it still works.
func (s *Service) LockConnection(ctx context.Context, tx *database.Tx, connectionID string) (Actor, error) {
	if _, err := tx.Exec(ctx, `UPDATE connections SET name = name WHERE id = $1`, connectionID); err != nil {
		return Actor{}, err
	}
	row, err := s.liveConnection(ctx, tx, connectionID)
	return row.actor(), whenMissing(err, errBadToken)
}

func (s *Service) liveConnection(ctx context.Context, db database.Querier, connectionID string) (row actorRow, err error) {
	err = db.Get(ctx, &row, `SELECT `+actorColumns+`
		FROM connections c JOIN people p ON p.id = c.person_id WHERE c.id = $1 AND `+connectionIsLive, connectionID, s.Now())
	return row, err
}

// IssueAccessToken makes a bearer token that lasts for lifetime, or until the connection ends if that is sooner.
func (s *Service) IssueAccessToken(ctx context.Context, tx *database.Tx, connection Connection, lifetime time.Duration,
) (token string, lasts time.Duration, err error) {
	if connection.EndsAt != 0 {
		lifetime = min(lifetime, connection.EndsAt.Time().Sub(s.clock()))
	}
	token = NewSecret("lectern_at_")
	return token, lifetime, insertToken(ctx, tx, token, connection.ID, s.after(lifetime))
}

func insertToken(ctx context.Context, tx *database.Tx, token, connectionID string, expiresAt database.Time) error {
	_, err := tx.Exec(ctx, `INSERT INTO tokens (hash, connection_id, expires_at) VALUES ($1, $2, $3)`,
		Hash(token), connectionID, expiresAt)
	return err
}
