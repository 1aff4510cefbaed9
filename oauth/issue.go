package oauth

import (
	"context"
	"math"
	"time"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/internal/database"
	"github.com/lectern/lectern/internal/fault"
)

const (
	accessLifetime  = time.Hour
	refreshLifetime = 30 * 24 * time.Hour
	// refreshGrace is how long a used refresh token still works: several processes of one client refresh at once.
	refreshGrace = time.Minute
)

type tokenPair struct {
	AccessToken  string `json:"access_token"`
	TokenType    string `json:"token_type"`
	ExpiresIn    int    `json:"expires_in"`
	RefreshToken string `json:"refresh_token"`
	Scope        string `json:"scope"`
}

// redeem trades a genuine code or refresh token for a new pair, or returns refused. spend marks it as used, and
// affects no row if it was used before: two parties hold it then, so the whole grant is revoked.
func (o *Server) redeem(ctx context.Context, connectionID string, refused error,
	spend func(tx *database.Tx) (int64, error),
) (issued tokenPair, err error) {
	err = o.withGrant(ctx, connectionID, func(tx *database.Tx, actor accounts.Actor) error {
		spent, err := spend(tx)
		if err != nil {
			return err
		}
		if spent == 0 {
			return o.accounts.RevokeOwn(ctx, tx, actor, accounts.Replayed)
		}
		issued, err = o.issue(ctx, tx, actor.Connection)
		return err
	})
	if err == nil && issued.AccessToken == "" {
		err = refused
	}
	return issued, err
}

// withGrant runs work on a grant, one transaction at a time across replicas. It does nothing if the grant has ended.
func (o *Server) withGrant(ctx context.Context, connectionID string, work func(*database.Tx, accounts.Actor) error) error {
	return o.db.Write(ctx, func(tx *database.Tx) error {
		actor, err := o.accounts.LockConnection(ctx, tx, connectionID)
		if fault.Is(err, fault.Unauthorized) {
			return nil
		} else if err != nil {
			return err
		}
		return work(tx, actor)
	})
}

func (o *Server) issue(ctx context.Context, tx *database.Tx, connection accounts.Connection) (tokenPair, error) {
	access, lasts, err := o.accounts.IssueAccessToken(ctx, tx, connection, accessLifetime)
	if err != nil {
		return tokenPair{}, err
	}
	pair := tokenPair{
		AccessToken: access, TokenType: "Bearer", ExpiresIn: int(math.Ceil(lasts.Seconds())),
		RefreshToken: accounts.NewSecret("lectern_rt_"), Scope: Scope,
	}
	_, err = tx.Exec(ctx, `INSERT INTO oauth_refresh_tokens (hash, connection_id, expires_at) VALUES ($1, $2, $3)`,
		accounts.Hash(pair.RefreshToken), connection.ID, o.after(refreshLifetime))
	return pair, err
}
