package accounts

import (
	"context"

	"github.com/lectern/lectern/internal/database"
	"github.com/lectern/lectern/internal/fault"
)

// NewPerson is someone to add. With no password they cannot sign in until they follow a password link.
type NewPerson struct {
	Email    string
	Name     string
	Role     Role
	Password string
}

// AddPerson makes an account, for an administrator.
func (s *Service) AddPerson(ctx context.Context, by Actor, p NewPerson) (Person, error) {
	if !by.Administers() {
		return Person{}, errAdminsOnly
	}
	person, hash, err := p.prepare(ctx, p.Password != "")
	if err != nil {
		return Person{}, err
	}
	return person, s.administer(ctx, by, func(tx *database.Tx) error {
		return s.insertPerson(ctx, tx, by, by.Via(), person, hash)
	})
}

// check gives the person as they would be stored, and what is wrong with them apart from the password.
func (p NewPerson) check() (Person, fault.Problems) {
	var problems fault.Problems
	person := Person{ID: database.NewID(), Email: checkEmail(&problems, p.Email), Name: checkName(&problems, p.Name), Role: p.Role}
	checkRole(&problems, p.Role)
	return person, problems
}

// prepare checks every field, and hashes the password before a transaction is open.
func (p NewPerson) prepare(ctx context.Context, withPassword bool) (person Person, hash string, err error) {
	person, problems := p.check()
	if !withPassword {
		return person, "", problems.Err()
	}
	hash, err = newPasswordHash(ctx, p.Password, problems)
	return person, hash, err
}

func (s *Service) insertPerson(ctx context.Context, tx *database.Tx, by Actor, via string, person Person, hash string) error {
	added, err := tx.Exec(ctx, `
		INSERT INTO people (id, email, name, role, password_hash, created_at) VALUES ($1, $2, $3, $4, $5, $6)
		ON CONFLICT (email) DO NOTHING`, person.ID, person.Email, person.Name, person.Role, hash, s.Now())
	if err != nil {
		return err
	}
	if added == 0 {
		return fieldError(fault.AlreadyExists, "email", person.Email+" already has an account.")
	}
	return recordVia(ctx, tx, s.Now(), by, via,
		Event{Action: "person.add", SubjectID: person.ID, Detail: "As " + string(person.Role)})
}
