package oauth

import (
	"context"
	"errors"
	"time"

	"github.com/lectern/lectern/accounts"
)

// unapprovedLifetime leaves time to finish connecting the next day: a client keeps the id from its first attempt.
const unapprovedLifetime = 48 * time.Hour

// Sweep clears away clients that nobody approved and expired codes and tokens, and closes the grants that have none left.
func (o *Server) Sweep(ctx context.Context) error {
	run := func(statement string, args ...any) error {
		_, err := o.db.Exec(ctx, statement, args...)
		return err
	}
	return errors.Join(
		run(`DELETE FROM oauth_clients WHERE approved_at = 0 AND created_at <= $1`, o.after(-unapprovedLifetime)),
		run(`DELETE FROM oauth_codes WHERE expires_at <= $1`, o.now()),
		run(`DELETE FROM oauth_refresh_tokens WHERE expires_at <= $1
			OR connection_id IN (SELECT id FROM connections WHERE revoked_at <> 0)`, o.now()),
		run(`UPDATE connections SET revoked_at = $1, revoked_why = $2 WHERE kind = $3 AND revoked_at = 0
			AND NOT EXISTS (SELECT 1 FROM oauth_codes WHERE connection_id = connections.id)
			AND NOT EXISTS (SELECT 1 FROM oauth_refresh_tokens WHERE connection_id = connections.id)`,
			o.now(), accounts.Lapsed, accounts.OAuthGrant),
	)
}
