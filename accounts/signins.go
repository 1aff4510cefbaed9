package accounts

import (
	"context"
	"time"

	"github.com/lectern/lectern/internal/database"
	"github.com/lectern/lectern/internal/fault"
)

// SignInLifetime is how long a browser stays signed in.
const SignInLifetime = 30 * 24 * time.Hour

const (
	actionSignIn       = "signin.start"
	actionSignInFailed = "signin.fail"
)

var errSignedOut = fault.New(fault.Unauthorized, "Sign in to continue.")

// Browser is where a sign-in comes from.
type Browser struct {
	Address   string `db:"address"`
	UserAgent string `db:"user_agent"`
}

func (b Browser) clean() Browser {
	return Browser{Address: OneLine(b.Address, 64), UserAgent: OneLine(b.UserAgent, 300)}
}

// SignIn checks a password and returns the secret for the browser's cookie.
// A wrong password, an unknown address and a disabled account are the same fault.Unauthorized.
func (s *Service) SignIn(ctx context.Context, email, password string, from Browser) (secret string, err error) {
	err = s.withPassword(ctx, email, password, from, func(tx *database.Tx, person Person) error {
		secret, err = s.insertSignIn(ctx, tx, person, from)
		return err
	})
	return secret, err
}

// StartSignIn signs in someone who has just proved who they are with a one-time link.
func (s *Service) StartSignIn(ctx context.Context, personID string, from Browser) (secret string, err error) {
	err = s.db.Write(ctx, func(tx *database.Tx) error {
		person, err := lockActivePerson(ctx, tx, personID)
		if err == nil {
			secret, err = s.insertSignIn(ctx, tx, person, from)
		}
		return err
	})
	return secret, err
}

func (s *Service) insertSignIn(ctx context.Context, tx *database.Tx, person Person, from Browser) (string, error) {
	secret, actor := NewSecret(""), Actor{Person: person, SignInID: database.NewID()}
	from = from.clean()
	if _, err := tx.Exec(ctx, `
		INSERT INTO sign_ins (id, hash, person_id, address, user_agent, created_at, last_used_at, expires_at)
		VALUES ($1, $2, $3, $4, $5, $6, $6, $7)`,
		actor.SignInID, Hash(secret), person.ID, from.Address, from.UserAgent, s.Now(), s.after(SignInLifetime)); err != nil {
		return "", err
	}
	return secret, Record(ctx, tx, s.Now(), actor, Event{Action: actionSignIn, Detail: "From " + from.Address})
}

// SignedIn says who holds a cookie's secret, or returns fault.Unauthorized.
func (s *Service) SignedIn(ctx context.Context, secret string) (Actor, error) {
	var found struct {
		Person
		SignInID   string        `db:"sign_in_id"`
		LastUsedAt database.Time `db:"last_used_at"`
	}
	err := s.db.Get(ctx, &found, `
		SELECT p.id, p.email, p.name, p.role, s.id AS sign_in_id, s.last_used_at
		FROM sign_ins s JOIN people p ON p.id = s.person_id
		WHERE s.hash = $1 AND s.expires_at > $2 AND p.disabled_at = 0`, Hash(secret), s.Now())
	if err != nil {
		return Actor{}, whenMissing(err, errSignedOut)
	}
	s.noteUse(ctx, "sign_ins", found.SignInID, found.LastUsedAt)
	return Actor{Person: found.Person, SignInID: found.SignInID}, nil
}

// SignIn is one browser in which a person is signed in.
type SignIn struct {
	Browser
	ID         string        `db:"id"`
	CreatedAt  database.Time `db:"created_at"`
	LastUsedAt database.Time `db:"last_used_at"`
}

// SignIns lists where the actor is signed in, the newest first.
func (s *Service) SignIns(ctx context.Context, actor Actor) (all []SignIn, err error) {
	if !actor.SignedIn() {
		return nil, errSignedOut
	}
	err = s.db.Select(ctx, &all, `
		SELECT id, address, user_agent, created_at, last_used_at FROM sign_ins
		WHERE person_id = $1 AND expires_at > $2 ORDER BY id DESC`, actor.Person.ID, s.Now())
	return all, err
}

// SignOut ends one of the actor's sign-ins. Ending one that is gone, or is someone else's, does nothing.
func (s *Service) SignOut(ctx context.Context, actor Actor, signInID string) error {
	if !actor.SignedIn() {
		return errSignedOut
	}
	return s.db.Write(ctx, func(tx *database.Tx) error {
		ended, err := tx.Exec(ctx, `DELETE FROM sign_ins WHERE id = $1 AND person_id = $2`, signInID, actor.Person.ID)
		if err != nil || ended == 0 {
			return err
		}
		return Record(ctx, tx, s.Now(), actor, Event{Action: "signin.end"})
	})
}

func endSignInsAndLinks(ctx context.Context, tx *database.Tx, personID, keptSignInID string) error {
	if _, err := tx.Exec(ctx, `DELETE FROM sign_ins WHERE person_id = $1 AND id <> $2`, personID, keptSignInID); err != nil {
		return err
	}
	_, err := tx.Exec(ctx, `DELETE FROM password_links WHERE person_id = $1`, personID)
	return err
}
