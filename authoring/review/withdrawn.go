package review

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/lectern/lectern/authoring"
	"github.com/lectern/lectern/authoring/published"
	"github.com/lectern/lectern/internal/database"
)

// withdrawals gives, by a change's key, the state that the draft was in when the change was taken back from learners.
type withdrawals map[string]string

func (s *Service) withdrawn(ctx context.Context, courseID string) (withdrawals, error) {
	var rows []struct {
		Key   string `db:"change_key"`
		State string `db:"state"`
	}
	err := s.db.Select(ctx, &rows, `SELECT change_key, state FROM withdrawn_changes WHERE course_id = $1`, courseID)
	found := make(withdrawals, len(rows))
	for _, row := range rows {
		found[row.Key] = row.State
	}
	return found, err
}

func (w withdrawals) holds(change authoring.Change, outline *authoring.Outline) bool {
	state, ok := w[change.Key]
	if !ok || change.Kind != authoring.OutlineChanged {
		return ok && state == stateOf(change, published.Manifest{})
	}
	// Lessons that came or went since do not make it another change.
	var then published.Manifest
	return json.Unmarshal([]byte(state), &then) == nil && !slices.ContainsFunc(
		authoring.ChangesBetween(published.Arrange(then), orderOf(outline.Manifest())),
		func(since authoring.Change) bool { return since.Kind == authoring.OutlineChanged })
}

// stateOf is unlike a pin in that it depends on neither a lesson's neighbours nor what is live.
func stateOf(change authoring.Change, draft published.Manifest) string {
	switch change.Kind {
	case authoring.DetailsChanged:
		return change.Pin
	case authoring.OutlineChanged:
		encoded, _ := json.Marshal(orderOf(draft)) // plain data
		return string(encoded)
	default:
		return change.Draft.Digest
	}
}

// orderOf keeps only ids and hashes of titles, so that purging a lesson or a section leaves none of its words here.
func orderOf(manifest published.Manifest) (order published.Manifest) {
	for _, section := range manifest.Sections {
		lessons := make([]published.Entry, len(section.Lessons))
		for i, lesson := range section.Lessons {
			lessons[i].ID = lesson.ID
		}
		title := fmt.Sprintf("%.12x", sha256.Sum256([]byte(section.Title)))
		order.Sections = append(order.Sections, published.Section{ID: section.ID, Title: title, Lessons: lessons})
	}
	return order
}

// withdraw notes each change that will wait for review because learners go from one manifest to another.
func withdraw(ctx context.Context, tx *database.Tx, outline *authoring.Outline, from, to published.Manifest) error {
	next, draft := published.Arrange(to), outline.Manifest()
	takenBack := map[string]bool{}
	for _, change := range authoring.ChangesBetween(next, from) {
		takenBack[change.Key] = true
	}
	for _, change := range authoring.ChangesBetween(next, draft) {
		if !takenBack[change.Key] {
			continue
		}
		err := tx.Send(ctx, `
			INSERT INTO withdrawn_changes (course_id, change_key, state) VALUES ($1, $2, $3)
			ON CONFLICT (course_id, change_key) DO UPDATE SET state = excluded.state`, outline.ID, change.Key, stateOf(change, draft))
		if err != nil {
			return err
		}
	}
	return nil
}

// reinstate forgets the withdrawal of changes that learners get after all.
func reinstate(ctx context.Context, tx *database.Tx, courseID string, changes []authoring.Change) error {
	var keys []string
	if err := tx.Select(ctx, &keys, `SELECT change_key FROM withdrawn_changes WHERE course_id = $1`, courseID); err != nil {
		return err
	}
	slices.Sort(keys)
	for _, change := range changes {
		if _, found := slices.BinarySearch(keys, change.Key); !found {
			continue
		}
		if err := tx.Send(ctx, `DELETE FROM withdrawn_changes WHERE course_id = $1 AND change_key = $2`, courseID, change.Key); err != nil {
			return err
		}
	}
	return nil
}
