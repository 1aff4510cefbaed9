package authoring

import (
	"context"
	"io"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/authoring/internal/scope"
	"github.com/lectern/lectern/authoring/media"
	"github.com/lectern/lectern/internal/database"
	"github.com/lectern/lectern/internal/fault"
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

// AddMedia checks and stores a file as it reads it, and then gives it to a course. No lesson shows it yet.
func (s *Service) AddMedia(ctx context.Context, actor accounts.Actor, address, name string, body io.Reader) (media.File, error) {
	course, err := s.Course(ctx, actor, address)
	if err != nil {
		return media.File{}, err
	}
	file, err := s.StoreMedia(ctx, actor, name, body)
	if err != nil {
		return media.File{}, err
	}
	return file, s.giveMedia(ctx, actor, course.ID, file)
}

// AddEmbed gives a course the video at a YouTube or Vimeo link.
func (s *Service) AddEmbed(ctx context.Context, actor accounts.Actor, address, link string) (media.File, error) {
	course, err := s.Course(ctx, actor, address)
	if err != nil {
		return media.File{}, err
	}
	file, err := media.Embed(link, s.clock())
	if err != nil {
		return media.File{}, err
	}
	return file, s.giveMedia(ctx, actor, course.ID, file)
}

// StoreMedia checks and stores a file for a course that may not exist yet. Its id can go into lessons at once, but
// unless attachMedia gives it to a course within a few hours, it is swept away.
func (s *Service) StoreMedia(ctx context.Context, actor accounts.Actor, name string, body io.Reader) (media.File, error) {
	if err := mayAddMedia(actor); err != nil {
		return media.File{}, err
	}
	return media.Store(ctx, s.db, s.clock, name, body)
}

func (s *Service) giveMedia(ctx context.Context, actor accounts.Actor, courseID string, file media.File) error {
	return s.db.Write(ctx, func(tx *database.Tx) error {
		if err := scope.Lock(ctx, tx, s.now(), actor, courseID); err != nil {
			return err
		}
		return s.attachMedia(ctx, tx, actor, courseID, file)
	})
}

// attachMedia gives a stored file or an embed to a course that tx has locked or created.
func (s *Service) attachMedia(ctx context.Context, tx *database.Tx, actor accounts.Actor, courseID string, file media.File) error {
	if err := mayAddMedia(actor); err != nil {
		return err
	}
	if err := media.Attach(ctx, tx, courseID, file); err != nil {
		return err
	}
	return accounts.Record(ctx, tx, s.now(), actor, accounts.Event{Action: "media.add", CourseID: courseID, SubjectID: file.ID, Detail: file.Name})
}

// mayAddMedia admits staff in the panel and at the command line, and no agent.
func mayAddMedia(actor accounts.Actor) error {
	if !actor.Person.Role.IsStaff() || !actor.SignedIn() && actor.Connection.Kind != accounts.Command {
		return fault.New(fault.Forbidden, "Only a person can add media.")
	}
	return scope.Writable(actor)
}

// SweepMedia deletes the bytes of abandoned uploads and of purged files.
func (s *Service) SweepMedia(ctx context.Context) error { return media.Sweep(ctx, s.db, s.clock()) }
