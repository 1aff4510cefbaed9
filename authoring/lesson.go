package authoring

import (
	"context"
	"slices"
	"strings"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/authoring/internal/scope"
	"github.com/lectern/lectern/authoring/published"
	"github.com/lectern/lectern/internal/fault"
)

// maxSlashesTried bounds the ways of reading "course/lesson" when titles hold slashes of their own.
const maxSlashesTried = 4

// Lesson is where a lesson's draft stands. Only the service makes one, for an actor who may see it.
type Lesson struct {
	ID          string `db:"id"`
	CourseID    string `db:"course_id"`
	CourseSlug  string `db:"course_slug"`
	SectionID   string `db:"section_id"`
	Slug        string `db:"slug"`
	Title       string `db:"title"`
	Revision    int64  `db:"revision"` // the head
	Digest      string `db:"digest"`
	ReleaseID   string `db:"release_id"`
	HasComments bool   `db:"has_comments"` // open ones
}

const (
	lessonColumns = `l.id, l.course_id, c.slug AS course_slug, l.section_id, l.slug, l.title, l.revision, l.digest, c.release_id`
	fromLessons   = ` FROM lessons l JOIN courses c ON c.id = l.course_id WHERE l.trashed_at = 0 AND `
	selectLessons = `SELECT ` + lessonColumns + `,
		EXISTS (SELECT 1 FROM comments t WHERE t.lesson_id = l.id AND t.id = t.thread_id AND t.resolved_at = 0) AS has_comments` + fromLessons
)

// Address is how tools name the lesson.
func (l Lesson) Address() string { return l.CourseSlug + "/" + l.Slug }

func (l Lesson) name() string { return l.Title }

// Lesson finds one of the actor's lessons by course/lesson, where either part may be a title; by a title or slug alone;
// or by a pasted URL.
func (s *Service) Lesson(ctx context.Context, actor accounts.Actor, address string) (Lesson, error) {
	address = strings.TrimSpace(address)
	if course, lesson, ok := splitURL(address); ok {
		address = course + "/" + lesson
	}
	var exact []Lesson
	if course, lesson, ok := strings.Cut(address, "/"); ok {
		if err := s.db.Select(ctx, &exact, selectLessons+scope.Visible(actor)+` AND c.slug = $3 AND l.slug = $4`, scope.Args(actor, course, lesson)...); err != nil {
			return Lesson{}, err
		}
	}
	if len(exact) == 1 {
		return exact[0], nil
	}
	candidates, err := s.lessonsLike(ctx, actor, address)
	if err != nil {
		return Lesson{}, err
	}
	return choose("lesson", address, candidates, fault.New(fault.NotFound, "None of your lessons has the address or title %.200q.", address))
}

func (s *Service) lessonsLike(ctx context.Context, actor accounts.Actor, address string) ([]Lesson, error) {
	// With an OR, SQLite would read every course's lesson of that name, and not only the actor's.
	byName := func(also string) string {
		theirs := selectLessons + scope.ListedBy(actor, "l.course_id") + also
		return theirs + `AND l.slug = $3 UNION ` + theirs + `AND l.title_key = $4 ORDER BY 1 LIMIT 21`
	}
	var candidates []Lesson
	err := s.db.Select(ctx, &candidates, byName(""), scope.Args(actor, strings.ToLower(address), titleKey(address))...)
	parts := strings.SplitN(address, "/", maxSlashesTried+1)
	for split := 1; err == nil && split < len(parts); split++ {
		course, lesson := strings.Join(parts[:split], "/"), strings.Join(parts[split:], "/")
		var inCourse []Lesson
		err = s.db.Select(ctx, &inCourse, byName(`AND (c.slug = $5 OR c.title_key = $6) `),
			scope.Args(actor, strings.ToLower(lesson), titleKey(lesson), strings.ToLower(course), titleKey(course))...)
		for _, found := range inCourse {
			if !slices.Contains(candidates, found) {
				candidates = append(candidates, found)
			}
		}
	}
	return candidates, err
}

// Read gives one of a lesson's revisions. lesson.Revision is the head.
func (s *Service) Read(ctx context.Context, lesson Lesson, number int64) (*Revision, error) {
	if number < 1 || number > lesson.Revision {
		return nil, fault.New(fault.NotFound, "%s has no revision %d. It is at revision %d.", lesson.Address(), number, lesson.Revision)
	}
	return s.revisions.Get(ctx, s.db, lesson.ID, number)
}

// Status says how a lesson's head stands to what learners see.
func (s *Service) Status(ctx context.Context, lesson Lesson) (Status, error) {
	release, err := s.library.Release(ctx, s.db, lesson.ReleaseID)
	return statusIn(release, lesson.Slug, lesson.Digest), err
}

func statusIn(release *published.Release, slug, digest string) Status {
	live, ok := release.Entry(slug)
	switch {
	case !ok:
		return Draft
	case live.Digest != digest:
		return Changed
	}
	return Published
}
