package review

import (
	"slices"

	"github.com/lectern/lectern/authoring"
	"github.com/lectern/lectern/authoring/published"
)

// compose is the live release with only the ticked changes of the draft.
func compose(live *published.Release, draft published.Manifest, ticked []authoring.Change) published.Manifest {
	if live == nil {
		live = &published.Release{}
	}
	next := published.Manifest{Format: published.ManifestFormat, Details: live.Details}
	leading, following := live.Sections, draft.Sections
	lessons := map[string]published.Entry{}
	for _, lesson := range live.Lessons {
		lessons[lesson.ID] = lesson
	}
	for _, change := range ticked {
		switch change.Kind {
		case authoring.DetailsChanged:
			next.Details = draft.Details
		case authoring.OutlineChanged:
			leading, following = draft.Sections, live.Sections
		case authoring.LessonAdded, authoring.LessonChanged:
			lessons[change.Key] = change.Draft
		case authoring.LessonRemoved:
			delete(lessons, change.Key)
		}
	}
	next.Sections = weave(weave(nil, leading, lessons), following, lessons)
	next.Sections = slices.DeleteFunc(next.Sections, func(section published.Section) bool { return len(section.Lessons) == 0 })
	return next
}

// weave takes each lesson of source out of unplaced and puts it into sections, after the neighbour that it has in source.
func weave(sections, source []published.Section, unplaced map[string]published.Entry) []published.Section {
	sectionAt := -1
	for _, from := range source {
		if at := slices.IndexFunc(sections, func(s published.Section) bool { return s.ID == from.ID }); at >= 0 {
			sectionAt = at
		} else {
			sectionAt++
			sections = slices.Insert(sections, sectionAt, published.Section{ID: from.ID, Slug: from.Slug, Title: from.Title})
		}
		sections[sectionAt].Lessons = weaveLessons(sections[sectionAt].Lessons, from.Lessons, unplaced)
	}
	return sections
}

func weaveLessons(placed, source []published.Entry, unplaced map[string]published.Entry) []published.Entry {
	isPlaced := make(map[string]bool, len(placed))
	for _, lesson := range placed {
		isPlaced[lesson.ID] = true
	}
	after, neighbour := map[string][]published.Entry{}, ""
	for _, lesson := range source {
		if entry, ok := unplaced[lesson.ID]; ok {
			after[neighbour] = append(after[neighbour], entry)
			delete(unplaced, lesson.ID)
		} else if isPlaced[lesson.ID] {
			neighbour = lesson.ID
		}
	}
	woven := after[""]
	for _, lesson := range placed {
		woven = append(append(woven, lesson), after[lesson.ID]...)
	}
	return woven
}
