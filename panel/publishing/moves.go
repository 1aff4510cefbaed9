package publishing

import (
	"github.com/lectern/lectern/authoring/published"
	"github.com/lectern/lectern/blocks"
)

// move is one sentence about how an outline changed.
type move struct {
	Kind    string // "renamed", "section" (moved), "new" (a section that takes live lessons) or "lesson" (moved)
	Title   string
	Was     string // a renamed section's old title, or the section that a lesson left
	Section string // where a lesson is now
	After   string // what it now comes after; empty at the top
}

// movesBetween tells how two outlines differ in the sections and lessons that both have.
func movesBetween(before, after published.Manifest) (moves []move) {
	sections, homes := map[string]published.Section{}, map[string]published.Section{}
	for _, section := range before.Sections {
		sections[section.ID] = section
		for _, lesson := range section.Lessons {
			homes[lesson.ID] = section
		}
	}
	sectionMoved := movedAmong(before.Sections, after.Sections, func(s published.Section) string { return s.ID })
	previous := ""
	for _, section := range after.Sections {
		was, existed := sections[section.ID]
		lessons := lessonMoves(was, section, homes)
		switch {
		case !existed && len(lessons) > 0:
			moves = append(moves, move{Kind: "new", Title: section.Title, After: previous})
		case sectionMoved[section.ID]:
			moves = append(moves, move{Kind: "section", Title: section.Title, After: previous})
		}
		if existed && was.Title != section.Title {
			moves = append(moves, move{Kind: "renamed", Title: section.Title, Was: was.Title})
		}
		moves, previous = append(moves, lessons...), section.Title
	}
	return moves
}

func lessonMoves(was, section published.Section, homes map[string]published.Section) (moves []move) {
	moved := movedAmong(was.Lessons, section.Lessons, func(e published.Entry) string { return e.ID })
	previous := ""
	for _, lesson := range section.Lessons {
		step := move{Kind: "lesson", Title: lesson.Title, Section: section.Title, After: previous}
		if home, existed := homes[lesson.ID]; existed && home.ID != section.ID {
			step.Was = home.Title
		}
		if step.Was != "" || moved[lesson.ID] {
			moves = append(moves, step)
		}
		previous = lesson.Title
	}
	return moves
}

// movedAmong finds the fewest items whose moving explains the new order.
func movedAmong[T any](before, after []T, id func(T) string) map[string]bool {
	standIns := func(items []T) blocks.Document {
		document := make(blocks.Document, len(items))
		for i, item := range items {
			document[i] = blocks.Block{ID: id(item), Type: blocks.Code, Source: id(item)}
		}
		return document
	}
	moved := map[string]bool{}
	for _, change := range blocks.Diff(standIns(before), standIns(after)) {
		if change.Op == blocks.Moved {
			moved[change.After.ID] = true
		}
	}
	return moved
}
