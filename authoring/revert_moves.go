package authoring

import (
	"context"
	"slices"

	"github.com/lectern/lectern/authoring/published"
	"github.com/lectern/lectern/internal/database"
)

// step undoes one move. Lesson is in the section where the steps before leave it.
type step struct {
	Lesson   Lesson
	Section  string
	Position int
	Version  int64
}

// planMoves plays the agent's moves backwards on a copy of the outline, but none of a lesson that others moved later.
func planMoves(ctx context.Context, tx *database.Tx, plan *CourseReversal, w work) error {
	var origins []origin
	err := tx.Select(ctx, &origins, `
		SELECT lesson_id, section_id, after_id, position, version, connection_id FROM lesson_moves
		WHERE course_id = $1 AND at >= $2 ORDER BY version DESC`, plan.Outline.ID, w.since)
	lessons, sections := map[string]Lesson{}, map[string]*published.Section{}
	plan.Order.Sections = make([]published.Section, len(plan.Outline.Sections))
	for i, section := range plan.Outline.Sections {
		copied := &plan.Order.Sections[i]
		*copied, sections[section.ID] = published.Section{ID: section.ID, Slug: section.Slug, Title: section.Title}, copied
		for _, lesson := range section.Lessons {
			lessons[lesson.ID] = lesson.Lesson
			copied.Lessons = append(copied.Lessons, published.Entry{ID: lesson.ID, Title: lesson.Title})
		}
	}
	movedByOthers := map[string]bool{}
	for _, from := range origins {
		lesson, exists := lessons[from.LessonID]
		switch home := sections[from.SectionID]; {
		case !exists:
		case from.ConnectionID != w.connectionID:
			movedByOthers[lesson.ID] = true
		case movedByOthers[lesson.ID]:
			plan.keep(lesson.Title, lesson.Slug, "This lesson was moved by the agent, and then by someone else.")
		case home == nil:
			plan.keep(lesson.Title, lesson.Slug, "The agent moved this lesson out of a section that is now gone.")
		default:
			plan.steps = append(plan.steps, step{lesson, home.Slug, from.putBack(sections[lesson.SectionID], home), from.Version})
			lesson.SectionID = home.ID
			lessons[lesson.ID] = lesson
		}
	}
	return err
}

// putBack moves the lesson from the section that it is in to its old place in home, and gives its position there.
func (o origin) putBack(current, home *published.Section) int {
	indexOf := func(section *published.Section, id string) int {
		return slices.IndexFunc(section.Lessons, func(lesson published.Entry) bool { return lesson.ID == id })
	}
	at := indexOf(current, o.LessonID)
	lesson := current.Lessons[at]
	current.Lessons = slices.Delete(current.Lessons, at, at+1)
	if at = indexOf(home, o.AfterID) + 1; at == 0 {
		at = min(o.Position-1, len(home.Lessons))
	}
	home.Lessons = slices.Insert(home.Lessons, at, lesson)
	return at + 1
}

// take also forgets the move, so that it is not undone twice.
func (s step) take(ctx context.Context, tx *database.Tx) error {
	if _, _, err := moveLesson(ctx, tx, s.Lesson, s.Section, s.Position); err != nil {
		return err
	}
	return tx.Send(ctx, `DELETE FROM lesson_moves WHERE course_id = $1 AND version = $2 AND lesson_id = $3`, s.Lesson.CourseID, s.Version, s.Lesson.ID)
}
