package authoring

import (
	"context"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/authoring/internal/scope"
	"github.com/lectern/lectern/internal/database"
)

const selectTrashedCourses = `SELECT c.id, c.slug, c.title, c.trashed_at FROM courses c WHERE c.trashed_at <> 0 AND`

// TrashedCourses lists the actor's courses in the trash, the latest first.
func (s *Service) TrashedCourses(ctx context.Context, actor accounts.Actor) (courses []Trashed, err error) {
	err = s.db.Select(ctx, &courses, selectTrashedCourses+scope.Allowed(actor)+` ORDER BY c.trashed_at DESC`, scope.Args(actor)...)
	return courses, err
}

// TrashCourse hides a course from staff, agents and learners. It also unpublishes it, so that restoring it shows
// learners nothing that they were not expecting. Its releases stay.
func (s *Service) TrashCourse(ctx context.Context, actor accounts.Actor, address string) error {
	return s.byHand(ctx, actor, address, "move a course to the trash", func(tx *database.Tx, course Course) (accounts.Event, error) {
		err := tx.Send(ctx, `UPDATE courses SET trashed_at = $2, release_id = '' WHERE id = $1`, course.ID, s.now())
		return accounts.Event{Action: "course.trash", SubjectID: course.ID, Detail: course.Title}, err
	})
}

// RestoreCourse brings a course back as a draft, and reports whether it has releases that could be made live again.
func (s *Service) RestoreCourse(ctx context.Context, actor accounts.Actor, slug string) (hasReleases bool, err error) {
	if err := scope.InPerson(actor, "restore a course"); err != nil {
		return false, err
	}
	err = s.db.Write(ctx, func(tx *database.Tx) error {
		course, err := s.lockTrashedCourse(ctx, tx, actor, slug)
		if err != nil {
			return err
		}
		if err := tx.Send(ctx, `UPDATE courses SET trashed_at = 0 WHERE id = $1`, course.ID); err != nil {
			return err
		}
		if err := tx.Get(ctx, &hasReleases, `SELECT EXISTS (SELECT 1 FROM releases WHERE course_id = $1)`, course.ID); err != nil {
			return err
		}
		return accounts.Record(ctx, tx, s.now(), actor, accounts.Event{Action: "course.restore", CourseID: course.ID, SubjectID: course.ID, Detail: course.Title})
	})
	return hasReleases, err
}

// lockTrashedCourse looks again once it holds the lock, since the course may have been restored meanwhile.
func (s *Service) lockTrashedCourse(ctx context.Context, tx *database.Tx, actor accounts.Actor, slug string) (Trashed, error) {
	course, err := findTrashed(ctx, tx, selectTrashedCourses+scope.Allowed(actor)+` AND c.slug = $3`, scope.Args(actor, slug)...)
	if err != nil {
		return Trashed{}, err
	}
	if err := scope.LockUnchecked(ctx, tx, s.now(), actor, course.ID); err != nil {
		return Trashed{}, err
	}
	return findTrashed(ctx, tx, selectTrashedCourses+scope.Allowed(actor)+` AND c.id = $3`, scope.Args(actor, course.ID)...)
}
