package authoring

import (
	"context"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/authoring/internal/scope"
	"github.com/lectern/lectern/authoring/media"
	"github.com/lectern/lectern/internal/database"
)

// DuplicateCourse makes a draft course, with the actor as its instructor, from another's draft and the media that it
// shows. History, comments, releases and the trash are not copied.
func (s *Service) DuplicateCourse(ctx context.Context, actor accounts.Actor, address string, typed Details) (course Course, err error) {
	if err := scope.InPerson(actor, "duplicate a course"); err != nil {
		return Course{}, err
	}
	source, err := s.Outline(ctx, actor, address)
	if err != nil {
		return Course{}, err
	}
	var input inspection
	details := input.details(typed)
	if err := input.Err(); err != nil {
		return Course{}, err
	}
	copies := make(map[string]firstRevision, len(source.Lessons))
	for _, lesson := range source.Lessons {
		head, err := s.Read(ctx, lesson.Lesson, lesson.Revision)
		if err != nil {
			return Course{}, err
		}
		if copies[lesson.ID], err = prepareFirst(head.Content, nil); err != nil {
			return Course{}, err
		}
	}
	err = s.db.Write(ctx, func(tx *database.Tx) error {
		if err := lockCreator(ctx, tx, actor); err != nil {
			return err
		}
		if err := refuseCourseNamesake(ctx, tx, actor, details.Title); err != nil {
			return err
		}
		if course, err = s.insertCourse(ctx, tx, actor, details); err != nil {
			return err
		}
		if err := shareMedia(ctx, tx, actor, source, course.ID); err != nil {
			return err
		}
		if err := s.copySections(ctx, tx, actor, source, course, copies); err != nil {
			return err
		}
		return accounts.Record(ctx, tx, s.now(), actor, accounts.Event{Action: "course.create", CourseID: course.ID, SubjectID: course.ID, Detail: course.Title})
	})
	return course, err
}

// shareMedia holds the source's row without changing it, so that no purge takes the bytes away meanwhile.
func shareMedia(ctx context.Context, tx *database.Tx, actor accounts.Actor, source *Outline, courseID string) error {
	if err := tx.Send(ctx, `UPDATE courses SET version = version WHERE id = $1`, source.ID); err != nil {
		return err
	}
	if err := scope.Check(ctx, tx, actor, source.ID); err != nil {
		return err
	}
	shown := map[string]bool{}
	for _, lesson := range source.Lessons {
		for _, id := range lesson.facts.Media {
			shown[id] = true
		}
	}
	files, err := media.List(ctx, tx, source.ID)
	for i := 0; err == nil && i < len(files); i++ {
		if shown[files[i].ID] {
			err = media.Share(ctx, tx, courseID, files[i])
		}
	}
	return err
}

// copySections keeps each lesson's slug, so that links between lessons hold.
func (s *Service) copySections(ctx context.Context, tx *database.Tx, actor accounts.Actor, source *Outline, course Course, copies map[string]firstRevision) error {
	links := relinking{siteURL: s.siteURL, from: source.Slug, to: course.Slug}
	for i, original := range source.Sections {
		section, err := insertSection(ctx, tx, course.ID, original.Title, int64(i+1))
		if err != nil {
			return err
		}
		for place, lesson := range original.Lessons {
			first := copies[lesson.ID]
			if moved := links.moved(lesson.facts.Links); len(moved) > 0 {
				if first, err = prepareFirst(relink(first.revision.Content, moved), nil); err != nil {
					return err
				}
			}
			if _, err := s.insertLesson(ctx, tx, actor, Lesson{CourseID: course.ID, SectionID: section.ID, Slug: lesson.Slug}, int64(place+1), first); err != nil {
				return err
			}
		}
	}
	return nil
}

// DuplicateLesson puts a copy of a lesson's head, with no history, after the lesson. It returns the copy.
func (s *Service) DuplicateLesson(ctx context.Context, actor accounts.Actor, original Lesson) (copied Lesson, err error) {
	const suffix = " (copy)"
	head, err := s.Read(ctx, original, original.Revision)
	if err != nil {
		return Lesson{}, err
	}
	content := head.Content
	content.Title = excerpt(content.Title, MaxTitleLength-len(suffix)-1) + suffix
	first, err := prepareFirst(content, nil)
	if err != nil {
		return Lesson{}, err
	}
	err = s.byHand(ctx, actor, original.CourseSlug, "duplicate a lesson", func(tx *database.Tx, course Course) (accounts.Event, error) {
		original, _, err := s.lockLesson(ctx, tx, actor, original, "")
		if err != nil {
			return accounts.Event{}, err
		}
		at, err := placementOf(ctx, tx, original.ID, original.SectionID)
		if err != nil {
			return accounts.Event{}, err
		}
		place, err := lessonOrder.makeRoom(ctx, tx, at.SectionID, "", at.Position+1)
		if err != nil {
			return accounts.Event{}, err
		}
		copied, err = s.insertLesson(ctx, tx, actor, Lesson{CourseID: course.ID, SectionID: at.SectionID, Slug: Slug(content.Title, "lesson")}, place, first)
		return accounts.Event{Action: "lesson.create", SubjectID: copied.ID, Detail: content.Title}, err
	})
	return copied, err
}
