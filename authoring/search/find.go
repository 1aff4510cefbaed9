package search

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/lectern/lectern/internal/database"
)

// Match is a lesson that holds a query's words.
type Match struct {
	LessonID string `db:"id"`
	Slug     string `db:"slug"`
	Title    string `db:"title"`
	Revision int64  `db:"revision"`
	Snippet  string `db:"-"`
}

// SiftedAtOnce is how many courses' signatures one query reads.
const SiftedAtOnce = 10

// Candidates gives, for up to SiftedAtOnce courses, the ids of the lessons that may match as of the last CatchUp.
func (x *Index) Candidates(ctx context.Context, query Query, courseIDs ...string) (byCourse map[string][]string, err error) {
	args := slices.Repeat([]any{""}, SiftedAtOnce)
	for i, id := range courseIDs {
		args[i] = id
	}
	var signed []struct {
		CourseID  string `db:"course_id"`
		LessonID  string `db:"lesson_id"`
		Signature []byte `db:"signature"`
	}
	err = x.db.Select(ctx, &signed, `
		SELECT course_id, lesson_id, signature FROM search_signatures WHERE course_id IN ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)`, args...)
	hashes := slices.Collect(probes(strings.Join(query, " ")))
	byCourse = map[string][]string{}
	for _, lesson := range signed {
		if mayHold(lesson.Signature, hashes) {
			byCourse[lesson.CourseID] = append(byCourse[lesson.CourseID], lesson.LessonID)
		}
	}
	return byCourse, err
}

// Find lists up to limit of the candidates that do match, the oldest first, and says whether there are more.
func (x *Index) Find(ctx context.Context, query Query, candidates []string, limit int) (matches []Match, more bool, err error) {
	for _, lessonID := range slices.Sorted(slices.Values(candidates)) {
		match, found, err := x.confirm(ctx, lessonID, query)
		switch {
		case err != nil:
			return nil, false, err
		case found && len(matches) == limit:
			return matches, true, nil
		case found:
			matches = append(matches, match)
		}
	}
	return matches, false, nil
}

func (x *Index) confirm(ctx context.Context, lessonID string, query Query) (Match, bool, error) {
	var row struct {
		Match
		Folded string `db:"folded"`
	}
	err := x.db.Get(ctx, &row, `
		SELECT l.id, l.slug, l.title, l.revision, t.folded FROM lessons l JOIN search_texts t ON t.lesson_id = l.id
		WHERE l.id = $1 AND l.trashed_at = 0`, lessonID)
	if errors.Is(err, database.ErrNoRows) {
		return Match{}, false, nil
	}
	if err != nil || !query.Matches(row.Folded) {
		return Match{}, false, err
	}
	head, err := x.revisions.Get(ctx, x.db, lessonID, row.Revision)
	if err != nil {
		return Match{}, false, err
	}
	text := staffText(head.Content)
	row.Snippet = query.Snippet(text, Fold(text))
	return row.Match, true, nil
}
