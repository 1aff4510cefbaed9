package authoring

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync"

	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/internal/fault"
	"github.com/lectern/lectern/quiz"
)

// converter runs the converter and the quiz validator with a course's media, which it reads only when some is named.
type converter struct {
	kinds  func() (map[string]string, error)
	failed error
}

func (s *Service) converterFor(ctx context.Context, courseID string) *converter {
	return &converter{kinds: sync.OnceValues(func() (map[string]string, error) {
		var rows []struct{ ID, Kind string }
		err := s.db.Select(ctx, &rows, `SELECT id, kind FROM media WHERE course_id = $1`, courseID)
		kinds := make(map[string]string, len(rows))
		for _, row := range rows {
			kinds[row.ID] = row.Kind
		}
		return kinds, err
	})}
}

func (c *converter) mediaKind(id string) (string, bool) {
	kinds, err := c.kinds()
	c.failed = err
	kind, ok := kinds[id]
	return kind, ok
}

// markdown converts source. A first heading equal to title is dropped.
func (c *converter) markdown(source, title string) (blocks.Result, error) {
	result, err := blocks.FromMarkdown(source, blocks.Options{Title: title, Media: c.mediaKind})
	return result, c.explain(err)
}

// document normalises blocks that an editor made.
func (c *converter) document(typed blocks.Document) (blocks.Document, []blocks.Note, error) {
	document, notes, err := blocks.Normalize(typed, blocks.Options{Media: c.mediaKind})
	return document, notes, c.explain(err)
}

// quiz validates a quiz. One with no questions is no quiz.
func (c *converter) quiz(typed *quiz.Quiz) (*quiz.Quiz, []blocks.Note, error) {
	if typed == nil || len(typed.Questions) == 0 {
		return nil, nil, nil
	}
	valid, notes, err := quiz.Validate(*typed, quiz.Options{Media: c.mediaKind})
	return &valid, notes, c.explain(err)
}

func (c *converter) explain(err error) error {
	if c.failed != nil {
		return c.failed
	}
	return Explain(err)
}

// Explain turns an error of the blocks or quiz library into one that a front door can show.
func Explain(err error) error {
	if err == nil {
		return nil
	}
	if _, ok := errors.AsType[*blocks.LimitError](err); ok {
		return fault.New(fault.TooLarge, "%s. Split it into smaller parts or several lessons.", strings.TrimSuffix(err.Error(), "."))
	}
	found, ok := errors.AsType[quiz.Problems](err)
	if !ok {
		return fault.New(fault.Invalid, "%s", err)
	}
	problems := make(fault.Problems, len(found))
	for i, problem := range found {
		problems[i] = fault.Problem(problem)
	}
	return problems.Err()
}

// wantedPictures ties the converter's pictures to the ids of document.
func wantedPictures(pictures []blocks.Picture, document blocks.Document) []WantedPicture {
	var wanted []WantedPicture
	for _, picture := range pictures {
		if index := picture.Block; index >= 0 && index < len(document) {
			wanted = append(wanted, WantedPicture{BlockID: document[index].ID, Alt: picture.Alt})
		}
	}
	return wanted
}

// stillWanted keeps the pictures whose alt text still stands where it was put.
func stillWanted(document blocks.Document, pictures []WantedPicture) []WantedPicture {
	if len(pictures) == 0 {
		return nil
	}
	altsByBlock := map[string][]string{}
	for _, picture := range pictures {
		altsByBlock[picture.BlockID] = append(altsByBlock[picture.BlockID], picture.Alt)
	}
	var kept []WantedPicture
	for i := range document {
		alts := altsByBlock[document[i].ID]
		if len(alts) == 0 || document[i].Type == blocks.Media {
			continue
		}
		text := document[i].Plain()
		slices.Sort(alts)
		for _, alt := range slices.Compact(alts) {
			if strings.Contains(text, alt) {
				kept = append(kept, WantedPicture{BlockID: document[i].ID, Alt: alt})
			}
		}
	}
	return kept
}
