package oauth

import (
	"context"
	"errors"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/internal/database"
	"github.com/lectern/lectern/internal/fault"
)

const codeLifetime = 10 * time.Minute

var (
	s256Challenge = regexp.MustCompile(`^[\w-]{43}$`)

	errNotRegistered = fault.New(fault.Invalid, "The app that sent you here is not registered with this Lectern, "+
		"or its registration has lapsed. In the app, clear Lectern's sign-in or remove Lectern and add it again.")
	errWrongRedirect = fault.New(fault.Invalid, "The app that sent you here asked for an answer at an address that it "+
		"did not register. Nothing was shared. In the app, remove Lectern and add it again.")
)

// Request is an authorization request from a registered client, to be answered at one of its own addresses.
type Request struct {
	ClientName   string // the client's own claim
	Destination  string // the host, or the app, that access would go to
	OnThisDevice bool   // the destination is a program on the person's own computer

	// Rejection is where to send the browser, in place of asking, when the request is malformed.
	// Anyone can register an address, so only someone who has signed in may be sent there.
	Rejection string

	clientID  string
	redirect  redirectURI
	state     string
	challenge string
}

// Request reads the query of the authorization endpoint. An error is for a page to show, never for a redirect.
func (o *Server) Request(ctx context.Context, query url.Values) (Request, error) {
	if len(query["client_id"]) > 1 || len(query["redirect_uri"]) > 1 {
		return Request{}, errWrongRedirect
	}
	asking, err := o.findClient(ctx, query.Get("client_id"))
	if errors.Is(err, errUnknownClient) {
		return Request{}, errNotRegistered
	} else if err != nil {
		return Request{}, err
	}
	redirect, err := o.chooseRedirect(asking, query.Get("redirect_uri"))
	if err != nil {
		return Request{}, err
	}
	request := Request{
		ClientName: asking.Name, Destination: redirect.destination(), OnThisDevice: redirect.isLoopback() || !redirect.isWeb(),
		clientID: asking.ID, redirect: redirect, state: query.Get("state"), challenge: query.Get("code_challenge"),
	}
	if refused, ok := errors.AsType[*refusal](o.checkAuthorization(query)); ok {
		request.Rejection = o.answer(request, url.Values{"error": {refused.Code}, "error_description": {refused.Description}})
	}
	return request, nil
}

func (o *Server) chooseRedirect(asking client, text string) (redirectURI, error) {
	registered := strings.Split(asking.RedirectURIs, "\n")
	if text == "" && len(registered) == 1 {
		text = registered[0]
	}
	uri, err := parseRedirect(text)
	if err != nil || !slices.ContainsFunc(registered, uri.matches) {
		return uri, errWrongRedirect
	}
	if err := o.config.permit(uri); err != nil { // the settings may have narrowed since it registered
		return uri, fault.New(fault.Invalid, "The app's address %s. Ask an administrator.", err)
	}
	return uri, nil
}

func (o *Server) checkAuthorization(query url.Values) error {
	if err := checkSentOnce(query); err != nil {
		return err
	}
	switch {
	case query.Get("response_type") == "":
		return refuse(invalidRequest, "Send response_type=code.")
	case query.Get("response_type") != "code":
		return refuse("unsupported_response_type", "The only response_type is code.")
	case query.Get("code_challenge_method") != "S256" || !s256Challenge.MatchString(query.Get("code_challenge")):
		return refuse(invalidRequest, "PKCE is required: send code_challenge_method=S256 and a code_challenge of 43 characters.")
	}
	return o.checkResource(query)
}

// Approve connects the client as the signed-in actor, within limits, and returns where to send the browser.
func (o *Server) Approve(ctx context.Context, actor accounts.Actor, request Request, limits accounts.Limits) (string, error) {
	if !actor.SignedIn() {
		return "", fault.New(fault.Forbidden, "Only a person who is signed in can approve an agent.")
	}
	if request.Rejection != "" {
		return request.Rejection, nil
	}
	code := accounts.NewSecret("")
	err := o.db.Write(ctx, func(tx *database.Tx) error {
		kept, err := tx.Exec(ctx, `UPDATE oauth_clients SET approved_at = $2 WHERE id = $1`, request.clientID, o.now())
		if err != nil {
			return err
		}
		if kept == 0 {
			return errNotRegistered
		}
		connectionID, err := o.accounts.Connect(ctx, tx, actor, actor.Person.ID, accounts.NewConnection{
			Kind: accounts.OAuthGrant, Name: request.ClientName, Limits: limits,
			ClientID: request.clientID, Destination: request.Destination,
		})
		if err != nil {
			return err
		}
		_, err = tx.Exec(ctx, `
			INSERT INTO oauth_codes (hash, connection_id, redirect_uri, challenge, expires_at) VALUES ($1, $2, $3, $4, $5)`,
			accounts.Hash(code), connectionID, request.redirect.text, request.challenge, o.after(codeLifetime))
		return err
	})
	if err != nil {
		return "", err
	}
	return o.answer(request, url.Values{"code": {code}}), nil
}

// Deny returns where to send the browser of a person who said no.
func (o *Server) Deny(request Request) string {
	return o.answer(request, url.Values{"error": {"access_denied"}, "error_description": {"The person chose Deny."}})
}

// answer names the issuer (RFC 9207), so that a client of several servers knows which one is answering.
func (o *Server) answer(request Request, parameters url.Values) string {
	parameters.Set("iss", o.config.URL)
	if request.state != "" {
		parameters.Set("state", request.state)
	}
	return request.redirect.with(parameters)
}
