// Package authoring is the one door to drafts. Tools, the panel and importers all call these operations, so they get
// the same converter, quiz validator, rights check and audit entry. It knows neither HTTP nor MCP.
//
// A write converts and validates its input first. Then one transaction locks the course, checks the rights again,
// merges with the head, and stores the revision, the receipt for retries and the audit entry.
package authoring

import (
	"context"
	"time"

	"github.com/maypok86/otter/v2"

	"github.com/lectern/lectern/authoring/internal/memo"
	"github.com/lectern/lectern/authoring/internal/revisions"
	"github.com/lectern/lectern/authoring/published"
	"github.com/lectern/lectern/authoring/search"
	"github.com/lectern/lectern/internal/database"
)

type (
	// Content is everything in a lesson that has a history.
	Content = revisions.Content
	// Revision is one immutable state of a lesson. It is shared between readers, who must not modify it.
	Revision = revisions.Revision
	// WantedPicture is a place where an image became its alt text.
	WantedPicture = revisions.WantedPicture
	// Author is who wrote something, and through which agent if any.
	Author = revisions.Author
	// Details is what a course says about itself.
	Details = published.Details
)

// Service reads and changes drafts.
type Service struct {
	db        *database.DB
	siteURL   string
	clock     func() time.Time
	revisions *revisions.Store
	library   *published.Library
	index     *search.Index
	outlines  *otter.Cache[string, *Outline]
}

// New makes the service. siteURL is how it recognises links to its own lessons.
func New(db *database.DB, siteURL string, clock func() time.Time) *Service {
	store := revisions.NewStore()
	return &Service{
		db:        db,
		siteURL:   siteURL,
		clock:     clock,
		revisions: store,
		library:   published.NewLibrary(db, store),
		index:     search.NewIndex(db, store),
		outlines:  memo.New[string](16, func(o *Outline) int { return o.memoryBytes }),
	}
}

// Library reads what is published, and nothing else.
func (s *Service) Library() *published.Library { return s.library }

// UpdateSearch indexes recent writes now, which spares the next search from doing it.
func (s *Service) UpdateSearch(ctx context.Context) error { return s.index.CatchUp(ctx) }

func (s *Service) now() database.Time { return database.At(s.clock()) }
