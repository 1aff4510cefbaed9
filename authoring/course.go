package authoring

import (
	"context"
	"strings"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/authoring/internal/scope"
	"github.com/lectern/lectern/internal/database"
	"github.com/lectern/lectern/internal/fault"
)

// Status says how a draft stands to what learners see.
type Status string

// The statuses. Only a lesson is ever Changed: a course counts its changes instead.
const (
	Draft     Status = "draft"
	Published Status = "published"
	Changed   Status = "changed"
)

// Course is a course's draft details.
type Course struct {
	Details
	ID        string        `db:"id"`
	Slug      string        `db:"slug"`
	Public    bool          `db:"public"`
	Version   int64         `db:"version"`
	ReleaseID string        `db:"release_id"`
	UpdatedAt database.Time `db:"updated_at"`
}

const selectCourses = `
	SELECT c.id, c.slug, c.title, c.description, c.language, c.public, c.version, c.release_id, c.updated_at FROM courses c `

// Address is how tools and URLs name the course.
func (c Course) Address() string { return c.Slug }

func (c Course) name() string { return c.Title }

// Status is Published while learners can read some release of the course.
func (c Course) Status() Status {
	if c.ReleaseID == "" {
		return Draft
	}
	return Published
}

// Course finds one of the actor's courses by its address, its title or a pasted URL.
func (s *Service) Course(ctx context.Context, actor accounts.Actor, address string) (Course, error) {
	address = strings.TrimSpace(address)
	if slug, _, ok := splitURL(address); ok {
		address = slug
	}
	var candidates []Course
	err := s.db.Select(ctx, &candidates, selectCourses+`WHERE (c.slug = $3 OR c.title_key = $4) AND`+scope.Visible(actor)+` ORDER BY c.id`,
		scope.Args(actor, strings.ToLower(address), titleKey(address))...)
	if err != nil {
		return Course{}, err
	}
	return choose("course", address, candidates, fault.New(fault.NotFound, "None of your courses has the address or title %.200q.", address))
}

// CourseChoices lists every course that the actor can see, by title.
func (s *Service) CourseChoices(ctx context.Context, actor accounts.Actor) (courses []Course, err error) {
	err = s.db.Select(ctx, &courses, selectCourses+`WHERE`+scope.Listed(actor)+` ORDER BY c.title_key, c.id`, scope.Args(actor)...)
	return courses, err
}

// CreateCourse starts an empty draft course, with the actor's person as its instructor.
func (s *Service) CreateCourse(ctx context.Context, actor accounts.Actor, typed Details) (Receipt, error) {
	var input inspection
	details := input.details(typed)
	if err := input.Err(); err != nil {
		return Receipt{}, err
	}
	retry := newRetry(actor, "course.create", details)
	return s.write(ctx, func(tx *database.Tx) (Receipt, error) {
		if err := lockCreator(ctx, tx, actor); err != nil {
			return Receipt{}, err
		}
		if first, found, err := s.createdBefore(ctx, tx, actor, retry); err != nil || found {
			return first, err
		}
		if err := refuseCourseNamesake(ctx, tx, actor, details.Title); err != nil {
			return Receipt{}, err
		}
		course, err := s.insertCourse(ctx, tx, actor, details)
		if err != nil {
			return Receipt{}, err
		}
		receipt := Receipt{Course: course.Slug, SubjectID: course.ID, Notes: input.notes}
		return s.record(ctx, tx, actor, retry, receipt, accounts.Event{Action: "course.create", CourseID: course.ID, Detail: course.Title})
	})
}

// lockCreator checks that the actor may make a course, and has their other creations wait, as there is no course to lock.
func lockCreator(ctx context.Context, tx *database.Tx, actor accounts.Actor) error {
	if err := scope.Writable(actor); err != nil {
		return err
	}
	if actor.Connection.Limited {
		return fault.New(fault.NotFound, "This connection is limited to chosen courses, so it cannot create one. Its owner can, in the panel.")
	}
	staff, err := tx.Exec(ctx, `
		UPDATE people SET role = role WHERE id = $1 AND disabled_at = 0 AND role <> 'student'
		AND ($2 = '' OR EXISTS (SELECT 1 FROM connections WHERE id = $2 AND revoked_at = 0))`, scope.Args(actor)...)
	if err == nil && staff == 0 {
		return fault.New(fault.NotFound, "This account or connection can no longer create courses.")
	}
	return err
}

func (s *Service) insertCourse(ctx context.Context, tx *database.Tx, actor accounts.Actor, details Details) (Course, error) {
	course := Course{ID: database.NewID(), Details: details, Version: 1, UpdatedAt: s.now()}
	for attempt, inserted := 1, int64(0); inserted == 0; attempt++ {
		course.Slug = withSuffix(Slug(details.Title, "course"), attempt)
		var err error
		inserted, err = tx.Exec(ctx, `
			INSERT INTO courses (id, slug, title, title_key, description, language, version, created_at, updated_at)
			VALUES ($1, $2, $3, $4, $5, $6, 1, $7, $7) ON CONFLICT (slug) DO NOTHING`,
			course.ID, course.Slug, details.Title, titleKey(details.Title), details.Description, details.Language, course.UpdatedAt)
		if err != nil {
			return Course{}, err
		}
	}
	err := tx.Send(ctx, `INSERT INTO course_members (course_id, person_id) VALUES ($1, $2)`, course.ID, actor.Person.ID)
	return course, err
}
