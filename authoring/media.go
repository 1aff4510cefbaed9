package authoring

import (
	"context"
	"io"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/authoring/internal/scope"
	"github.com/lectern/lectern/authoring/media"
)

// Media describes one piece of media in one of the actor's courses.
func (s *Service) Media(ctx context.Context, actor accounts.Actor, courseID, id string) (media.File, error) {
	if err := scope.Check(ctx, s.db, actor, courseID); err != nil {
		return media.File{}, err
	}
	return media.Find(ctx, s.db, courseID, id)
}

// AllMedia describes all the media of one of the actor's courses.
func (s *Service) AllMedia(ctx context.Context, actor accounts.Actor, courseID string) ([]media.File, error) {
	if err := scope.Check(ctx, s.db, actor, courseID); err != nil {
		return nil, err
	}
	return media.List(ctx, s.db, courseID)
}

// OpenMedia reads the bytes of a file that Media or AllMedia described.
func (s *Service) OpenMedia(ctx context.Context, file media.File) io.ReadSeeker {
	return media.Open(ctx, s.db, file)
}
