package authoring

import (
	"context"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/authoring/media"
	"github.com/lectern/lectern/internal/database"
	"github.com/lectern/lectern/internal/fault"
)

var errStillLive = fault.New(fault.Conflict, "Learners can still see this. Publish its removal on the Review tab, and then delete it for good.")

// PurgeLesson deletes a lesson in the trash with every trace of what it said. It is refused while the lesson is live.
func (s *Service) PurgeLesson(ctx context.Context, actor accounts.Actor, courseAddress, slug string) error {
	return s.purgeWithin(ctx, actor, courseAddress, func(tx *database.Tx, course Course) (accounts.Event, error) {
		lesson, err := findTrashed(ctx, tx, selectTrashedLessons+`AND slug = $2`, course.ID, slug)
		if err != nil {
			return accounts.Event{}, err
		}
		return accounts.Event{Action: "lesson.purge", SubjectID: lesson.ID}, s.erase(ctx, tx, course, "", []string{lesson.ID})
	})
}

// PurgeSection is PurgeLesson for a section in the trash and all of its lessons.
func (s *Service) PurgeSection(ctx context.Context, actor accounts.Actor, courseAddress, slug string) error {
	return s.purgeWithin(ctx, actor, courseAddress, func(tx *database.Tx, course Course) (accounts.Event, error) {
		section, err := findTrashed(ctx, tx, selectTrashedSections+`AND slug = $2`, course.ID, slug)
		if err != nil {
			return accounts.Event{}, err
		}
		var lessonIDs []string
		if err := tx.Select(ctx, &lessonIDs, `SELECT id FROM lessons WHERE section_id = $1`, section.ID); err != nil {
			return accounts.Event{}, err
		}
		return accounts.Event{Action: "section.purge", SubjectID: section.ID}, s.erase(ctx, tx, course, section.ID, lessonIDs)
	})
}

// PurgeCourse deletes a course in the trash with all that it holds. The audit trail keeps who did what and when, but no titles.
func (s *Service) PurgeCourse(ctx context.Context, actor accounts.Actor, slug string) error {
	return s.purge(ctx, actor, func(tx *database.Tx) error {
		course, err := s.lockTrashedCourse(ctx, tx, actor, slug)
		if err != nil {
			return err
		}
		files, err := media.List(ctx, tx, course.ID)
		if err != nil {
			return err
		}
		if err := removeMedia(ctx, tx, course.ID, files); err != nil {
			return err
		}
		err = execEach(ctx, tx, course.ID,
			`UPDATE audit_entries SET detail = '' WHERE course_id = $1`,
			`DELETE FROM connection_courses WHERE course_id = $1`,
			`DELETE FROM courses WHERE id = $1`)
		if err != nil {
			return err
		}
		return accounts.Record(ctx, tx, s.now(), actor, accounts.Event{Action: "course.purge", CourseID: course.ID, SubjectID: course.ID})
	})
}

// purge runs one purge at a time, since courses share blobs, and then has the database let go of the deleted bytes.
func (s *Service) purge(ctx context.Context, actor accounts.Actor, work func(*database.Tx) error) error {
	if !actor.SignedIn() || !actor.Administers() {
		return fault.New(fault.Forbidden, "Only an administrator can delete something for good, in the panel.")
	}
	err := s.db.Write(ctx, func(tx *database.Tx) error {
		if err := tx.Send(ctx, `INSERT INTO locks (name) VALUES ('purge') ON CONFLICT (name) DO UPDATE SET name = excluded.name`); err != nil {
			return err
		}
		return work(tx)
	})
	if err != nil {
		return err
	}
	ctx = context.WithoutCancel(ctx)
	if err := s.SweepMedia(ctx); err != nil {
		return err
	}
	emptied, err := s.db.EmptyLog(ctx)
	if err == nil && !emptied {
		return fault.New(fault.Conflict, "It was deleted, but the database was being read, so its log file may hold a copy until Lectern is next stopped.")
	}
	return err
}

func (s *Service) purgeWithin(ctx context.Context, actor accounts.Actor, address string, work handWrite) error {
	course, err := s.Course(ctx, actor, address)
	if err != nil {
		return err
	}
	return s.purge(ctx, actor, func(tx *database.Tx) error {
		_, err := s.writeByHand(ctx, tx, actor, course.ID, work)
		return err
	})
}

// erase deletes lessons, and their section if one is named. Revisions, comments and the search index go with their rows.
func (s *Service) erase(ctx context.Context, tx *database.Tx, course Course, sectionID string, lessonIDs []string) error {
	gone := map[string]bool{}
	for _, id := range lessonIDs {
		gone[id] = true
	}
	if sectionID != "" {
		gone[sectionID] = true
	}
	if err := strikeFromReleases(ctx, tx, course, gone); err != nil {
		return err
	}
	unused, err := s.mediaUnusedWithout(ctx, tx, course.ID, gone)
	if err != nil {
		return err
	}
	if err := removeMedia(ctx, tx, course.ID, unused); err != nil {
		return err
	}
	for id := range gone {
		err := execEach(ctx, tx, id,
			`UPDATE audit_entries SET detail = '' WHERE subject_id = $1`,
			`UPDATE audit_entries SET detail = '' WHERE subject_id IN (SELECT id FROM comments WHERE lesson_id = $1)`,
			`DELETE FROM lessons WHERE id = $1`)
		if err != nil {
			return err
		}
		if err := tx.Send(ctx, `DELETE FROM receipts WHERE course_id = $1 AND answer LIKE $2`, course.ID, "%"+id+"%"); err != nil {
			return err
		}
	}
	return tx.Send(ctx, `DELETE FROM sections WHERE id = $1`, sectionID)
}

func execEach(ctx context.Context, tx *database.Tx, argument string, statements ...string) error {
	for _, statement := range statements {
		if err := tx.Send(ctx, statement, argument); err != nil {
			return err
		}
	}
	return nil
}
