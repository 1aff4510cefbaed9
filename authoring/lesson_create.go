package authoring

import (
	"context"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/authoring/internal/revisions"
	"github.com/lectern/lectern/authoring/internal/scope"
	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/internal/database"
)

// NewLesson asks for a lesson. Position counts from 1; nil or a position past the end means the end.
type NewLesson struct {
	Course   string
	Section  string
	Title    string
	Markdown string
	Position *int
}

// CreateLesson adds a lesson to a section of a course's draft.
func (s *Service) CreateLesson(ctx context.Context, actor accounts.Actor, request NewLesson) (Receipt, error) {
	course, err := s.Course(ctx, actor, request.Course)
	if err != nil {
		return Receipt{}, err
	}
	var input inspection
	title, position := input.title(request.Title), input.position(request.Position)
	if err := input.Err(); err != nil {
		return Receipt{}, err
	}
	converted, err := s.converterFor(ctx, course.ID).markdown(request.Markdown, title)
	if err != nil {
		return Receipt{}, err
	}
	content := Content{Title: title, Blocks: blocks.MatchIDs(nil, converted.Blocks)}
	content.Pictures = wantedPictures(converted.Pictures, content.Blocks)
	first, err := prepareFirst(content, append(input.notes, converted.Notes...))
	if err != nil {
		return Receipt{}, err
	}
	retry := newRetry(actor, "lesson.create", course.ID, request.Section, title, request.Markdown, position)
	return s.write(ctx, func(tx *database.Tx) (Receipt, error) {
		if err := scope.Lock(ctx, tx, s.now(), actor, course.ID); err != nil {
			return Receipt{}, err
		}
		if earlier, found, err := s.createdBefore(ctx, tx, actor, retry); err != nil || found {
			return earlier, err
		}
		section, err := findSection(ctx, tx, course.ID, course.Slug, request.Section)
		if err != nil {
			return Receipt{}, err
		}
		err = refuseNamesake[Lesson](ctx, tx, "lesson", `SELECT `+lessonColumns+fromLessons+`l.section_id = $1 AND l.title_key = $2`,
			section.ID, titleKey(title))
		if err != nil {
			return Receipt{}, err
		}
		place, err := lessonOrder.makeRoom(ctx, tx, section.ID, "", position)
		if err != nil {
			return Receipt{}, err
		}
		lesson := Lesson{CourseID: course.ID, SectionID: section.ID, Slug: Slug(title, "lesson")}
		if lesson, err = s.insertLesson(ctx, tx, actor, lesson, place, first); err != nil {
			return Receipt{}, err
		}
		receipt := Receipt{Course: course.Slug, Lesson: lesson.Slug, Revision: 1, SubjectID: lesson.ID, Notes: first.notes}
		return s.record(ctx, tx, actor, retry, receipt, accounts.Event{Action: "lesson.create", CourseID: course.ID, Detail: title})
	})
}

// firstRevision is a new lesson's content with all that can be worked out before the transaction.
type firstRevision struct {
	revision *Revision
	summary  summary
	notes    []blocks.Note
}

func prepareFirst(content Content, notes []blocks.Note) (firstRevision, error) {
	revision := &Revision{Content: content, Number: 1}
	summary, err := summarise(revision)
	return firstRevision{revision: revision, summary: summary, notes: notes}, err
}

// insertLesson stores a lesson under the course, section and slug that it names, adding a suffix if the slug is taken.
func (s *Service) insertLesson(ctx context.Context, tx *database.Tx, actor accounts.Actor, lesson Lesson, place int64, first firstRevision) (_ Lesson, err error) {
	lesson.ID, lesson.Title, lesson.Revision = database.NewID(), first.revision.Title, 1
	lesson.Slug, err = freeSlug(ctx, tx, `SELECT id FROM lessons WHERE course_id = $1 AND slug = $2`, lesson.CourseID, lesson.Slug)
	if err != nil {
		return Lesson{}, err
	}
	err = tx.Send(ctx, `
		INSERT INTO lessons (id, course_id, section_id, slug, title, title_key, position, revision, words, questions, digest, facts, updated_at)
		VALUES ($1, $2, $3, $4, $5, $6, $7, 1, $8, $9, $10, $11, $12)`,
		lesson.ID, lesson.CourseID, lesson.SectionID, lesson.Slug, lesson.Title, titleKey(lesson.Title), place,
		first.summary.words, first.summary.questions, first.summary.digest, first.summary.facts, s.now())
	if err != nil {
		return Lesson{}, err
	}
	return lesson, s.revisions.Add(ctx, tx, lesson.ID, nil, first.revision, revisions.Origin{Actor: actor, At: s.now(), Notes: first.notes})
}
