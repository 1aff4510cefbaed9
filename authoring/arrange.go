package authoring

import (
	"context"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/authoring/internal/scope"
	"github.com/lectern/lectern/internal/database"
)

// handWrite changes a locked course and returns what to record. An event with no action means that nothing changed.
type handWrite func(*database.Tx, Course) (accounts.Event, error)

// byHand runs a write that only a signed-in person may make. what completes "Only a person can …".
func (s *Service) byHand(ctx context.Context, actor accounts.Actor, address, what string, work handWrite) error {
	if err := scope.InPerson(actor, what); err != nil {
		return err
	}
	course, err := s.Course(ctx, actor, address)
	if err != nil {
		return err
	}
	_, err = s.write(ctx, func(tx *database.Tx) (Receipt, error) { return s.writeByHand(ctx, tx, actor, course.ID, work) })
	return err
}

func (s *Service) writeByHand(ctx context.Context, tx *database.Tx, actor accounts.Actor, courseID string, work handWrite) (Receipt, error) {
	if err := scope.Lock(ctx, tx, s.now(), actor, courseID); err != nil {
		return Receipt{}, err
	}
	var course Course
	if err := tx.Get(ctx, &course, selectCourses+`WHERE c.id = $1`, courseID); err != nil {
		return Receipt{}, err
	}
	event, err := work(tx, course)
	if err != nil || event.Action == "" {
		return Receipt{}, err
	}
	event.CourseID = courseID
	return s.record(ctx, tx, actor, "", Receipt{SubjectID: event.SubjectID}, event)
}

// SetDetails changes the title, description and language of a course's draft. Its address stays.
func (s *Service) SetDetails(ctx context.Context, actor accounts.Actor, address string, typed Details) error {
	return s.byHand(ctx, actor, address, "change a course's details", func(tx *database.Tx, course Course) (accounts.Event, error) {
		var input inspection
		details := input.details(typed)
		if err := input.Err(); err != nil || details == course.Details {
			return accounts.Event{}, err
		}
		if titleKey(details.Title) != titleKey(course.Title) {
			if err := refuseCourseNamesake(ctx, tx, actor, details.Title); err != nil {
				return accounts.Event{}, err
			}
		}
		err := tx.Send(ctx, `UPDATE courses SET title = $2, title_key = $3, description = $4, language = $5 WHERE id = $1`,
			course.ID, details.Title, titleKey(details.Title), details.Description, details.Language)
		return accounts.Event{Action: "course.edit", SubjectID: course.ID, Detail: details.Title}, err
	})
}

func refuseCourseNamesake(ctx context.Context, tx *database.Tx, actor accounts.Actor, title string) error {
	return refuseNamesake[Course](ctx, tx, "course", selectCourses+`WHERE c.title_key = $3 AND`+scope.Visible(actor)+` LIMIT 1`,
		scope.Args(actor, titleKey(title))...)
}

// RenameSection changes a section's title. Its address stays.
func (s *Service) RenameSection(ctx context.Context, actor accounts.Actor, courseAddress, address, typed string) error {
	return s.byHand(ctx, actor, courseAddress, "rename a section", func(tx *database.Tx, course Course) (accounts.Event, error) {
		section, err := findSection(ctx, tx, course.ID, course.Slug, address)
		if err != nil {
			return accounts.Event{}, err
		}
		var input inspection
		title := input.title(typed)
		if err := input.Err(); err != nil || title == section.Title {
			return accounts.Event{}, err
		}
		err = refuseNamesake[Section](ctx, tx, "section", selectSections+`AND title_key = $2 AND id <> $3`, course.ID, titleKey(title), section.ID)
		if err != nil {
			return accounts.Event{}, err
		}
		err = tx.Send(ctx, `UPDATE sections SET title = $2, title_key = $3 WHERE id = $1`, section.ID, title, titleKey(title))
		return accounts.Event{Action: "section.rename", SubjectID: section.ID, Detail: title}, err
	})
}

// MoveSection puts a section at a position, counted from 1. Nil or a position past the end means the end.
func (s *Service) MoveSection(ctx context.Context, actor accounts.Actor, courseAddress, address string, position *int) error {
	return s.byHand(ctx, actor, courseAddress, "move a section", func(tx *database.Tx, course Course) (accounts.Event, error) {
		section, err := findSection(ctx, tx, course.ID, course.Slug, address)
		if err != nil {
			return accounts.Event{}, err
		}
		var input inspection
		wanted := input.position(position)
		if err := input.Err(); err != nil {
			return accounts.Event{}, err
		}
		var from, to int
		if err := tx.Get(ctx, &from, sectionOrder.rank, course.ID, section.ID); err != nil {
			return accounts.Event{}, err
		}
		place, err := sectionOrder.makeRoom(ctx, tx, course.ID, section.ID, wanted)
		if err != nil {
			return accounts.Event{}, err
		}
		if err := tx.Send(ctx, `UPDATE sections SET position = $2 WHERE id = $1`, section.ID, place); err != nil {
			return accounts.Event{}, err
		}
		if err := tx.Get(ctx, &to, sectionOrder.rank, course.ID, section.ID); err != nil || to == from {
			return accounts.Event{}, err
		}
		return accounts.Event{Action: "section.move", SubjectID: section.ID, Detail: section.Title}, nil
	})
}

// RenameLesson makes a revision that differs from the head only in its title. The lesson's address stays.
func (s *Service) RenameLesson(ctx context.Context, actor accounts.Actor, lesson Lesson, typed string) error {
	var input inspection
	title := input.title(typed)
	if err := input.Err(); err != nil {
		return err
	}
	_, err := s.revise(ctx, actor, lesson, lessonWrite{
		action: "lesson.rename", notes: input.notes,
		apply: func(_ *database.Tx, head *Revision) (Content, error) {
			content := head.Content
			content.Title = title
			return content, nil
		},
	})
	return err
}

// MoveLesson puts a lesson in a section at a position, counted from 1. With no position, it goes to the end of
// another section and stays where it is in its own.
func (s *Service) MoveLesson(ctx context.Context, actor accounts.Actor, lesson Lesson, section string, position *int) error {
	var input inspection
	place := input.position(position)
	if err := input.Err(); err != nil {
		return err
	}
	_, err := s.revise(ctx, actor, lesson, lessonWrite{
		section: section, place: place,
		apply: func(_ *database.Tx, head *Revision) (Content, error) { return head.Content, nil },
	})
	return err
}
