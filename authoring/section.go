package authoring

import (
	"context"
	"strings"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/authoring/internal/scope"
	"github.com/lectern/lectern/internal/database"
	"github.com/lectern/lectern/internal/fault"
)

// Section is a titled run of a course's lessons.
type Section struct {
	ID    string `db:"id"`
	Slug  string `db:"slug"`
	Title string `db:"title"`
}

const selectSections = `SELECT id, slug, title FROM sections WHERE course_id = $1 AND trashed_at = 0 `

// Address is how tools and URLs name the section within its course.
func (s Section) Address() string { return s.Slug }

func (s Section) name() string { return s.Title }

// NewSection asks for a section. Position counts from 1; nil or a position past the end means the end.
type NewSection struct {
	Course   string
	Title    string
	Position *int
}

// CreateSection adds an empty section to a course's draft.
func (s *Service) CreateSection(ctx context.Context, actor accounts.Actor, request NewSection) (Receipt, error) {
	course, err := s.Course(ctx, actor, request.Course)
	if err != nil {
		return Receipt{}, err
	}
	var input inspection
	title, position := input.title(request.Title), input.position(request.Position)
	if err := input.Err(); err != nil {
		return Receipt{}, err
	}
	retry := newRetry(actor, "section.create", course.ID, title, position)
	return s.write(ctx, func(tx *database.Tx) (Receipt, error) {
		if err := scope.Lock(ctx, tx, s.now(), actor, course.ID); err != nil {
			return Receipt{}, err
		}
		if first, found, err := s.createdBefore(ctx, tx, actor, retry); err != nil || found {
			return first, err
		}
		if err := refuseNamesake[Section](ctx, tx, "section", selectSections+`AND title_key = $2`, course.ID, titleKey(title)); err != nil {
			return Receipt{}, err
		}
		place, err := sectionOrder.makeRoom(ctx, tx, course.ID, "", position)
		if err != nil {
			return Receipt{}, err
		}
		section, err := insertSection(ctx, tx, course.ID, title, place)
		if err != nil {
			return Receipt{}, err
		}
		receipt := Receipt{Course: course.Slug, Section: section.Slug, SubjectID: section.ID, Notes: input.notes}
		return s.record(ctx, tx, actor, retry, receipt, accounts.Event{Action: "section.create", CourseID: course.ID, Detail: title})
	})
}

func insertSection(ctx context.Context, tx *database.Tx, courseID, title string, place int64) (Section, error) {
	slug, err := freeSlug(ctx, tx, `SELECT id FROM sections WHERE course_id = $1 AND slug = $2`, courseID, Slug(title, "section"))
	if err != nil {
		return Section{}, err
	}
	section := Section{ID: database.NewID(), Slug: slug, Title: title}
	err = tx.Send(ctx, `INSERT INTO sections (id, course_id, slug, title, title_key, position) VALUES ($1, $2, $3, $4, $5, $6)`,
		section.ID, courseID, slug, title, titleKey(title), place)
	return section, err
}

// findSection looks only inside one course, which is why a lesson cannot be moved into another.
func findSection(ctx context.Context, q database.Querier, courseID, courseSlug, address string) (Section, error) {
	address = strings.TrimSpace(address)
	slug := strings.TrimPrefix(strings.ToLower(address), courseSlug+"/")
	var sections []Section
	err := q.Select(ctx, &sections, selectSections+`AND (slug = $2 OR title_key = $3) ORDER BY position`, courseID, slug, titleKey(address))
	if err != nil {
		return Section{}, err
	}
	if len(sections) > 0 {
		return choose("section", address, sections, nil)
	}
	if err := q.Select(ctx, &sections, selectSections+`ORDER BY position`, courseID); err != nil {
		return Section{}, err
	}
	if len(sections) == 0 {
		return Section{}, fault.New(fault.NotFound, "%s has no sections yet. Create one first.", courseSlug)
	}
	return Section{}, fault.New(fault.NotFound, "%s has no section %.200q. Create it, or use one of these:%s", courseSlug, address, listNamed(sections))
}
