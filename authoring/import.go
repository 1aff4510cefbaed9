package authoring

import (
	"context"
	"errors"
	"io"
	"maps"
	"slices"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/authoring/media"
	"github.com/lectern/lectern/internal/database"
)

// Import gathers a course, or questions for a lesson, that arrives from a file. Nothing of it can be seen until one
// transaction stores it all. It is for one goroutine, which closes it.
type Import struct {
	service  *Service
	actor    accounts.Actor
	media    map[string]media.File // by id: stored, and not yet a course's
	kinds    map[string]string
	shown    map[string]bool // the media that something shows
	sections []importedSection
	titles   titleSet // of sections
	spool    lessonSpool
}

// BeginImport starts an import, for a person in the panel or at the command line.
func (s *Service) BeginImport(actor accounts.Actor) (*Import, error) {
	if err := mayAddMedia(actor); err != nil {
		return nil, err
	}
	return &Import{
		service: s, actor: actor, titles: titleSet{},
		media: map[string]media.File{}, kinds: map[string]string{}, shown: map[string]bool{},
	}, nil
}

// StoreMedia checks and stores a file, whose id lessons and questions of this import may then use.
func (i *Import) StoreMedia(ctx context.Context, name string, body io.Reader) (media.File, error) {
	return i.keep(i.service.StoreMedia(ctx, i.actor, name, body))
}

// Embed is StoreMedia for a YouTube or Vimeo link.
func (i *Import) Embed(link string) (media.File, error) {
	return i.keep(media.Embed(link, i.service.clock()))
}

func (i *Import) keep(file media.File, err error) (media.File, error) {
	if err == nil {
		i.media[file.ID], i.kinds[file.ID] = file, file.Kind
	}
	return file, err
}

func (i *Import) converter() *converter {
	return &converter{kinds: func() (map[string]string, error) { return i.kinds, nil }}
}

func (i *Import) show(mediaIDs []string) {
	for _, id := range mediaIDs {
		i.shown[id] = true
	}
}

func (i *Import) attachShown(ctx context.Context, tx *database.Tx, courseID string) error {
	for _, id := range slices.Sorted(maps.Keys(i.shown)) {
		if err := i.service.attachMedia(ctx, tx, i.actor, courseID, i.media[id]); err != nil {
			return err
		}
	}
	tx.AfterCommit(func() { maps.DeleteFunc(i.media, func(id string, _ media.File) bool { return i.shown[id] }) })
	return nil
}

// Close deletes whatever was stored and did not become part of a course, even when ctx has ended.
func (i *Import) Close(ctx context.Context) error {
	err := i.spool.close()
	for _, file := range i.media {
		if failure := media.Discard(context.WithoutCancel(ctx), i.service.db, file); failure != nil {
			return errors.Join(err, failure)
		}
	}
	return err
}
