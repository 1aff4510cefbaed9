package authoring

import (
	"context"
	"slices"
	"strings"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/internal/database"
	"github.com/lectern/lectern/internal/fault"
)

// Addition asks for Markdown to be added at the end of a lesson, or of the part under Heading.
type Addition struct {
	Lesson   string
	Markdown string
	Heading  string
}

// Append adds blocks to a lesson's draft. It needs no base revision, since it changes nothing that is there.
func (s *Service) Append(ctx context.Context, actor accounts.Actor, request Addition) (Receipt, error) {
	lesson, err := s.Lesson(ctx, actor, request.Lesson)
	if err != nil {
		return Receipt{}, err
	}
	if strings.TrimSpace(request.Markdown) == "" {
		problems := fault.Problems{{Path: "markdown", Message: "This is blank. Give the Markdown to add."}}
		return Receipt{}, problems.Err()
	}
	converted, err := s.converterFor(ctx, lesson.CourseID).markdown(request.Markdown, "")
	if err != nil {
		return Receipt{}, err
	}
	added := blocks.MatchIDs(nil, converted.Blocks)
	return s.revise(ctx, actor, lesson, lessonWrite{
		action: "lesson.append",
		retry:  newRetry(actor, "lesson.append", lesson.ID, request.Markdown, request.Heading),
		notes:  converted.Notes,
		early:  true,
		apply: func(_ *database.Tx, head *Revision) (content Content, err error) {
			part := Part{End: len(head.Blocks)}
			if strings.TrimSpace(request.Heading) != "" {
				if part, err = FindPart(head.Blocks, request.Heading); err != nil {
					return Content{}, err
				}
			}
			content = head.Content
			content.Blocks = slices.Concat(head.Blocks[:part.End], added, head.Blocks[part.End:])
			content.Pictures = wantedPictures(converted.Pictures, added)
			return content, nil
		},
	})
}
