package authoring

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/lectern/lectern/authoring/published"
	"github.com/lectern/lectern/internal/database"
)

// strikeFromReleases rewrites the course's earlier releases without the lessons and sections whose ids are gone.
// A rewritten release gets a new id, because every process caches releases by id. One that is left empty is deleted.
func strikeFromReleases(ctx context.Context, tx *database.Tx, course Course, gone map[string]bool) error {
	var ids []string
	if err := tx.Select(ctx, &ids, `SELECT id FROM releases WHERE course_id = $1`, course.ID); err != nil {
		return err
	}
	for _, id := range ids {
		var stored []byte
		var manifest published.Manifest
		if err := tx.Get(ctx, &stored, `SELECT manifest FROM releases WHERE id = $1`, id); err != nil {
			return err
		}
		if err := json.Unmarshal(stored, &manifest); err != nil {
			return err
		}
		if !strike(&manifest, gone) {
			continue
		}
		if id == course.ReleaseID {
			return errStillLive
		}
		if err := replaceRelease(ctx, tx, id, manifest); err != nil {
			return err
		}
	}
	return nil
}

// strike reports whether it changed anything. A section that is gone may have held lessons that have moved since and
// are still wanted: it stays for them, under no name of its own.
func strike(manifest *published.Manifest, gone map[string]bool) (changed bool) {
	for i := range manifest.Sections {
		section := &manifest.Sections[i]
		before := len(section.Lessons)
		section.Lessons = slices.DeleteFunc(section.Lessons, func(lesson published.Entry) bool { return gone[lesson.ID] })
		if gone[section.ID] {
			section.Slug, section.Title = section.ID, "Untitled section"
		}
		changed = changed || gone[section.ID] || len(section.Lessons) < before
	}
	manifest.Sections = slices.DeleteFunc(manifest.Sections, func(section published.Section) bool { return len(section.Lessons) == 0 })
	return changed
}

func replaceRelease(ctx context.Context, tx *database.Tx, id string, manifest published.Manifest) error {
	if len(manifest.Sections) == 0 {
		return tx.Send(ctx, `DELETE FROM releases WHERE id = $1`, id)
	}
	encoded, err := json.Marshal(manifest)
	if err != nil {
		return err
	}
	newID := database.NewID()
	if err := tx.Send(ctx, `UPDATE releases SET id = $2, manifest = $3 WHERE id = $1`, id, newID, string(encoded)); err != nil {
		return err
	}
	return tx.Send(ctx, `UPDATE audit_entries SET subject_id = $2 WHERE subject_id = $1`, id, newID)
}
