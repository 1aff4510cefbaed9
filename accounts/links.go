package accounts

import (
	"context"
	"time"

	"github.com/lectern/lectern/internal/database"
	"github.com/lectern/lectern/internal/fault"
)

const linkLifetime = 7 * 24 * time.Hour

var errPasswordLink = fault.New(fault.NotFound,
	"This link has been used, replaced or has expired. Sign in, or ask an administrator for a new one.")

// PasswordURL is where a password link with that secret leads, on the installation at publicURL.
func PasswordURL(publicURL, secret string) string { return publicURL + "/password?token=" + secret }

// PasswordLink makes the secret of a one-time link with which a person chooses a password: an invitation or a reset.
// It replaces their earlier links. Their present password works until the link is used.
func (s *Service) PasswordLink(ctx context.Context, by Actor, personID string) (secret string, err error) {
	err = s.changePerson(ctx, by, personID, func(tx *database.Tx, _ Account) (Event, error) {
		if _, err := lockActivePerson(ctx, tx, personID); err != nil {
			return Event{}, err
		}
		if _, err := tx.Exec(ctx, `DELETE FROM password_links WHERE person_id = $1`, personID); err != nil {
			return Event{}, err
		}
		secret, err = s.insertLink(ctx, tx, personID)
		return Event{Action: "person.link"}, err
	})
	return secret, err
}

// Invitation is a new account and the secret of its password link.
type Invitation struct {
	Person
	Secret string // empty when the address already had an account, which is left as it was
}

// Invite adds people with no password, all of them or none, for an administrator.
func (s *Service) Invite(ctx context.Context, by Actor, people []NewPerson) ([]Invitation, error) {
	invitations := make([]Invitation, len(people))
	return invitations, s.administer(ctx, by, func(tx *database.Tx) error {
		for i, invited := range people {
			person, _, err := invited.prepare(ctx, false)
			if err == nil {
				err = s.insertPerson(ctx, tx, by, by.Via(), person, "")
			}
			if err == nil {
				invitations[i].Secret, err = s.insertLink(ctx, tx, person.ID)
			}
			if err != nil && !fault.Is(err, fault.AlreadyExists) {
				return err
			}
			invitations[i].Person = person
		}
		return nil
	})
}

func (s *Service) insertLink(ctx context.Context, db database.Querier, personID string) (string, error) {
	secret := NewSecret("")
	_, err := db.Exec(ctx, `INSERT INTO password_links (hash, person_id, expires_at) VALUES ($1, $2, $3)`,
		Hash(secret), personID, s.after(linkLifetime))
	return secret, err
}

// LinkOwner says whose password a link sets. It does not use the link up, since mail scanners open links too.
func (s *Service) LinkOwner(ctx context.Context, secret string) (Account, error) {
	return s.linkOwner(ctx, s.db, secret)
}

func (s *Service) linkOwner(ctx context.Context, db database.Querier, secret string) (owner Account, err error) {
	err = db.Get(ctx, &owner, selectAccounts+`
		AND disabled_at = 0 AND id = (SELECT person_id FROM password_links WHERE hash = $1 AND expires_at > $2)`,
		Hash(secret), s.Now())
	return owner, whenMissing(err, errPasswordLink)
}

// UseLink sets the name and password of the link's owner, and signs them out everywhere.
func (s *Service) UseLink(ctx context.Context, secret, name, password string) (Person, error) {
	owner, err := s.LinkOwner(ctx, secret)
	if err != nil {
		return Person{}, err
	}
	chosen, hash, err := NewPerson{Email: owner.Email, Name: name, Role: owner.Role, Password: password}.prepare(ctx, true)
	if err != nil {
		return Person{}, err
	}
	owner.Name = chosen.Name
	return owner.Person, s.db.Write(ctx, func(tx *database.Tx) error {
		// This takes the person's row first, so that of two uses at once the second finds the link gone.
		if _, err := tx.Exec(ctx, `UPDATE people SET name = $2 WHERE id = $1`, owner.ID, owner.Name); err != nil {
			return err
		}
		if _, err := s.linkOwner(ctx, tx, secret); err != nil {
			return err
		}
		if err := storePassword(ctx, tx, owner.ID, hash, ""); err != nil {
			return err
		}
		return recordVia(ctx, tx, s.Now(), Actor{Person: owner.Person}, viaPanel,
			Event{Action: actionPassword, SubjectID: owner.ID, Detail: "With a one-time link"})
	})
}
