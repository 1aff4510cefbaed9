package accounts

import (
	"context"
	"fmt"

	"github.com/lectern/lectern/internal/database"
	"github.com/lectern/lectern/internal/fault"
)

// SetRole changes what a person, and every agent of theirs, may do from the next request on.
func (s *Service) SetRole(ctx context.Context, by Actor, personID string, role Role) error {
	var problems fault.Problems
	checkRole(&problems, role)
	if err := problems.Err(); err != nil {
		return err
	}
	return s.changePerson(ctx, by, personID, func(tx *database.Tx, was Account) (Event, error) {
		if was.Role == role {
			return Event{}, nil
		}
		_, err := tx.Exec(ctx, `UPDATE people SET role = $2 WHERE id = $1`, personID, role)
		return Event{Action: "person.role", Detail: fmt.Sprintf("From %s to %s", was.Role, role)}, err
	})
}

// Disable signs a person out everywhere and revokes their connections. Enabling them brings neither back.
func (s *Service) Disable(ctx context.Context, by Actor, personID string) error {
	return s.changePerson(ctx, by, personID, func(tx *database.Tx, was Account) (Event, error) {
		if was.Disabled {
			return Event{}, nil
		}
		return Event{Action: "person.disable"}, s.shutOut(ctx, tx, by, personID)
	})
}

// Enable lets a disabled person sign in again.
func (s *Service) Enable(ctx context.Context, by Actor, personID string) error {
	return s.changePerson(ctx, by, personID, func(tx *database.Tx, was Account) (Event, error) {
		if !was.Disabled {
			return Event{}, nil
		}
		_, err := tx.Exec(ctx, `UPDATE people SET disabled_at = 0 WHERE id = $1`, personID)
		return Event{Action: "person.enable"}, err
	})
}

// Delete removes a person's details and secrets for good. The row stays, because courses and history point to it.
func (s *Service) Delete(ctx context.Context, by Actor, personID string) error {
	return s.changePerson(ctx, by, personID, func(tx *database.Tx, _ Account) (Event, error) {
		if err := s.shutOut(ctx, tx, by, personID); err != nil {
			return Event{}, err
		}
		// The id takes the address's place: it is unique, and no real address can equal it.
		if _, err := tx.Exec(ctx, `
			UPDATE people SET email = id, name = 'Deleted person', password_hash = '', deleted_at = $2 WHERE id = $1`,
			personID, s.Now()); err != nil {
			return Event{}, err
		}
		_, err := tx.Exec(ctx, `UPDATE audit_entries SET detail = '' WHERE person_id = $1 AND action IN ($2, $3)`,
			personID, actionSignIn, actionSignInFailed) // these hold network addresses
		return Event{Action: "person.delete"}, err
	})
}

func (s *Service) shutOut(ctx context.Context, tx *database.Tx, by Actor, personID string) error {
	if _, err := tx.Exec(ctx, `UPDATE people SET disabled_at = $2 WHERE id = $1`, personID, s.Now()); err != nil {
		return err
	}
	if err := endSignInsAndLinks(ctx, tx, personID, ""); err != nil {
		return err
	}
	var open []string
	if err := tx.Select(ctx, &open, `SELECT id FROM connections WHERE person_id = $1 AND revoked_at = 0`, personID); err != nil {
		return err
	}
	for _, id := range open {
		if err := s.revoke(ctx, tx, by, id, AccountClosed); err != nil {
			return err
		}
	}
	return nil
}

// changePerson applies a change and records it, unless it leaves no administrator. An empty event means no change.
func (s *Service) changePerson(ctx context.Context, by Actor, personID string,
	change func(tx *database.Tx, was Account) (Event, error),
) error {
	return s.administer(ctx, by, func(tx *database.Tx) error {
		was, err := accountByID(ctx, tx, personID)
		if err != nil {
			return err
		}
		event, err := change(tx, was)
		if err != nil || event.Action == "" {
			return err
		}
		remains, err := hasAdministrator(ctx, tx)
		if err != nil {
			return err
		}
		if !remains && was.Role == Admin {
			return fault.New(fault.Conflict, "%s is the last administrator. Make someone else an administrator first.", was.Name)
		}
		event.SubjectID = personID
		return Record(ctx, tx, s.Now(), by, event)
	})
}

// administer runs changes to people one at a time across replicas, and only while by is still an administrator.
func (s *Service) administer(ctx context.Context, by Actor, work func(tx *database.Tx) error) error {
	if !by.Administers() {
		return errAdminsOnly
	}
	return s.db.Write(ctx, func(tx *database.Tx) error {
		if _, err := tx.Exec(ctx, `
			INSERT INTO locks (name) VALUES ('people') ON CONFLICT (name) DO UPDATE SET name = excluded.name`); err != nil {
			return err
		}
		if by != Operator {
			var id string
			err := tx.Get(ctx, &id, selectAdministrators+` AND id = $1`, by.Person.ID)
			if err != nil {
				return whenMissing(err, errAdminsOnly)
			}
		}
		return work(tx)
	})
}

const selectAdministrators = `SELECT id FROM people WHERE role = 'admin' AND disabled_at = 0`

func hasAdministrator(ctx context.Context, db database.Querier) (exists bool, err error) {
	err = db.Get(ctx, &exists, `SELECT EXISTS (`+selectAdministrators+`)`)
	return exists, err
}
