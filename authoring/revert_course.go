package authoring

import (
	"context"
	"fmt"
	"slices"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/authoring/published"
	"github.com/lectern/lectern/internal/database"
)

// CourseReversal is a reversal's part in one course.
type CourseReversal struct {
	Outline  *Outline
	Trash    bool             // the whole course, as it is
	Sections []Section        // that go to the trash
	Lessons  []*OutlineLesson // likewise
	Rewrites []Rewrite
	Order    published.Manifest // the outline once moves are undone; only its ids and titles are set
	Kept     []Kept

	steps []step
}

// Kept is some of an agent's work that cannot be told apart from someone else's, and so stays.
type Kept struct {
	Title, Why string
	Lesson     string // its slug, if it is a lesson
}

func (c *CourseReversal) keep(title, slug, why string, args ...any) {
	if kept := (Kept{Title: title, Lesson: slug, Why: fmt.Sprintf(why, args...)}); !slices.Contains(c.Kept, kept) {
		c.Kept = append(c.Kept, kept)
	}
}

func (c *CourseReversal) acts() bool {
	return c.Trash || len(c.Sections)+len(c.Lessons)+len(c.Rewrites)+len(c.steps) > 0
}

func (c *CourseReversal) pinned() []any {
	pins := []any{c.Outline.ID, c.Trash, c.Sections, c.Kept, c.steps}
	for _, lesson := range c.Lessons {
		pins = append(pins, lesson.ID, lesson.Revision)
	}
	for _, rewrite := range c.Rewrites {
		pins = append(pins, rewrite.Lesson.ID, rewrite.Lesson.Revision, rewrite.undone)
	}
	return pins
}

func (s *Service) planCourse(ctx context.Context, tx *database.Tx, outline *Outline, w work) (*CourseReversal, error) {
	plan := &CourseReversal{Outline: outline}
	if err := s.planLessons(ctx, tx, plan, w); err != nil {
		return nil, err
	}
	if err := planMoves(ctx, tx, plan, w); err != nil {
		return nil, err
	}
	var made []struct {
		ID      string `db:"subject_id"`
		BuiltOn bool   `db:"built_on"`
	}
	err := tx.Select(ctx, &made, `
		SELECT a.subject_id, EXISTS (SELECT 1 FROM audit_entries b WHERE b.course_id = $1 AND b.connection_id <> $2 AND (
			b.subject_id = a.subject_id AND b.action = 'section.rename' OR
			a.action = 'course.create' AND (b.action LIKE 'course.%' OR b.action LIKE 'media.%' OR b.action LIKE 'release.%'))) AS built_on
		FROM audit_entries a WHERE a.course_id = $1 AND a.connection_id = $2 AND a.at >= $3 AND a.action IN ('course.create', 'section.create')`,
		outline.ID, w.connectionID, w.since)
	builtOn := map[string]bool{}
	for _, row := range made {
		builtOn[row.ID] = row.BuiltOn
	}
	plan.planContainers(builtOn)
	return plan, err
}

// planContainers settles the sections and the course that the agent made, which are the keys of builtOn.
func (c *CourseReversal) planContainers(builtOn map[string]bool) {
	going := map[string]bool{}
	for _, lesson := range c.Lessons {
		going[lesson.ID] = true
	}
	for i, section := range c.Outline.Sections {
		stays := slices.ContainsFunc(c.Order.Sections[i].Lessons, func(lesson published.Entry) bool { return !going[lesson.ID] })
		switch renamed, made := builtOn[section.ID]; {
		case !made:
		case stays:
			c.keep(section.Title, "", "The agent added this section, but it holds lessons that stay.")
		case renamed:
			c.keep(section.Title, "", "The agent added this section, but someone has renamed it.")
		default:
			c.Sections = append(c.Sections, section.Section)
		}
	}
	if worked, made := builtOn[c.Outline.ID]; made {
		if c.Trash = !worked && len(c.Sections) == len(c.Outline.Sections); !c.Trash {
			c.keep(c.Outline.Title, "", "The agent created this course, but others have worked on it.")
		}
	}
}

func (s *Service) reverseCourse(ctx context.Context, tx *database.Tx, actor accounts.Actor, plan *CourseReversal) error {
	course, now := plan.Outline, s.now()
	record := func(action, id, title string) error {
		return accounts.Record(ctx, tx, now, actor, accounts.Event{Action: action, CourseID: course.ID, SubjectID: id, Detail: title})
	}
	// Sharing one moment is what brings a section's lessons back with it.
	trash := func(kind, id, title string) error {
		if err := tx.Send(ctx, `UPDATE `+kind+`s SET trashed_at = $2 WHERE id = $1`, id, now); err != nil {
			return err
		}
		return record(kind+".trash", id, title)
	}
	if plan.Trash {
		return trash("course", course.ID, course.Title)
	}
	for _, rewrite := range plan.Rewrites {
		if err := s.rewrite(ctx, tx, actor, rewrite); err != nil {
			return err
		}
		if err := record("lesson.undo", rewrite.Lesson.ID, rewrite.After.Title); err != nil {
			return err
		}
	}
	for _, step := range plan.steps {
		if err := step.take(ctx, tx); err != nil {
			return err
		}
		if err := record("lesson.move", step.Lesson.ID, step.Lesson.Title); err != nil {
			return err
		}
	}
	for _, lesson := range plan.Lessons {
		if err := trash("lesson", lesson.ID, lesson.Title); err != nil {
			return err
		}
	}
	for _, section := range plan.Sections {
		if err := trash("section", section.ID, section.Title); err != nil {
			return err
		}
	}
	return nil
}
