package accounts

import (
	"context"
	"fmt"
	"math"
	"net/netip"
	"time"

	"github.com/lectern/lectern/internal/database"
	"github.com/lectern/lectern/internal/fault"
)

// Throttle allows so many attempts at something within a window. The count is in the database, so replicas share it.
type Throttle struct {
	Key    string // what is attempted, and by whom
	Limit  int
	Window time.Duration
}

// ThrottledError is a fault.RateLimited that knows when the window ends.
type ThrottledError struct{ Wait time.Duration }

func (e *ThrottledError) Error() string {
	return fmt.Sprintf("There have been too many attempts. Try again in %.0f min.", math.Ceil(e.Wait.Minutes()))
}

func (e *ThrottledError) Unwrap() error { return fault.New(fault.RateLimited, "%s", e.Error()) }

// Take counts one attempt, or returns a ThrottledError, on which the transaction should roll back.
func (t Throttle) Take(ctx context.Context, tx *database.Tx, now database.Time) error {
	var window struct {
		Attempts  int           `db:"attempts"`
		ExpiresAt database.Time `db:"expires_at"`
	}
	err := tx.Get(ctx, &window, `
		INSERT INTO throttles (hash, attempts, expires_at) VALUES ($1, 1, $2)
		ON CONFLICT (hash) DO UPDATE SET
			attempts = CASE WHEN throttles.expires_at > $3 THEN throttles.attempts + 1 ELSE 1 END,
			expires_at = CASE WHEN throttles.expires_at > $3 THEN throttles.expires_at ELSE excluded.expires_at END
		RETURNING attempts, expires_at`, Hash(t.Key), database.At(now.Time().Add(t.Window)), now)
	if err == nil && window.Attempts > t.Limit {
		return &ThrottledError{Wait: window.ExpiresAt.Time().Sub(now.Time())}
	}
	return err
}

func (t Throttle) giveBack(ctx context.Context, tx *database.Tx) error {
	_, err := tx.Exec(ctx, `UPDATE throttles SET attempts = attempts - 1 WHERE hash = $1 AND attempts > 0`, Hash(t.Key))
	return err
}

// Network is the part of an IP address that a throttle counts by: one IPv6 subscriber has a whole /64.
func Network(address string) string {
	parsed, err := netip.ParseAddr(address)
	if err != nil {
		return address
	}
	if parsed = parsed.Unmap(); parsed.Is4() {
		return parsed.String()
	}
	return netip.PrefixFrom(parsed, 64).Masked().String()
}
