package authoring

import (
	"context"
	"slices"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/authoring/internal/scope"
	"github.com/lectern/lectern/authoring/search"
)

const (
	matchesPerCourse = 5
	searchBatch      = 200
)

// CourseFilter narrows and pages a list of courses.
type CourseFilter struct {
	Query  string // words to find in titles, descriptions, lessons and quizzes
	Status Status // empty for any
	After  string // the slug that the page before gave to go on from
	Limit  int
}

// Listing is a course in a list, with the lessons that matched the query.
type Listing struct {
	*Outline
	Matches     []search.Match
	MoreMatches bool
}

// Courses lists the actor's courses by address, and the slug to go on from if there are more.
func (s *Service) Courses(ctx context.Context, actor accounts.Actor, filter CourseFilter) (listings []Listing, next string, err error) {
	query, err := search.ParseQuery(filter.Query)
	if err != nil {
		return nil, "", err
	}
	batchSize := filter.Limit + 1
	if len(query) > 0 {
		batchSize = searchBatch
		if err := s.index.CatchUp(ctx); err != nil {
			return nil, "", err
		}
	}
	for after := filter.After; ; {
		var batch []Course
		err := s.db.Select(ctx, &batch, selectCourses+`WHERE c.slug > $3 AND ($4 OR (c.release_id <> '') = $5) AND`+scope.Listed(actor)+`
			ORDER BY c.slug LIMIT $6`, scope.Args(actor, after, filter.Status == "", filter.Status == Published, batchSize)...)
		if err != nil {
			return nil, "", err
		}
		for courses := range slices.Chunk(batch, search.SiftedAtOnce) {
			var more bool
			if listings, more, err = s.listMatching(ctx, listings, courses, query, filter.Limit); err != nil {
				return nil, "", err
			} else if more {
				return listings, listings[len(listings)-1].Slug, nil
			}
		}
		if len(batch) < batchSize {
			return listings, "", nil
		}
		after = batch[len(batch)-1].Slug
	}
}

// listMatching adds the courses that match to listings, and reports whether one more matched than limit allows.
func (s *Service) listMatching(ctx context.Context, listings []Listing, courses []Course, query search.Query, limit int) (_ []Listing, more bool, err error) {
	var candidates map[string][]string
	if len(query) > 0 {
		ids := make([]string, len(courses))
		for i, course := range courses {
			ids[i] = course.ID
		}
		if candidates, err = s.index.Candidates(ctx, query, ids...); err != nil {
			return nil, false, err
		}
	}
	for _, course := range courses {
		var listing Listing
		if listing.Matches, listing.MoreMatches, err = s.index.Find(ctx, query, candidates[course.ID], matchesPerCourse); err != nil {
			return nil, false, err
		}
		if len(query) > 0 && len(listing.Matches) == 0 && !query.Matches(search.Fold(course.Title+"\n"+course.Description)) {
			continue
		}
		if len(listings) == limit {
			return listings, true, nil
		}
		if listing.Outline, err = s.outlineOf(ctx, course); err != nil {
			return nil, false, err
		}
		listings = append(listings, listing)
	}
	return listings, false, nil
}

// SearchCourse lists up to limit lessons of one of the actor's courses that hold every typed word.
func (s *Service) SearchCourse(ctx context.Context, actor accounts.Actor, address, typed string, limit int) (listing Listing, err error) {
	if listing.Outline, err = s.Outline(ctx, actor, address); err != nil {
		return Listing{}, err
	}
	query, err := search.ParseQuery(typed)
	if err != nil || len(query) == 0 {
		return listing, err
	}
	if err := s.index.CatchUp(ctx); err != nil {
		return Listing{}, err
	}
	candidates, err := s.index.Candidates(ctx, query, listing.ID)
	if err != nil {
		return Listing{}, err
	}
	listing.Matches, listing.MoreMatches, err = s.index.Find(ctx, query, candidates[listing.ID], limit)
	return listing, err
}
