package authoring

import (
	"context"
	"errors"

	"github.com/lectern/lectern/internal/database"
)

// order is the SQL that keeps siblings in order. Stored places have gaps, so a position is a rank, not a place.
type order struct{ last, atRank, shift, rank string }

var (
	sectionOrder = newOrder("sections", "course_id")
	lessonOrder  = newOrder("lessons", "section_id")
)

func newOrder(table, parent string) order {
	siblings := ` FROM ` + table + ` WHERE ` + parent + ` = $1 `
	return order{
		last:   `SELECT COALESCE(MAX(position), 0)` + siblings,
		atRank: `SELECT position` + siblings + `AND trashed_at = 0 AND id <> $2 ORDER BY position LIMIT 1 OFFSET $3`,
		shift:  `UPDATE ` + table + ` SET position = position + 1 WHERE ` + parent + ` = $1 AND position >= $2`,
		rank:   `SELECT count(*)` + siblings + `AND trashed_at = 0 AND position <= (SELECT position FROM ` + table + ` WHERE id = $2)`,
	}
}

// makeRoom frees the place that puts a row at position among its siblings. Position 0, or one past the end, is the end.
// movingID is the row itself when it is one of the siblings already.
func (o order) makeRoom(ctx context.Context, tx *database.Tx, parentID, movingID string, position int) (place int64, err error) {
	if position > 0 {
		if err := tx.Get(ctx, &place, o.atRank, parentID, movingID, position-1); err == nil {
			err = tx.Send(ctx, o.shift, parentID, place)
			return place, err
		} else if !errors.Is(err, database.ErrNoRows) {
			return 0, err
		}
	}
	err = tx.Get(ctx, &place, o.last, parentID)
	return place + 1, err
}

// placement is where a lesson stands.
type placement struct {
	SectionID string `json:"section"`
	Position  int    `json:"position"`
}

func placementOf(ctx context.Context, tx *database.Tx, lessonID, sectionID string) (placement, error) {
	place := placement{SectionID: sectionID}
	err := tx.Get(ctx, &place.Position, lessonOrder.rank, sectionID, lessonID)
	return place, err
}

// moveLesson puts a lesson in a section ("" for its own) at a position. With no position, it stays where it is in its
// own section, and goes to the end of another.
func moveLesson(ctx context.Context, tx *database.Tx, lesson Lesson, sectionAddress string, position int) (to placement, moved bool, err error) {
	from, err := placementOf(ctx, tx, lesson.ID, lesson.SectionID)
	if err != nil {
		return placement{}, false, err
	}
	section := Section{ID: lesson.SectionID}
	if sectionAddress != "" {
		if section, err = findSection(ctx, tx, lesson.CourseID, lesson.CourseSlug, sectionAddress); err != nil {
			return placement{}, false, err
		}
	}
	if section.ID == lesson.SectionID && position == 0 {
		return from, false, nil
	}
	place, err := lessonOrder.makeRoom(ctx, tx, section.ID, lesson.ID, position)
	if err != nil {
		return placement{}, false, err
	}
	if err := tx.Send(ctx, `UPDATE lessons SET section_id = $2, position = $3 WHERE id = $1`, lesson.ID, section.ID, place); err != nil {
		return placement{}, false, err
	}
	to, err = placementOf(ctx, tx, lesson.ID, section.ID)
	return to, to != from, err
}
