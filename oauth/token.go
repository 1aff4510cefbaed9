package oauth

import (
	"context"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"net/http"
	"net/url"
	"regexp"

	"github.com/gin-gonic/gin"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/internal/database"
)

var (
	pkceVerifier = regexp.MustCompile(`^[\w\-.~]{43,128}$`)

	errBadCode    = refuse(invalidGrant, "The code is unknown, used, expired or another client's. Authorize again.")
	errBadRefresh = refuse(invalidGrant, "The refresh token is unknown, used, expired, revoked or another client's. Authorize again.")
)

func (o *Server) token(c *gin.Context) (int, any, error) {
	asking, form, err := o.clientForm(c)
	if err != nil {
		return 0, nil, err
	}
	if err := o.checkResource(form); err != nil {
		return 0, nil, err
	}
	var issued tokenPair
	switch form.Get("grant_type") {
	case "authorization_code":
		issued, err = o.exchangeCode(c.Request.Context(), asking, form)
	case "refresh_token":
		issued, err = o.refresh(c.Request.Context(), asking, form.Get("refresh_token"))
	case "":
		err = refuse(invalidRequest, "Send grant_type.")
	default:
		err = refuse("unsupported_grant_type", "grant_type must be authorization_code or refresh_token.")
	}
	return http.StatusOK, issued, err
}

// exchangeCode checks everything before the code is spent, so that someone who only saw it can neither use it up
// nor have its grant revoked.
func (o *Server) exchangeCode(ctx context.Context, asking client, form url.Values) (tokenPair, error) {
	code, verifier := form.Get("code"), form.Get("code_verifier")
	if code == "" || verifier == "" {
		return tokenPair{}, refuse(invalidRequest, "Send code and code_verifier.")
	}
	var stored struct {
		ConnectionID string `db:"connection_id"`
		RedirectURI  string `db:"redirect_uri"`
		Challenge    string `db:"challenge"`
	}
	err := o.db.Get(ctx, &stored, `
		SELECT k.connection_id, k.redirect_uri, k.challenge FROM oauth_codes k JOIN connections c ON c.id = k.connection_id
		WHERE k.hash = $1 AND c.client_id = $2 AND k.expires_at > $3`, accounts.Hash(code), asking.ID, o.now())
	digest := sha256.Sum256([]byte(verifier))
	switch {
	case errors.Is(err, database.ErrNoRows):
		return tokenPair{}, errBadCode
	case err != nil:
		return tokenPair{}, err
	case !pkceVerifier.MatchString(verifier):
		return tokenPair{}, refuse(invalidGrant, "code_verifier must be 43 to 128 letters, digits or the signs -._~")
	case base64.RawURLEncoding.EncodeToString(digest[:]) != stored.Challenge:
		return tokenPair{}, refuse(invalidGrant, "code_verifier does not match the code_challenge.")
	case form.Get("redirect_uri") != "" && !sameRedirect(form.Get("redirect_uri"), stored.RedirectURI):
		return tokenPair{}, refuse(invalidGrant, "redirect_uri is not the one that the code was sent to.")
	}
	return o.redeem(ctx, stored.ConnectionID, errBadCode, func(tx *database.Tx) (int64, error) {
		return tx.Exec(ctx, `UPDATE oauth_codes SET used_at = $2 WHERE hash = $1 AND used_at = 0`, accounts.Hash(code), o.now())
	})
}

func (o *Server) refresh(ctx context.Context, asking client, token string) (tokenPair, error) {
	if token == "" {
		return tokenPair{}, refuse(invalidRequest, "Send refresh_token.")
	}
	var connectionID string
	err := o.db.Get(ctx, &connectionID, `
		SELECT c.id FROM oauth_refresh_tokens r JOIN connections c ON c.id = r.connection_id
		WHERE r.hash = $1 AND c.client_id = $2 AND r.expires_at > $3 AND c.revoked_at = 0`,
		accounts.Hash(token), asking.ID, o.now())
	if errors.Is(err, database.ErrNoRows) {
		return tokenPair{}, o.whyNoGrant(ctx, asking)
	} else if err != nil {
		return tokenPair{}, err
	}
	return o.redeem(ctx, connectionID, errBadRefresh, func(tx *database.Tx) (int64, error) {
		return tx.Exec(ctx, `
			UPDATE oauth_refresh_tokens SET used_at = CASE used_at WHEN 0 THEN $2 ELSE used_at END
			WHERE hash = $1 AND (used_at = 0 OR used_at >= $3)`, accounts.Hash(token), o.now(), o.after(-refreshGrace))
	})
}

// whyNoGrant tells a client that a person revoked, and that nobody else uses, to register again. Its registration
// stays, because some clients cannot: they go back to the consent page with the id that they have.
func (o *Server) whyNoGrant(ctx context.Context, asking client) error {
	var revoked bool
	err := o.db.Get(ctx, &revoked, `
		SELECT EXISTS (SELECT 1 FROM connections WHERE client_id = $1 AND revoked_why = $2)
		AND NOT EXISTS (SELECT 1 FROM connections WHERE client_id = $1 AND revoked_at = 0)`, asking.ID, accounts.Withdrawn)
	switch {
	case err != nil:
		return err
	case revoked:
		return errUnknownClient
	}
	return errBadRefresh
}
