package authoring

import (
	"slices"

	"github.com/lectern/lectern/authoring/published"
)

// ChangeKind says what differs between the draft and what is live.
type ChangeKind string

// The kinds of change.
const (
	DetailsChanged ChangeKind = "details"
	OutlineChanged ChangeKind = "outline" // live sections or lessons were renamed, reordered or moved
	LessonAdded    ChangeKind = "added"
	LessonChanged  ChangeKind = "changed"
	LessonRemoved  ChangeKind = "removed"
)

// Change is one difference between the draft and what is live, which can be published on its own.
type Change struct {
	Kind ChangeKind
	// Key names what changed: "details", "outline" or a lesson's id.
	Key string
	// Pin stays the same exactly as long as publishing the change would show learners the same thing.
	Pin string
	// Live and Draft are the lesson on each side, where it has one.
	Live, Draft published.Entry
}

// ChangesBetween lists what would have to be published to turn live, which may be nil, into draft.
func ChangesBetween(live *published.Release, draft published.Manifest) []Change {
	if live == nil {
		live = &published.Release{}
	}
	var changes []Change
	if draft.Details != live.Details {
		changes = append(changes, Change{Kind: DetailsChanged, Key: "details", Pin: digest(draft.Details)})
	}
	if order := sharedOrder(draft, live.Manifest); !slices.Equal(order, sharedOrder(live.Manifest, draft)) {
		changes = append(changes, Change{Kind: OutlineChanged, Key: "outline", Pin: digest(order)})
	}
	inDraft := map[string]bool{}
	sectionsAbove := ""
	for _, section := range draft.Sections {
		lessonsAbove := ""
		for _, lesson := range section.Lessons {
			inDraft[lesson.ID] = true
			if before, ok := live.Entry(lesson.Slug); !ok {
				// A new lesson brings its place with it, and its section if that is new too.
				// That place depends on all that is above it, since its neighbour may be left out of a release.
				pin := digest(lesson.Digest, section.ID, section.Title, sectionsAbove, lessonsAbove)
				changes = append(changes, Change{Kind: LessonAdded, Key: lesson.ID, Pin: pin, Draft: lesson})
			} else if before.Digest != lesson.Digest {
				changes = append(changes, Change{Kind: LessonChanged, Key: lesson.ID, Pin: lesson.Digest, Live: before, Draft: lesson})
			}
			lessonsAbove = digest(lessonsAbove, lesson.ID)
		}
		sectionsAbove = digest(sectionsAbove, section.ID)
	}
	for _, lesson := range live.Lessons {
		if !inDraft[lesson.ID] {
			changes = append(changes, Change{Kind: LessonRemoved, Key: lesson.ID, Pin: string(LessonRemoved), Live: lesson})
		}
	}
	return changes
}

// sharedOrder flattens a manifest's outline, leaving out what only adding or removing lessons would explain.
func sharedOrder(manifest, other published.Manifest) []string {
	shared := map[string]bool{}
	for _, section := range other.Sections {
		shared[section.ID] = true
		for _, lesson := range section.Lessons {
			shared[lesson.ID] = true
		}
	}
	var order []string
	for _, section := range manifest.Sections {
		var lessons []string
		for _, lesson := range section.Lessons {
			if shared[lesson.ID] {
				lessons = append(lessons, lesson.ID)
			}
		}
		if shared[section.ID] || len(lessons) > 0 {
			order = append(append(order, section.ID, section.Title), lessons...)
		}
	}
	return order
}
