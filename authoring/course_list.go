package authoring

import (
	"context"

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
		for _, course := range batch {
			listing, listed, err := s.match(ctx, course, query)
			if err != nil {
				return nil, "", err
			}
			if !listed {
				continue
			}
			if len(listings) == filter.Limit {
				return listings, listings[len(listings)-1].Slug, nil
			}
			if listing.Outline, err = s.outlineOf(ctx, course); err != nil {
				return nil, "", err
			}
			listings = append(listings, listing)
		}
		if len(batch) < batchSize {
			return listings, "", nil
		}
		after = batch[len(batch)-1].Slug
	}
}

func (s *Service) match(ctx context.Context, course Course, query search.Query) (listing Listing, listed bool, err error) {
	if len(query) == 0 {
		return Listing{}, true, nil
	}
	listing.Matches, listing.MoreMatches, err = s.index.Find(ctx, course.ID, query, matchesPerCourse)
	return listing, len(listing.Matches) > 0 || query.Matches(search.Fold(course.Title+"\n"+course.Description)), err
}
