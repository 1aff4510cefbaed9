package oauth

import (
	"cmp"
	"encoding/json"
	"io"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/gin-gonic/gin"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/internal/database"
)

const maxRedirects = 10

// clientMetadata is the part of RFC 7591 that matters here. Logos and links are ignored: they would only help an
// impostor look real.
type clientMetadata struct {
	Name          string   `json:"client_name"`
	RedirectURIs  []string `json:"redirect_uris"`
	AuthMethod    string   `json:"token_endpoint_auth_method"`
	GrantTypes    []string `json:"grant_types"`
	ResponseTypes []string `json:"response_types"`
}

type registration struct {
	clientMetadata
	ID            string `json:"client_id"`
	IssuedAt      int64  `json:"client_id_issued_at"`
	Scope         string `json:"scope"`
	Secret        string `json:"client_secret,omitempty"`
	SecretExpires *int64 `json:"client_secret_expires_at,omitempty"` // 0, for never, when there is a secret
}

// register is open to anyone, and grants nothing.
func (o *Server) register(c *gin.Context) (int, any, error) {
	body, err := io.ReadAll(c.Request.Body)
	if err != nil {
		return 0, nil, unreadable(err)
	}
	var asked clientMetadata
	if err := json.Unmarshal(body, &asked); err != nil {
		return 0, nil, refuse(invalidMetadata, "Send a JSON object of client metadata, with redirect_uris as a list of strings.")
	}
	accepted, err := o.accept(asked)
	if err != nil {
		return 0, nil, err
	}
	answer := registration{clientMetadata: accepted, ID: database.NewID(), IssuedAt: o.config.Now().Unix(), Scope: Scope}
	var secretHash string
	if accepted.AuthMethod != publicClient {
		answer.Secret, answer.SecretExpires = accounts.NewSecret("lectern_cs_"), new(int64)
		secretHash = accounts.Hash(answer.Secret)
	}
	ctx := c.Request.Context()
	throttle := accounts.Throttle{Key: "register " + accounts.Network(c.ClientIP()), Limit: o.config.RegisterRate, Window: time.Hour}
	return http.StatusCreated, answer, o.db.Write(ctx, func(tx *database.Tx) error {
		if throttle.Limit > 0 {
			if err := throttle.Take(ctx, tx, o.now()); err != nil {
				return err
			}
		}
		_, err := tx.Exec(ctx, `
			INSERT INTO oauth_clients (id, name, redirect_uris, secret_hash, created_at) VALUES ($1, $2, $3, $4, $5)`,
			answer.ID, accepted.Name, strings.Join(accepted.RedirectURIs, "\n"), secretHash, o.now())
		return err
	})
}

// accept gives the metadata as it will be registered, which RFC 7591 lets differ from what was asked.
func (o *Server) accept(asked clientMetadata) (accepted clientMetadata, err error) {
	accepted = clientMetadata{
		Name:          cmp.Or(accounts.OneLine(asked.Name, accounts.MaxNameLength), "Unnamed client"),
		AuthMethod:    cmp.Or(asked.AuthMethod, publicClient),
		GrantTypes:    grantTypes,
		ResponseTypes: responseTypes,
	}
	switch {
	case !slices.Contains(authMethods, accepted.AuthMethod):
		return accepted, refuse(invalidMetadata, "token_endpoint_auth_method must be one of %s.", strings.Join(authMethods, ", "))
	case len(asked.GrantTypes) > 0 && !slices.Contains(asked.GrantTypes, "authorization_code"):
		return accepted, refuse(invalidMetadata, "grant_types must include authorization_code: an agent acts as a person.")
	case len(asked.ResponseTypes) > 0 && !slices.Contains(asked.ResponseTypes, "code"):
		return accepted, refuse(invalidMetadata, "response_types must include code.")
	}
	accepted.RedirectURIs, err = o.acceptRedirects(asked.RedirectURIs)
	return accepted, err
}

// acceptRedirects refuses a list with an unsafe URI in it. Those that only the settings forbid are left out,
// since editors register their web address beside the loopback one that they will use.
func (o *Server) acceptRedirects(asked []string) (accepted []string, err error) {
	if len(asked) == 0 || len(asked) > maxRedirects {
		return nil, refuse(invalidRedirect, "redirect_uris must list 1 to %d URIs.", maxRedirects)
	}
	var forbidden error
	for _, text := range asked {
		uri, err := parseRedirect(text)
		if err != nil {
			return nil, refuse(invalidRedirect, "The redirect URI %.200s %s.", text, err)
		}
		if err := o.config.permit(uri); err != nil {
			forbidden = refuse(invalidRedirect, "The redirect URI %.200s %s. Ask an administrator.", text, err)
			continue
		}
		accepted = append(accepted, text)
	}
	if len(accepted) == 0 {
		return nil, forbidden
	}
	return accepted, nil
}
