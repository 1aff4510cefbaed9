package authoring

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/internal/fault"
)

// Replacement asks for changes to a lesson as it was at revision Base. What is nil or empty stays as it is.
type Replacement struct {
	Lesson       string
	Base         int64
	Markdown     *string
	Edits        []Edit
	Title        *string
	Section      string
	Position     *int
	Replies      []Reply
	AllowRemoval bool
}

// Replace rewrites, edits, renames or moves a lesson's draft, merging with whatever changed since the base.
func (s *Service) Replace(ctx context.Context, actor accounts.Actor, request Replacement) (Receipt, error) {
	lesson, err := s.Lesson(ctx, actor, request.Lesson)
	if fault.Is(err, fault.NotFound) && request.Title != nil {
		lesson, err = s.renamedBy(ctx, actor, request, err)
	}
	if err != nil {
		return Receipt{}, err
	}
	base, err := s.base(ctx, lesson, request.Base)
	if err != nil {
		return Receipt{}, err
	}
	w := lessonWrite{action: "lesson.replace", retry: request.retryFor(actor, lesson), base: base.Number}
	ours := base.Content
	var input inspection
	if request.Title != nil {
		ours.Title = input.title(*request.Title)
	}
	w.section, w.place, w.replies = strings.TrimSpace(request.Section), input.position(request.Position), input.replies(request.Replies)
	matches := input.matchEdits(base, request.Edits)
	switch {
	case request.Markdown != nil && len(request.Edits) > 0:
		input.Add("edits", "Give either markdown or edits, not both.")
	case request.Markdown == nil && len(request.Edits)+len(request.Replies) == 0 && request.Title == nil && w.section == "" && request.Position == nil:
		input.Add("markdown", "Give at least one of markdown, edits, title, section, position and comment_replies.")
	}
	if err := input.Err(); err != nil {
		return Receipt{}, err
	}

	var converted blocks.Result
	convert := s.converterFor(ctx, lesson.CourseID)
	if request.Markdown != nil {
		converted, err = convert.markdown(*request.Markdown, "")
		ours.Blocks = blocks.MatchIDs(base.Blocks, converted.Blocks)
		ours.Pictures = wantedPictures(converted.Pictures, ours.Blocks)
	} else if len(matches) > 0 {
		ours, converted.Notes, err = applyEdits(convert, base, ours, matches)
	}
	if err != nil {
		return Receipt{}, err
	}
	if !request.AllowRemoval && (request.Markdown != nil || len(matches) > 0) {
		if err := guardBlocks(base, ours.Blocks, request.Markdown != nil); err != nil {
			return Receipt{}, err
		}
	}
	w.notes = slices.Concat(input.notes, converted.Notes)
	w.apply, w.early = merging(base, ours), true
	return s.revise(ctx, actor, lesson, w)
}

func (r Replacement) retryFor(actor accounts.Actor, lesson Lesson) retry {
	r.Lesson = lesson.ID
	return newRetry(actor, "lesson.replace", r)
}

// renamedBy finds the lesson of a retried rename, whose first try took away the title that it is addressed by.
func (s *Service) renamedBy(ctx context.Context, actor accounts.Actor, request Replacement, notFound error) (Lesson, error) {
	candidates, err := s.lessonsLike(ctx, actor, *request.Title)
	for i := 0; err == nil && i < len(candidates); i++ {
		var answered bool
		err = s.db.Get(ctx, &answered, `SELECT EXISTS (SELECT 1 FROM receipts WHERE fingerprint = $1 AND at > $2)`,
			string(request.retryFor(actor, candidates[i])), s.retriesSince())
		if answered {
			return candidates[i], err
		}
	}
	return Lesson{}, cmp.Or(err, notFound)
}
