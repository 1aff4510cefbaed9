package oauth

import (
	"context"
	"crypto/subtle"
	"errors"
	"net/http"
	"net/url"

	"github.com/gin-gonic/gin"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/internal/database"
	"github.com/lectern/lectern/internal/fault"
)

var errUnknownClient = refuse(invalidClient, "The client is unknown or revoked, or its secret is wrong. Register again.")

type client struct {
	ID           string `db:"id"`
	Name         string `db:"name"`
	RedirectURIs string `db:"redirect_uris"`
	SecretHash   string `db:"secret_hash"`
}

func (o *Server) findClient(ctx context.Context, id string) (found client, err error) {
	err = o.db.Get(ctx, &found, `SELECT id, name, redirect_uris, secret_hash FROM oauth_clients WHERE id = $1`, id)
	if errors.Is(err, database.ErrNoRows) || fault.Is(err, fault.Invalid) {
		return found, errUnknownClient
	}
	return found, err
}

// clientForm reads the form of a token or revocation request, and authenticates the client that sent it.
// The query is ignored, since secrets in URLs end up in logs.
func (o *Server) clientForm(c *gin.Context) (client, url.Values, error) {
	if err := c.Request.ParseForm(); err != nil {
		return client{}, nil, unreadable(err)
	}
	form := c.Request.PostForm
	if len(form) == 0 {
		return client{}, nil, errNotAForm
	}
	if err := checkSentOnce(form); err != nil {
		return client{}, nil, err
	}
	id, secret := form.Get("client_id"), form.Get("client_secret")
	// Our ids and secrets have no character that form encoding changes, but for '_', which a few encoders escape.
	if user, password, sent := c.Request.BasicAuth(); sent {
		password, _ = url.QueryUnescape(password)
		if id != "" && id != user || secret != "" && secret != password {
			return client{}, nil, refuse(invalidRequest, "The Authorization header and the form name different credentials.")
		}
		id, secret = user, password
	}
	found, err := o.findClient(c.Request.Context(), id)
	if err != nil {
		return client{}, nil, err
	}
	var secretHash string
	if secret != "" {
		secretHash = accounts.Hash(secret)
	}
	if subtle.ConstantTimeCompare([]byte(secretHash), []byte(found.SecretHash)) != 1 {
		return client{}, nil, errUnknownClient
	}
	return found, form, nil
}

var errNotAForm = refuse(invalidRequest, "Send the parameters in the body, as application/x-www-form-urlencoded.")

// unreadable is the error for a body that could not be read.
func unreadable(err error) error {
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return err
	}
	return refuse(invalidRequest, "The request's body is incomplete or wrongly encoded.")
}

// checkSentOnce refuses repeated parameters, which two readers could take differently. RFC 8707 lets resource repeat.
func checkSentOnce(parameters url.Values) error {
	for name, values := range parameters {
		if len(values) > 1 && name != "resource" {
			return refuse(invalidRequest, "The parameter %.50s was sent more than once.", name)
		}
	}
	return nil
}
