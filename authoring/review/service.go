// Package review is where a person vouches for a draft: what differs from what is live, and publishing it.
// Nothing here is open to a token, a tool or a command.
package review

import (
	"time"

	"github.com/lectern/lectern/authoring"
	"github.com/lectern/lectern/internal/database"
)

// Service reviews and publishes drafts.
type Service struct {
	db     *database.DB
	drafts *authoring.Service
	clock  func() time.Time
}

// New makes the service.
func New(db *database.DB, drafts *authoring.Service, clock func() time.Time) *Service {
	return &Service{db: db, drafts: drafts, clock: clock}
}

func (s *Service) now() database.Time { return database.At(s.clock()) }
