package oauth

import (
	"errors"
	"net/http"

	"github.com/gin-gonic/gin"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/internal/database"
)

// revoke follows RFC 7009. Either kind of token ends its whole grant. A token that is not this client's gets the same
// answer and no effect.
func (o *Server) revoke(c *gin.Context) (int, any, error) {
	asking, form, err := o.clientForm(c)
	if err != nil {
		return 0, nil, err
	}
	if form.Get("token") == "" {
		return 0, nil, refuse(invalidRequest, "Send token.")
	}
	ctx := c.Request.Context()
	var connectionID string
	err = o.db.Get(ctx, &connectionID, `
		SELECT id FROM connections WHERE client_id = $2 AND id IN (
			SELECT connection_id FROM tokens WHERE hash = $1
			UNION ALL SELECT connection_id FROM oauth_refresh_tokens WHERE hash = $1)`,
		accounts.Hash(form.Get("token")), asking.ID)
	if errors.Is(err, database.ErrNoRows) {
		return http.StatusOK, gin.H{}, nil
	} else if err != nil {
		return 0, nil, err
	}
	return http.StatusOK, gin.H{}, o.withGrant(ctx, connectionID, func(tx *database.Tx, actor accounts.Actor) error {
		return o.accounts.RevokeOwn(ctx, tx, actor, accounts.Disconnected)
	})
}
