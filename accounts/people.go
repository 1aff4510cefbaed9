package accounts

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/lectern/lectern/internal/database"
	"github.com/lectern/lectern/internal/fault"
)

var (
	errAdminsOnly = fault.New(fault.Forbidden, "Only an administrator can manage people.")
	errStaffOnly  = fault.New(fault.Forbidden, "Only administrators, editors and instructors can do that.")
	errNoPerson   = fault.New(fault.NotFound, "There is no such person.")
)

// Account is a person as an administrator sees them.
type Account struct {
	Person
	Disabled    bool          `db:"disabled"`
	HasPassword bool          `db:"has_password"` // false until they accept their invitation
	CreatedAt   database.Time `db:"created_at"`
}

// State is "active", "invited" or "disabled".
func (a Account) State() string {
	switch {
	case a.Disabled:
		return "disabled"
	case a.HasPassword:
		return "active"
	}
	return "invited"
}

const selectAccounts = `
	SELECT id, email, name, role, disabled_at <> 0 AS disabled, password_hash <> '' AS has_password, created_at
	FROM people WHERE deleted_at = 0`

// Account finds a person by id, for an administrator.
func (s *Service) Account(ctx context.Context, by Actor, personID string) (Account, error) {
	if !by.Administers() {
		return Account{}, errAdminsOnly
	}
	return accountByID(ctx, s.db, personID)
}

func accountByID(ctx context.Context, db database.Querier, personID string) (account Account, err error) {
	err = db.Get(ctx, &account, selectAccounts+` AND id = $1`, personID)
	return account, whenMissing(err, errNoPerson)
}

// AccountByEmail finds a person by their address in any letter case, for an administrator.
func (s *Service) AccountByEmail(ctx context.Context, by Actor, email string) (account Account, err error) {
	if !by.Administers() {
		return account, errAdminsOnly
	}
	err = s.db.Get(ctx, &account, selectAccounts+` AND email = $1`, foldEmail(email))
	return account, whenMissing(err, fault.New(fault.NotFound,
		"Nobody has the address %q. `lectern user list` shows everyone.", email))
}

// Accounts lists everyone by name, for an administrator.
func (s *Service) Accounts(ctx context.Context, by Actor) ([]Account, error) {
	if !by.Administers() {
		return nil, errAdminsOnly
	}
	var all []Account
	err := s.db.Select(ctx, &all, selectAccounts)
	slices.SortFunc(all, func(a, b Account) int { return byName(a.Person, b.Person) })
	return all, err
}

// Staff lists the active administrators, editors and instructors by name, for any of them.
func (s *Service) Staff(ctx context.Context, actor Actor) ([]Person, error) {
	if !actor.Person.Role.IsStaff() {
		return nil, errStaffOnly
	}
	var staff []Person
	err := s.db.Select(ctx, &staff, `SELECT id, email, name, role FROM people WHERE disabled_at = 0 AND role <> $1`, Student)
	slices.SortFunc(staff, byName)
	return staff, err
}

// byName sorts in Go, because the two databases order text differently.
func byName(a, b Person) int {
	return cmp.Or(cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)), cmp.Compare(a.Email, b.Email))
}

// lockActivePerson holds a person's row, so that nothing is granted to them while they are being disabled.
func lockActivePerson(ctx context.Context, tx *database.Tx, personID string) (person Person, err error) {
	err = tx.Get(ctx, &person, `
		UPDATE people SET role = role WHERE id = $1 AND disabled_at = 0 RETURNING id, email, name, role`, personID)
	return person, whenMissing(err, fault.New(fault.Forbidden, "That account is disabled. An administrator can enable it."))
}

// whenMissing replaces the error of a look-up that found nothing.
func whenMissing(err, missing error) error {
	if errors.Is(err, database.ErrNoRows) {
		return missing
	}
	return err
}
