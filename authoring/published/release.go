// Package published reads what people have published. Its Library has no way to reach a draft.
//
// Addresses hold only letters, digits and inner hyphens, so a route such as /learn/{course}/-/search never hides a lesson.
package published

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/lectern/lectern/internal/database"
)

// ManifestFormat is the version of a manifest's stored JSON.
const ManifestFormat = 1

// Details is what a course says about itself.
type Details struct {
	Title       string `db:"title" json:"title"`
	Description string `db:"description" json:"description"`
	Language    string `db:"language" json:"language"` // a BCP 47 tag
}

// Manifest is a whole course at one moment: its details, its outline and one revision for each lesson.
type Manifest struct {
	Format int `json:"format"`
	Details
	Sections []Section `json:"sections"`
}

// Section is a titled run of lessons.
type Section struct {
	ID      string  `json:"id"`
	Slug    string  `json:"slug"`
	Title   string  `json:"title"`
	Lessons []Entry `json:"lessons"`
}

// Entry is a lesson's line in a manifest.
type Entry struct {
	ID        string   `json:"id"`
	Slug      string   `json:"slug"`
	Title     string   `json:"title"`
	Revision  int64    `json:"revision"`
	Digest    string   `json:"digest"` // equal for revisions that read the same
	Words     int      `json:"words"`
	Questions int      `json:"questions"`
	Media     []string `json:"media,omitempty"`
}

// Release is a published manifest. It is immutable and shared between readers.
type Release struct {
	Manifest
	ID          string
	Number      int64
	PublishedAt database.Time
	Lessons     []Entry // in reading order

	indexBySlug map[string]int
	storedBytes int
}

// Index gives the place in Lessons of the lesson with that slug. A nil release has no lessons.
func (r *Release) Index(slug string) (int, bool) {
	if r == nil {
		return 0, false
	}
	index, ok := r.indexBySlug[slug]
	return index, ok
}

// Entry gives the lesson with that slug. A lesson's slug never changes, so this also finds a draft's live state.
func (r *Release) Entry(slug string) (Entry, bool) {
	index, ok := r.Index(slug)
	if !ok {
		return Entry{}, false
	}
	return r.Lessons[index], true
}

func (r *Release) usesMedia(id string) bool {
	return slices.ContainsFunc(r.Lessons, func(lesson Entry) bool { return slices.Contains(lesson.Media, id) })
}

// Release reads a release by its id, current or not. The empty id gives nil. The caller has checked rights.
func (l *Library) Release(ctx context.Context, q database.Querier, id string) (*Release, error) {
	if cached, ok := l.releases.GetIfPresent(id); ok || id == "" {
		return cached, nil
	}
	var row struct {
		Number      int64         `db:"number"`
		PublishedAt database.Time `db:"published_at"`
		Manifest    []byte        `db:"manifest"`
	}
	if err := q.Get(ctx, &row, `SELECT number, published_at, manifest FROM releases WHERE id = $1`, id); err != nil {
		return nil, fmt.Errorf("read release %s: %w", id, err)
	}
	var manifest Manifest
	if err := json.Unmarshal(row.Manifest, &manifest); err != nil {
		return nil, fmt.Errorf("read release %s: %w", id, err)
	}
	if manifest.Format != ManifestFormat {
		return nil, fmt.Errorf("release %s has format %d, which this Lectern does not read", id, manifest.Format)
	}
	release := Arrange(manifest)
	release.ID, release.Number, release.PublishedAt, release.storedBytes = id, row.Number, row.PublishedAt, len(row.Manifest)
	l.releases.Set(id, release)
	return release, nil
}

// Arrange puts a manifest's lessons in reading order. The result has no id: previews and exports of a draft use it.
func Arrange(manifest Manifest) *Release {
	release := &Release{Manifest: manifest, indexBySlug: map[string]int{}}
	for _, section := range manifest.Sections {
		for _, lesson := range section.Lessons {
			release.indexBySlug[lesson.Slug] = len(release.Lessons)
			release.Lessons = append(release.Lessons, lesson)
		}
	}
	return release
}
