package accounts

import (
	"context"

	"github.com/lectern/lectern/internal/database"
	"github.com/lectern/lectern/internal/fault"
)

// LocalPerson is the member of staff that a command would act as: the one with that email, or the first administrator.
func (s *Service) LocalPerson(ctx context.Context, email string) (Person, error) {
	account, err := s.localAccount(ctx, email)
	if err == nil && (account.Disabled || !account.Role.IsStaff()) {
		err = fault.New(fault.Forbidden, "%s is not active staff. Choose someone else with --as.", account.Email)
	}
	return account.Person, err
}

// Current reads a connection's actor again. It is what Authenticate does for a door that has no token, such as stdio.
func (s *Service) Current(ctx context.Context, connectionID string) (Actor, error) {
	row, err := s.liveConnection(ctx, s.db, connectionID)
	if err != nil {
		return Actor{}, whenMissing(err, errConnectionEnded)
	}
	if !row.Person.Role.IsStaff() {
		return Actor{}, errConnectionEnded
	}
	s.noteUse(ctx, "connections", row.ID, row.LastUsedAt)
	return row.actor(), nil
}

var errConnectionEnded = fault.New(fault.NotFound, "This connection was revoked, or its person is no longer active staff. Tell the user.")

// LocalActor is who stdio and commands act as: the person with that address, or with none the first administrator.
// It reuses their unrevoked connection of that kind and name.
func (s *Service) LocalActor(ctx context.Context, email string, kind ConnectionKind, name string) (Actor, error) {
	account, err := s.localAccount(ctx, email)
	if err != nil {
		return Actor{}, err
	}
	connection := Connection{Kind: kind, Name: OneLine(name, MaxNameLength)}
	err = s.db.Write(ctx, func(tx *database.Tx) error {
		if err := lockStaff(ctx, tx, account.ID); err != nil {
			return err
		}
		err := tx.Get(ctx, &connection.ID, `
			SELECT coalesce(min(id), '') FROM connections WHERE person_id = $1 AND kind = $2 AND name = $3 AND revoked_at = 0`,
			account.ID, kind, connection.Name)
		if err == nil && connection.ID == "" {
			connection.ID, err = s.Connect(ctx, tx, Operator, account.ID, NewConnection{Kind: kind, Name: connection.Name})
		}
		return err
	})
	if err != nil {
		return Actor{}, err
	}
	s.noteUse(ctx, "connections", connection.ID, 0)
	return Actor{Person: account.Person, Connection: connection}, nil
}

func (s *Service) localAccount(ctx context.Context, email string) (first Account, err error) {
	if email != "" {
		return s.AccountByEmail(ctx, Operator, email)
	}
	err = s.db.Get(ctx, &first, selectAccounts+` AND id IN (`+selectAdministrators+`) ORDER BY id LIMIT 1`)
	return first, whenMissing(err, fault.New(fault.NotFound, "There is no administrator yet. Open the set-up link that "+
		"`lectern serve` prints, or run `lectern user add EMAIL --name NAME --role admin`."))
}
