package authoring

import (
	"context"
	"encoding/json"
	"errors"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/authoring/internal/scope"
	"github.com/lectern/lectern/authoring/published"
	"github.com/lectern/lectern/internal/database"
)

// Outline is one version of a course's draft, without its content. It is shared between readers, who must not modify it.
type Outline struct {
	Course
	Sections     []OutlineSection
	Lessons      []*OutlineLesson   // in reading order
	Live         *published.Release // nil when learners see nothing
	Changes      []Change
	OpenComments int

	bySlug      map[string]*OutlineLesson
	memoryBytes int
}

// OutlineSection is a section with its lessons.
type OutlineSection struct {
	Section
	Lessons []*OutlineLesson
}

// OutlineLesson is a lesson's line in an outline.
type OutlineLesson struct {
	Lesson
	Words        int           `db:"words"`
	Questions    int           `db:"questions"`
	OpenComments int           `db:"open_comments"`
	UpdatedAt    database.Time `db:"updated_at"`
	Status       Status        `db:"-"`

	facts facts
}

// Lesson gives the lesson with that slug, or nil.
func (o *Outline) Lesson(slug string) *OutlineLesson { return o.bySlug[slug] }

// Outline reads the outline of one of the actor's courses.
func (s *Service) Outline(ctx context.Context, actor accounts.Actor, address string) (*Outline, error) {
	course, err := s.Course(ctx, actor, address)
	if err != nil {
		return nil, err
	}
	return s.outlineOf(ctx, course)
}

func (s *Service) outlineOf(ctx context.Context, course Course) (outline *Outline, err error) {
	if cached, ok := s.outlines.GetIfPresent(course.ID); ok && cached.Version == course.Version {
		return cached, nil
	}
	err = s.db.Snapshot(ctx, func(tx *database.Tx) error {
		outline, err = s.readOutline(ctx, tx, course.ID)
		return err
	})
	if err == nil {
		s.outlines.Set(course.ID, outline)
	}
	return outline, err
}

// LockOutline starts a write that depends on the whole course, such as publishing, and reads the outline under the lock.
func (s *Service) LockOutline(ctx context.Context, tx *database.Tx, actor accounts.Actor, courseID string) (*Outline, error) {
	if err := scope.Lock(ctx, tx, s.now(), actor, courseID); err != nil {
		return nil, err
	}
	return s.readOutline(ctx, tx, courseID)
}

func (s *Service) readOutline(ctx context.Context, tx *database.Tx, courseID string) (_ *Outline, err error) {
	outline := &Outline{bySlug: map[string]*OutlineLesson{}, memoryBytes: 1024}
	if err := tx.Get(ctx, &outline.Course, selectCourses+`WHERE c.id = $1`, courseID); errors.Is(err, database.ErrNoRows) {
		return nil, scope.ErrNoCourse
	} else if err != nil {
		return nil, err
	}
	if outline.Live, err = s.library.Release(ctx, tx, outline.ReleaseID); err != nil {
		return nil, err
	}
	if err := tx.Select(ctx, &outline.Sections, selectSections+`ORDER BY position`, courseID); err != nil {
		return nil, err
	}
	var rows []struct {
		OutlineLesson
		FactsJSON []byte `db:"facts"`
	}
	err = tx.Select(ctx, &rows, `SELECT `+lessonColumns+`, l.words, l.questions, l.updated_at, l.facts,
		(SELECT count(*) FROM comments t WHERE t.lesson_id = l.id AND t.id = t.thread_id AND t.resolved_at = 0) AS open_comments`+
		fromLessons+`c.id = $1 ORDER BY l.position`, courseID)
	if err != nil {
		return nil, err
	}
	bySection := map[string][]*OutlineLesson{}
	for _, row := range rows {
		lesson := new(row.OutlineLesson)
		if err := json.Unmarshal(row.FactsJSON, &lesson.facts); err != nil {
			return nil, err
		}
		lesson.Status, lesson.HasComments = statusIn(outline.Live, lesson.Slug, lesson.Digest), lesson.OpenComments > 0
		bySection[lesson.SectionID] = append(bySection[lesson.SectionID], lesson)
		outline.bySlug[lesson.Slug] = lesson
		outline.OpenComments += lesson.OpenComments
		outline.memoryBytes += 700 + 2*len(row.FactsJSON)
	}
	for i := range outline.Sections {
		section := &outline.Sections[i]
		section.Lessons = bySection[section.ID]
		outline.Lessons = append(outline.Lessons, section.Lessons...)
	}
	outline.Changes = ChangesBetween(outline.Live, outline.Manifest())
	return outline, nil
}

// Manifest is the draft in the shape of a release. Learners have no use for an empty section, so those are left out.
func (o *Outline) Manifest() published.Manifest {
	manifest := published.Manifest{Format: published.ManifestFormat, Details: o.Details}
	for _, section := range o.Sections {
		entries := make([]published.Entry, len(section.Lessons))
		for i, lesson := range section.Lessons {
			entries[i] = published.Entry{
				ID: lesson.ID, Slug: lesson.Slug, Title: lesson.Title, Revision: lesson.Revision, Digest: lesson.Digest,
				Words: lesson.Words, Questions: lesson.Questions, Media: lesson.facts.Media,
			}
		}
		if len(entries) > 0 {
			manifest.Sections = append(manifest.Sections, published.Section{ID: section.ID, Slug: section.Slug, Title: section.Title, Lessons: entries})
		}
	}
	return manifest
}
