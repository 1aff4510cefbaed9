package accounts

import (
	"context"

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
	var row actorRow
	err := s.db.Get(ctx, &row, `SELECT `+actorColumns+`
		FROM connections c JOIN people p ON p.id = c.person_id WHERE c.id = $1 AND `+connectionIsLive, connectionID, s.Now())
	if err == nil && !row.Person.Role.IsStaff() {
		err = errConnectionEnded
	}
	return Actor{Person: row.Person, Connection: row.Connection}, whenMissing(err, errConnectionEnded)
}

var errConnectionEnded = fault.New(fault.NotFound, "This connection was revoked, or its person is no longer active staff. Tell the user.")
