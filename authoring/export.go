package authoring

import (
	"context"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/authoring/media"
	"github.com/lectern/lectern/authoring/published"
	"github.com/lectern/lectern/internal/fault"
)

// ErrNotPublished answers a request for the release of a course that has none.
var ErrNotPublished = fault.New(fault.Conflict, "This course is not published. Publish it first, or export its draft.")

// Edition is a course at one moment, for an export. It names revisions, so later edits do not show in it.
type Edition struct {
	published.Manifest
	Slug  string
	Media []media.File // all of the course's

	service *Service
}

// Edition reads the current release of one of the actor's courses, or else its draft.
func (s *Service) Edition(ctx context.Context, actor accounts.Actor, address string, draft bool) (*Edition, error) {
	outline, err := s.Outline(ctx, actor, address)
	if err != nil {
		return nil, err
	}
	edition := &Edition{Slug: outline.Slug, service: s}
	switch {
	case draft:
		edition.Manifest = withEmptySections(outline)
	case outline.Live == nil:
		return nil, ErrNotPublished
	default:
		edition.Manifest = outline.Live.Manifest
	}
	edition.Media, err = s.AllMedia(ctx, actor, outline.ID)
	return edition, err
}

func withEmptySections(outline *Outline) published.Manifest {
	manifest := outline.Manifest()
	filled := manifest.Sections
	manifest.Sections = nil
	for _, section := range outline.Sections {
		next := published.Section{ID: section.ID, Slug: section.Slug, Title: section.Title}
		if len(section.Lessons) > 0 {
			next, filled = filled[0], filled[1:]
		}
		manifest.Sections = append(manifest.Sections, next)
	}
	return manifest
}

// Read gives the content of one of the edition's lessons.
func (e *Edition) Read(ctx context.Context, entry published.Entry) (*Revision, error) {
	return e.service.revisions.Get(ctx, e.service.db, entry.ID, entry.Revision)
}
