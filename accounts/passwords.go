package accounts

import (
	"context"
	"errors"
	"time"
	"unicode/utf8"

	"github.com/lectern/lectern/internal/database"
	"github.com/lectern/lectern/internal/fault"
)

const (
	minPasswordLength = 8
	maxPasswordLength = 256
	guessWindow       = 15 * time.Minute
	actionPassword    = "person.password"
)

var errWrongPassword = fault.New(fault.Unauthorized, "That email address and password do not match.")

// newPasswordHash hashes a password that is long enough, unless the form that it came in has other problems.
func newPasswordHash(ctx context.Context, password string, problems fault.Problems) (string, error) {
	if length := utf8.RuneCountInString(password); length < minPasswordLength || length > maxPasswordLength {
		problems.Add("password", "Use a password of %d to %d characters.", minPasswordLength, maxPasswordLength)
	}
	if err := problems.Err(); err != nil {
		return "", err
	}
	return hashPassword(ctx, password)
}

// SetPassword replaces someone's password and signs them out everywhere, for an administrator.
func (s *Service) SetPassword(ctx context.Context, by Actor, personID, password string) error {
	hash, err := newPasswordHash(ctx, password, nil)
	if err != nil {
		return err
	}
	return s.changePerson(ctx, by, personID, func(tx *database.Tx, _ Account) (Event, error) {
		return Event{Action: actionPassword}, storePassword(ctx, tx, personID, hash, "")
	})
}

// ChangePassword replaces the actor's own password, and ends their other sign-ins.
func (s *Service) ChangePassword(ctx context.Context, actor Actor, current, password string, from Browser) error {
	if !actor.SignedIn() {
		return errSignedOut
	}
	hash, err := newPasswordHash(ctx, password, nil)
	if err != nil {
		return err
	}
	err = s.withPassword(ctx, actor.Person.Email, current, from, func(tx *database.Tx, person Person) error {
		if err := storePassword(ctx, tx, person.ID, hash, actor.SignInID); err != nil {
			return err
		}
		return Record(ctx, tx, s.Now(), actor, Event{Action: actionPassword, SubjectID: person.ID})
	})
	if errors.Is(err, errWrongPassword) {
		return fieldError(fault.Invalid, "current", "That is not your current password.")
	}
	return err
}

func storePassword(ctx context.Context, tx *database.Tx, personID, hash, keptSignInID string) error {
	if _, err := tx.Exec(ctx, `UPDATE people SET password_hash = $2 WHERE id = $1`, personID, hash); err != nil {
		return err
	}
	return endSignInsAndLinks(ctx, tx, personID, keptSignInID)
}

// guessThrottles limit wrong passwords. The tightest is for one account from one network, so that a stranger's
// guesses do not lock its owner out, nor one pupil's a whole school.
func guessThrottles(email string, from Browser) []Throttle {
	network := Network(from.Address)
	return []Throttle{
		{Key: "guess from " + network, Limit: 100, Window: guessWindow},
		{Key: "guess at " + email, Limit: 100, Window: guessWindow},
		{Key: "guess pair " + network + " " + email, Limit: 10, Window: guessWindow},
	}
}

// withPassword runs work if the password is right. Known and unknown addresses take the same steps and get the same
// errors. Each attempt is counted before it is tried, or a burst could outrun the count.
func (s *Service) withPassword(ctx context.Context, email, password string, from Browser,
	work func(tx *database.Tx, person Person) error,
) error {
	email = foldEmail(email)
	throttles := guessThrottles(email, from)
	var stored struct {
		ID   string `db:"id"`
		Hash string `db:"password_hash"`
	}
	var right bool
	err := inTurn(ctx, func() error {
		err := s.db.Write(ctx, func(tx *database.Tx) error {
			for _, throttle := range throttles {
				if err := throttle.Take(ctx, tx, s.Now()); err != nil {
					return err
				}
			}
			return whenMissing(tx.Get(ctx, &stored, `
				SELECT id, password_hash FROM people WHERE email = $1 AND disabled_at = 0`, email), nil)
		})
		right = err == nil && len(password) <= maxPasswordLength*utf8.UTFMax && passwordMatches(stored.Hash, password)
		return err
	})
	if err != nil {
		return err
	}
	if !right {
		return s.recordWrongPassword(ctx, stored.ID, from)
	}
	return s.db.Write(ctx, func(tx *database.Tx) error {
		var person Person
		if err := tx.Get(ctx, &person, `
			UPDATE people SET role = role WHERE id = $1 AND password_hash = $2 AND disabled_at = 0
			RETURNING id, email, name, role`, stored.ID, stored.Hash); err != nil {
			return whenMissing(err, errWrongPassword) // changed while it was being checked
		}
		for _, throttle := range throttles {
			if err := throttle.giveBack(ctx, tx); err != nil {
				return err
			}
		}
		return work(tx, person)
	})
}

// recordWrongPassword leaves out the address that was typed, which is sometimes a password in the wrong field.
func (s *Service) recordWrongPassword(ctx context.Context, personID string, from Browser) error {
	if err := s.db.Write(ctx, func(tx *database.Tx) error {
		return recordVia(ctx, tx, s.Now(), Actor{Person: Person{ID: personID}}, viaPanel,
			Event{Action: actionSignInFailed, Detail: "Wrong email address or password from " + from.clean().Address})
	}); err != nil {
		return err
	}
	return errWrongPassword
}
