package authoring

import (
	"context"
	"errors"
	"slices"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/authoring/published"
	"github.com/lectern/lectern/internal/database"
	"github.com/lectern/lectern/internal/fault"
)

// Trashed is a course, a section or a lesson in the trash.
type Trashed struct {
	ID        string        `db:"id"`
	Slug      string        `db:"slug"`
	Title     string        `db:"title"`
	At        database.Time `db:"trashed_at"`
	SectionID string        `db:"section_id"` // a lesson's
	Live      bool          `db:"-"`          // learners see it until its removal is published
	Lessons   []Trashed     `db:"-"`          // a section's
}

const (
	selectTrashedSections = `SELECT id, slug, title, trashed_at FROM sections WHERE course_id = $1 AND trashed_at <> 0 `
	selectTrashedLessons  = `SELECT id, slug, title, trashed_at, section_id FROM lessons WHERE course_id = $1 AND trashed_at <> 0 `
)

var errNotInTrash = fault.New(fault.NotFound, "That is not in the trash. Someone may have restored it, or deleted it for good.")

// Trash lists the sections in the trash of an outline's course, each with its lessons, and then the other lessons there.
func (s *Service) Trash(ctx context.Context, outline *Outline) (sections, lessons []Trashed, err error) {
	var all []Trashed
	if err := s.db.Select(ctx, &sections, selectTrashedSections+`ORDER BY trashed_at DESC`, outline.ID); err != nil {
		return nil, nil, err
	}
	if err := s.db.Select(ctx, &all, selectTrashedLessons+`ORDER BY trashed_at DESC, position`, outline.ID); err != nil {
		return nil, nil, err
	}
	byID := map[string]*Trashed{}
	for i := range sections {
		sections[i].Live = holdsSection(outline.Live, sections[i].ID)
		byID[sections[i].ID] = &sections[i]
	}
	for _, lesson := range all {
		_, lesson.Live = outline.Live.Index(lesson.Slug)
		if section := byID[lesson.SectionID]; section != nil {
			section.Lessons, section.Live = append(section.Lessons, lesson), section.Live || lesson.Live
		} else {
			lessons = append(lessons, lesson)
		}
	}
	return sections, lessons, nil
}

// TrashLesson takes a lesson out of the draft. Learners keep it until that is published.
func (s *Service) TrashLesson(ctx context.Context, actor accounts.Actor, lesson Lesson) error {
	return s.byHand(ctx, actor, lesson.CourseSlug, "move a lesson to the trash", func(tx *database.Tx, course Course) (accounts.Event, error) {
		trashed, err := tx.Exec(ctx, `UPDATE lessons SET trashed_at = $3 WHERE course_id = $1 AND id = $2 AND trashed_at = 0`, course.ID, lesson.ID, s.now())
		if err != nil || trashed == 0 {
			return accounts.Event{}, err
		}
		return accounts.Event{Action: "lesson.trash", SubjectID: lesson.ID, Detail: lesson.Title}, nil
	})
}

// TrashSection takes a section and its lessons out of the draft, all at one moment, which is how they return together.
func (s *Service) TrashSection(ctx context.Context, actor accounts.Actor, courseAddress, address string) error {
	return s.byHand(ctx, actor, courseAddress, "move a section to the trash", func(tx *database.Tx, course Course) (accounts.Event, error) {
		section, err := findSection(ctx, tx, course.ID, course.Slug, address)
		if err != nil {
			return accounts.Event{}, err
		}
		now := s.now()
		if err := tx.Send(ctx, `UPDATE lessons SET trashed_at = $2 WHERE section_id = $1 AND trashed_at = 0`, section.ID, now); err != nil {
			return accounts.Event{}, err
		}
		err = tx.Send(ctx, `UPDATE sections SET trashed_at = $2 WHERE id = $1`, section.ID, now)
		return accounts.Event{Action: "section.trash", SubjectID: section.ID, Detail: section.Title}, err
	})
}

// RestoreLesson puts a lesson back in its place, and its section too if that is in the trash.
func (s *Service) RestoreLesson(ctx context.Context, actor accounts.Actor, courseAddress, slug string) error {
	return s.byHand(ctx, actor, courseAddress, "restore a lesson", func(tx *database.Tx, course Course) (accounts.Event, error) {
		lesson, err := findTrashed(ctx, tx, selectTrashedLessons+`AND slug = $2`, course.ID, slug)
		if err != nil {
			return accounts.Event{}, err
		}
		if err := tx.Send(ctx, `UPDATE sections SET trashed_at = 0 WHERE id = $1`, lesson.SectionID); err != nil {
			return accounts.Event{}, err
		}
		err = tx.Send(ctx, `UPDATE lessons SET trashed_at = 0 WHERE id = $1`, lesson.ID)
		return accounts.Event{Action: "lesson.restore", SubjectID: lesson.ID, Detail: lesson.Title}, err
	})
}

// RestoreSection puts a section back in its place, with the lessons that it took to the trash.
func (s *Service) RestoreSection(ctx context.Context, actor accounts.Actor, courseAddress, slug string) error {
	return s.byHand(ctx, actor, courseAddress, "restore a section", func(tx *database.Tx, course Course) (accounts.Event, error) {
		section, err := findTrashed(ctx, tx, selectTrashedSections+`AND slug = $2`, course.ID, slug)
		if err != nil {
			return accounts.Event{}, err
		}
		if err := tx.Send(ctx, `UPDATE lessons SET trashed_at = 0 WHERE section_id = $1 AND trashed_at = $2`, section.ID, section.At); err != nil {
			return accounts.Event{}, err
		}
		err = tx.Send(ctx, `UPDATE sections SET trashed_at = 0 WHERE id = $1`, section.ID)
		return accounts.Event{Action: "section.restore", SubjectID: section.ID, Detail: section.Title}, err
	})
}

func findTrashed(ctx context.Context, q database.Querier, query string, args ...any) (found Trashed, err error) {
	if err = q.Get(ctx, &found, query, args...); errors.Is(err, database.ErrNoRows) {
		return Trashed{}, errNotInTrash
	}
	return found, err
}

func holdsSection(release *published.Release, id string) bool {
	return release != nil && slices.ContainsFunc(release.Sections, func(section published.Section) bool { return section.ID == id })
}
