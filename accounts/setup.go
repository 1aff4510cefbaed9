package accounts

import (
	"context"

	"github.com/lectern/lectern/internal/database"
	"github.com/lectern/lectern/internal/fault"
)

var errSetupLink = fault.New(fault.NotFound,
	"This set-up link no longer works. If there is an administrator, sign in. If not, restart Lectern to get a new link.")

// SetupSecret makes the secret of a link that creates the first administrator, when there is none.
// Each replica prints its own, and all of them stop working once one is used.
func (s *Service) SetupSecret(ctx context.Context) (secret string, needed bool, err error) {
	if exists, err := hasAdministrator(ctx, s.db); exists || err != nil {
		return "", false, err
	}
	secret, err = s.insertLink(ctx, s.db, "")
	return secret, true, err
}

// CheckSetup returns fault.NotFound unless secret can still create the first administrator.
func (s *Service) CheckSetup(ctx context.Context, secret string) error {
	return s.checkSetup(ctx, s.db, secret)
}

func (s *Service) checkSetup(ctx context.Context, db database.Querier, secret string) error {
	var hash string
	return whenMissing(db.Get(ctx, &hash, `
		SELECT hash FROM password_links
		WHERE hash = $1 AND person_id = '' AND expires_at > $2 AND NOT EXISTS (`+selectAdministrators+`)`,
		Hash(secret), s.Now()), errSetupLink)
}

// SetUp creates the first administrator.
func (s *Service) SetUp(ctx context.Context, secret string, p NewPerson) (Person, error) {
	if err := s.CheckSetup(ctx, secret); err != nil {
		return Person{}, err
	}
	p.Role = Admin
	person, hash, err := p.prepare(ctx, true)
	if err != nil {
		return Person{}, err
	}
	return person, s.administer(ctx, Operator, func(tx *database.Tx) error {
		if err := s.checkSetup(ctx, tx, secret); err != nil {
			return err
		}
		if _, err := tx.Exec(ctx, `DELETE FROM password_links WHERE person_id = ''`); err != nil {
			return err
		}
		return s.insertPerson(ctx, tx, Actor{Person: person}, viaPanel, person, hash)
	})
}
