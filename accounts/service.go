package accounts

import (
	"context"
	"log/slog"
	"time"

	"github.com/lectern/lectern/internal/database"
)

// lastUseStep is how stale a "last used" time may be, which keeps writes off the path of most requests.
const lastUseStep = time.Minute

// Service keeps the accounts of one installation. It caches nothing, so a change bites at once on every replica.
type Service struct {
	db    *database.DB
	clock func() time.Time
}

// New makes a Service that tells the time by now.
func New(db *database.DB, now func() time.Time) *Service {
	return &Service{db: db, clock: now}
}

// Now is the time by the service's clock.
func (s *Service) Now() database.Time { return s.after(0) }

func (s *Service) after(wait time.Duration) database.Time { return database.At(s.clock().Add(wait)) }

// Sweep clears away what has expired. Nothing depends on it for safety: every look-up checks the time itself.
func (s *Service) Sweep(ctx context.Context) error {
	for _, table := range []string{"tokens", "sign_ins", "password_links", "throttles"} {
		if _, err := s.db.Exec(ctx, `DELETE FROM `+table+` WHERE expires_at BETWEEN 1 AND $1`, s.Now()); err != nil {
			return err
		}
	}
	return nil
}

// noteUse updates a sign-in's or a connection's last use when it is stale. A full disk must not stop reading,
// so a failure is only logged.
func (s *Service) noteUse(ctx context.Context, table, id string, lastUsedAt database.Time) {
	stale := s.after(-lastUseStep)
	if lastUsedAt > stale {
		return
	}
	_, err := s.db.Exec(ctx, `UPDATE `+table+` SET last_used_at = $2 WHERE id = $1 AND last_used_at <= $3`, id, s.Now(), stale)
	if err != nil && ctx.Err() == nil {
		slog.WarnContext(ctx, "last use was not recorded", "error", err)
	}
}
