// Package rendered keeps what the reader and the content API make of published lessons, within a bound on memory.
// It holds no permission: the caller has just been given the course by the library.
package rendered

import (
	"context"
	"maps"
	"net/url"
	"slices"

	"github.com/maypok86/otter/v2"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/authoring/media"
	"github.com/lectern/lectern/authoring/published"
	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/internal/fault"
	"github.com/lectern/lectern/panel/lessonview"
)

// maxLinkedCourses bounds the look-ups that one visit costs. Links to further courses are shown as words.
const maxLinkedCourses = 25

// Sized is a value that knows about how many bytes it keeps.
type Sized interface{ Size() int }

// Draw makes something of a lesson. It sets the MediaPath of the sources, whose lesson links are paths in the reader.
type Draw[V Sized] func(course published.Course, lesson published.Lesson, sources lessonview.Sources) (V, error)

// Cache draws each lesson of each release once.
type Cache[V Sized] struct {
	library *published.Library
	siteURL string
	draw    Draw[V]
	entries *otter.Cache[key, entry[V]]
}

type key struct {
	release, lesson string
	elsewhere       string // the releases of the linked courses that this reader may see
}

type entry[V Sized] struct {
	value  V
	linked []string // the other courses that the lesson links to
}

// New makes a cache of about that many megabytes.
func New[V Sized](library *published.Library, siteURL string, megabytes uint64, draw Draw[V]) *Cache[V] {
	return &Cache[V]{library: library, siteURL: siteURL, draw: draw, entries: otter.Must(&otter.Options[key, entry[V]]{
		MaximumWeight: megabytes << 20,
		Weigher:       func(_ key, e entry[V]) uint32 { return uint32(512 + e.value.Size()) },
	})}
}

// Get returns the drawn lesson. A link to another course is live only while this reader can follow it, so a lesson
// that has any is kept once for each state of the courses that it links to.
func (c *Cache[V]) Get(ctx context.Context, reader accounts.Actor, course published.Course, slug string) (value V, err error) {
	k := key{release: course.Release.ID, lesson: slug}
	alone, err := c.load(ctx, k, course, nil)
	if err != nil || len(alone.linked) == 0 {
		return alone.value, err
	}
	others := map[string]*published.Release{}
	for _, linked := range alone.linked {
		other, err := c.library.Course(ctx, reader, linked)
		if err == nil {
			others[linked] = other.Release
			k.elsewhere += other.Release.ID + " "
		} else if fault.As(err) == nil {
			return value, err
		}
	}
	found, err := c.load(ctx, k, course, others)
	return found.value, err
}

func (c *Cache[V]) load(ctx context.Context, k key, course published.Course, others map[string]*published.Release) (entry[V], error) {
	if found, ok := c.entries.GetIfPresent(k); ok {
		return found, nil
	}
	// Others may be waiting for this drawing, so it goes on if the first reader leaves.
	return c.entries.Get(context.WithoutCancel(ctx), k, otter.LoaderFunc[key, entry[V]](func(ctx context.Context, k key) (entry[V], error) {
		return c.drawLesson(ctx, course, k.lesson, others)
	}))
}

func (c *Cache[V]) drawLesson(ctx context.Context, course published.Course, slug string, others map[string]*published.Release) (drawn entry[V], err error) {
	lesson, err := c.library.Lesson(ctx, course, slug)
	if err != nil {
		return drawn, err
	}
	files := map[string]media.File{}
	for _, id := range lesson.Media {
		if file, err := c.library.Media(ctx, course, id); err == nil {
			files[id] = file
		} else if !fault.Is(err, fault.NotFound) {
			return drawn, err
		}
	}
	linked := map[string]bool{}
	drawn.value, err = c.draw(course, lesson, lessonview.Sources{
		SiteURL: c.siteURL,
		Media:   files,
		Lesson: func(link blocks.LessonLink) (string, bool) {
			release := others[link.Course]
			if link.Course == "" || link.Course == course.Slug {
				link.Course, release = course.Slug, course.Release
			} else if len(linked) < maxLinkedCourses {
				linked[link.Course] = true
			}
			_, ok := release.Index(link.Lesson)
			return CoursePath(link.Course) + "/" + url.PathEscape(link.Lesson), ok
		},
	})
	drawn.linked = slices.Sorted(maps.Keys(linked))
	return drawn, err
}
