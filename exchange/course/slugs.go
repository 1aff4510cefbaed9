package course

import (
	"strconv"

	"github.com/lectern/lectern/authoring"
)

// Slugs hands out addresses that are unique in one course, and that an import keeps. The zero Slugs is ready to use.
type Slugs struct {
	tries map[string]int // for each slug that is taken, the last suffix given to its namesakes
}

// Take makes a slug from a title, with a number after it if that one was given before.
func (s *Slugs) Take(title string) string {
	if s.tries == nil {
		s.tries = map[string]int{}
	}
	wanted := authoring.Slug(title, "lesson")
	slug := wanted
	for s.tries[slug] > 0 {
		s.tries[wanted]++
		slug = wanted + "-" + strconv.Itoa(s.tries[wanted])
	}
	s.tries[slug] = 1
	return slug
}
