package authoring

import (
	"context"
	"slices"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/internal/database"
	"github.com/lectern/lectern/quiz"
)

// Rewrite is a lesson's head, and what it becomes without an agent's revisions.
type Rewrite struct {
	Lesson Lesson
	Head   *Revision
	After  Content

	undone []int64
}

func (s *Service) planLessons(ctx context.Context, tx *database.Tx, plan *CourseReversal, w work) error {
	var rows []struct {
		LessonID string `db:"lesson_id"`
		Number   int64  `db:"number"`
	}
	err := tx.Select(ctx, &rows, `
		SELECT r.lesson_id, r.number FROM lessons l JOIN revisions r ON r.lesson_id = l.id
		WHERE l.course_id = $1 AND r.connection_id = $2 AND r.created_at >= $3
		AND NOT EXISTS (SELECT 1 FROM undone_revisions u WHERE u.lesson_id = r.lesson_id AND u.number = r.number) ORDER BY r.number`,
		plan.Outline.ID, w.connectionID, w.since)
	written := map[string][]int64{}
	for _, row := range rows {
		written[row.LessonID] = append(written[row.LessonID], row.Number)
	}
	for _, lesson := range plan.Outline.Lessons {
		if numbers := written[lesson.ID]; err == nil && len(numbers) > 0 {
			err = s.planLesson(ctx, tx, plan, lesson, numbers)
		}
	}
	return err
}

// planLesson is given the agent's revisions of a lesson, in order. One that the agent made goes to the trash, unless
// someone has published or edited it. It then goes back only as far as what they found.
func (s *Service) planLesson(ctx context.Context, tx *database.Tx, plan *CourseReversal, lesson *OutlineLesson, numbers []int64) error {
	live, isLive := plan.Outline.Live.Entry(lesson.Slug)
	var floor int64
	for int(floor) < len(numbers) && numbers[floor] == floor+1 {
		floor++
	}
	if floor == lesson.Revision && !isLive {
		plan.Lessons = append(plan.Lessons, lesson)
		return nil
	}
	if floor > 0 && isLive {
		floor = live.Revision
		plan.keep(lesson.Title, lesson.Slug, "The agent added this lesson, but someone has published it.")
	}
	rewrite := Rewrite{Lesson: lesson.Lesson, undone: slices.DeleteFunc(numbers, func(number int64) bool { return number <= floor })}
	disputed, err := s.takeOut(ctx, tx, &rewrite)
	if err != nil {
		return err
	}
	if floor > 0 && !isLive {
		found, err := s.revisions.Get(ctx, tx, lesson.ID, floor)
		if err != nil {
			return err
		}
		if found.Equal(rewrite.After) {
			plan.Lessons = append(plan.Lessons, lesson)
			return nil
		}
		plan.keep(lesson.Title, lesson.Slug, "The agent added this lesson, but someone has edited it.")
	}
	if !withinLimits(rewrite.After) {
		plan.keep(lesson.Title, lesson.Slug, "Putting back what the agent removed would make this lesson too large.")
		return nil
	}
	for _, subject := range disputed {
		plan.keep(lesson.Title, lesson.Slug, "%s was changed by the agent, and then by someone else.", subject)
	}
	if !rewrite.After.Equal(rewrite.Head.Content) {
		plan.Rewrites = append(plan.Rewrites, rewrite)
	}
	return nil
}

func withinLimits(content Content) bool {
	return blocks.CheckLimits(content.Blocks) == nil && (content.Quiz == nil || quiz.CheckLimits(content.Quiz) == nil)
}

// takeOut merges the reverse of each run of the agent's revisions into the head, the latest first, and names what it
// had to leave because someone else changed it too.
func (s *Service) takeOut(ctx context.Context, tx *database.Tx, rewrite *Rewrite) (disputed []string, err error) {
	id, numbers := rewrite.Lesson.ID, rewrite.undone
	if rewrite.Head, err = s.revisions.Get(ctx, tx, id, rewrite.Lesson.Revision); err != nil {
		return nil, err
	}
	rewrite.After = rewrite.Head.Content
	for end := len(numbers) - 1; end >= 0; {
		start := end
		for start > 0 && numbers[start-1] == numbers[start]-1 {
			start--
		}
		before, err := s.revisions.Get(ctx, tx, id, numbers[start]-1)
		if err != nil {
			return nil, err
		}
		after, err := s.revisions.Get(ctx, tx, id, numbers[end])
		if err != nil {
			return nil, err
		}
		merged, conflicts := Merge(after.Content, rewrite.After, before.Content)
		merged.Pictures = slices.Concat(merged.Pictures, before.Pictures)
		rewrite.After, disputed, end = merged, append(disputed, subjectsLeft(conflicts)...), start-1
	}
	return disputed, nil
}

// subjectsLeft passes over what others deleted, since nothing of the agent's is left there.
func subjectsLeft(conflicts Conflicts) (subjects []string) {
	quoted := func(text string) string { return "“" + excerpt(oneLine(text), 60) + "”" }
	if conflicts.Title {
		subjects = append(subjects, "The title")
	}
	for _, conflict := range conflicts.Blocks {
		if conflict.Ours != nil {
			subjects = append(subjects, "The "+string(conflict.Ours.Type)+" "+quoted(conflict.Ours.Plain()))
		}
	}
	for _, conflict := range conflicts.Questions {
		switch {
		case conflict.Ours != nil:
			subjects = append(subjects, "The question "+quoted(conflict.Ours.Prompt))
		case conflict.Setting == "order":
			subjects = append(subjects, "The order of the questions")
		case conflict.Setting != "":
			subjects = append(subjects, "The pass mark")
		}
	}
	return subjects
}

func (s *Service) rewrite(ctx context.Context, tx *database.Tx, actor accounts.Actor, rewrite Rewrite) error {
	for _, number := range rewrite.undone {
		if err := tx.Send(ctx, `INSERT INTO undone_revisions (lesson_id, number) VALUES ($1, $2)`, rewrite.Lesson.ID, number); err != nil {
			return err
		}
	}
	return s.advance(ctx, tx, actor, rewrite.Lesson, rewrite.Head, rewrite.After, nil)
}
