package accounts

import (
	"context"

	"github.com/lectern/lectern/internal/database"
	"github.com/lectern/lectern/internal/fault"
)

// Reason says why a connection was revoked. It is stored.
type Reason string

// The reasons.
const (
	Withdrawn     Reason = "withdrawn" // by its person, an administrator or the operator
	AccountClosed Reason = "account"
	Disconnected  Reason = "disconnected"
	Replayed      Reason = "replayed"
	Lapsed        Reason = "lapsed"
)

// Explain puts the reason in words.
func (r Reason) Explain() string {
	switch r {
	case AccountClosed:
		return "Revoked when the account was disabled or deleted"
	case Disconnected:
		return "Disconnected by the client"
	case Replayed:
		return "Revoked because a used code or refresh token was sent again"
	case Lapsed:
		return "Expired"
	default:
		return "Withdrawn by a person"
	}
}

// Revoke stops a connection from its next call on. People revoke their own, and administrators anyone's.
func (s *Service) Revoke(ctx context.Context, by Actor, connectionID string) error {
	return s.db.Write(ctx, func(tx *database.Tx) error {
		var ownerID string
		if err := tx.Get(ctx, &ownerID, `SELECT person_id FROM connections WHERE id = $1`, connectionID); err != nil {
			return whenMissing(err, errNoConnection)
		}
		if !by.Administers() && (by.Person.ID != ownerID || by.Connection.ID != "") {
			return errNoConnection
		}
		return s.revoke(ctx, tx, by, connectionID, Withdrawn)
	})
}

var errNoConnection = fault.New(fault.NotFound, "There is no such agent or token.")

// RevokeOwn revokes the connection that the actor came through, in a transaction of the caller's.
func (s *Service) RevokeOwn(ctx context.Context, tx *database.Tx, actor Actor, why Reason) error {
	return s.revoke(ctx, tx, actor, actor.Connection.ID, why)
}

func (s *Service) revoke(ctx context.Context, tx *database.Tx, by Actor, connectionID string, why Reason) error {
	revoked, err := tx.Exec(ctx, `UPDATE connections SET revoked_at = $2, revoked_why = $3 WHERE id = $1 AND revoked_at = 0`,
		connectionID, s.Now(), why)
	if err != nil || revoked == 0 {
		return err
	}
	if _, err := tx.Exec(ctx, `DELETE FROM tokens WHERE connection_id = $1`, connectionID); err != nil {
		return err
	}
	return Record(ctx, tx, s.Now(), by, Event{Action: "connection.revoke", SubjectID: connectionID, Detail: why.Explain()})
}
