package published

import (
	"context"
	"io"

	"github.com/lectern/lectern/authoring/media"
	"github.com/lectern/lectern/authoring/search"
	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/internal/fault"
	"github.com/lectern/lectern/quiz"
)

// Lesson is a published lesson. Its quiz holds the answer key: show it only through quiz.Present.
type Lesson struct {
	Entry
	Blocks blocks.Document
	Quiz   *quiz.Quiz
}

// Lesson reads a lesson of the course's release.
func (l *Library) Lesson(ctx context.Context, course Course, slug string) (Lesson, error) {
	entry, ok := course.Release.Entry(slug)
	if !ok {
		return Lesson{}, fault.New(fault.NotFound, "This course has no published lesson at this address.")
	}
	revision, err := l.revisions.Get(ctx, l.db, entry.ID, entry.Revision)
	if err != nil {
		return Lesson{}, err
	}
	return Lesson{Entry: entry, Blocks: revision.Blocks, Quiz: revision.Quiz}, nil
}

// Media describes media that the course's release uses. Any other is not found.
func (l *Library) Media(ctx context.Context, course Course, id string) (media.File, error) {
	if !course.Release.usesMedia(id) {
		return media.File{}, media.ErrNotFound
	}
	return media.Find(ctx, l.db, course.ID, id)
}

// Open reads the bytes of a file that Media described.
func (l *Library) Open(ctx context.Context, file media.File) io.ReadSeeker {
	return media.Open(ctx, l.db, file)
}

// Match is a published lesson that holds the words of a search.
type Match struct {
	Entry
	Snippet string
}

type lessonText struct{ plain, folded string }

// Search lists up to limit lessons of the course's release that hold every typed word, in reading order.
func (l *Library) Search(ctx context.Context, course Course, typed string, limit int) ([]Match, error) {
	query, err := search.ParseQuery(typed)
	if err != nil || len(query) == 0 {
		return nil, err
	}
	var matches []Match
	for _, entry := range course.Release.Lessons {
		text, ok := l.texts.GetIfPresent(entry.Digest)
		if !ok {
			revision, err := l.revisions.Get(ctx, l.db, entry.ID, entry.Revision)
			if err != nil {
				return nil, err
			}
			text.plain = search.LearnerText(revision.Content)
			text.folded = search.Fold(text.plain)
			l.texts.Set(entry.Digest, text)
		}
		if query.Matches(text.folded) {
			matches = append(matches, Match{Entry: entry, Snippet: query.Snippet(text.plain, text.folded)})
		}
		if len(matches) == limit {
			break
		}
	}
	return matches, nil
}
