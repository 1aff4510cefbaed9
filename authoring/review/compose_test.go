package review

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/lectern/lectern/authoring"
	"github.com/lectern/lectern/authoring/published"
)

// randomCourse draws from few enough lessons, sections and texts that two courses have much in common.
func randomCourse(r *rand.Rand, disorder int) published.Manifest {
	manifest := published.Manifest{Format: published.ManifestFormat, Details: published.Details{Title: fmt.Sprint("Course ", r.IntN(2))}}
	sections := make([]published.Section, 3)
	for i := range sections {
		sections[i] = published.Section{ID: fmt.Sprint("s", i), Title: fmt.Sprint("Section ", i, r.IntN(20) < disorder)}
	}
	for i := range 7 {
		if id := fmt.Sprint("l", i); r.IntN(3) > 0 {
			sections[i%3].Lessons = append(sections[i%3].Lessons, published.Entry{ID: id, Slug: id, Digest: fmt.Sprint(id, r.IntN(2))})
		}
	}
	manifest.Sections = sections
	return shuffled(r, manifest, r.IntN(disorder+1))
}

// shuffled moves lessons and sections that many times.
func shuffled(r *rand.Rand, manifest published.Manifest, moves int) published.Manifest {
	sections := slices.Clone(manifest.Sections)
	for ; moves > 0 && len(sections) > 0; moves-- {
		from, to := &sections[r.IntN(len(sections))], &sections[r.IntN(len(sections))]
		if len(from.Lessons) == 0 || r.IntN(4) == 0 {
			*from, *to = *to, *from
			continue
		}
		at := r.IntN(len(from.Lessons))
		lesson := from.Lessons[at]
		from.Lessons = slices.Delete(slices.Clone(from.Lessons), at, at+1)
		to.Lessons = slices.Insert(slices.Clone(to.Lessons), r.IntN(len(to.Lessons)+1), lesson)
	}
	manifest.Sections = slices.DeleteFunc(sections, func(s published.Section) bool { return len(s.Lessons) == 0 })
	return manifest
}

func someOf(r *rand.Rand, changes []authoring.Change) (ticked, left []authoring.Change) {
	for _, change := range changes {
		if r.IntN(2) == 0 {
			ticked = append(ticked, change)
		} else {
			left = append(left, change)
		}
	}
	return ticked, left
}

func isOutline(change authoring.Change) bool { return change.Kind == authoring.OutlineChanged }

func contentKeys(changes []authoring.Change) (keys []string) {
	for _, change := range changes {
		if !isOutline(change) {
			keys = append(keys, string(change.Kind)+" "+change.Key)
		}
	}
	slices.Sort(keys)
	return keys
}

func eachCase(t *testing.T, cases uint64, check func(r *rand.Rand, live *published.Release, draft published.Manifest) string) {
	t.Helper()
	for seed := range cases {
		r := rand.New(rand.NewPCG(seed, 1))
		live, draft := published.Arrange(randomCourse(r, 0)), randomCourse(r, 3)
		if fault := check(r, live, draft); fault != "" {
			t.Fatalf("seed %d: %s\nlive:  %v\ndraft: %v", seed, fault, live.Sections, draft.Sections)
		}
	}
}

func TestPublishingEverythingGivesLearnersTheDraft(t *testing.T) {
	eachCase(t, 3000, func(_ *rand.Rand, live *published.Release, draft published.Manifest) string {
		next := compose(live, draft, authoring.ChangesBetween(live, draft))
		if len(authoring.ChangesBetween(published.Arrange(next), draft)) > 0 || len(draft.Sections) > 0 && !reflect.DeepEqual(next, draft) {
			return fmt.Sprint("got ", next.Sections)
		}
		return ""
	})
}

func TestAnySubsetOfChangesPublishesExactlyThose(t *testing.T) {
	eachCase(t, 5000, func(r *rand.Rand, live *published.Release, draft published.Manifest) string {
		ticked, left := someOf(r, authoring.ChangesBetween(live, draft))
		next := compose(live, draft, ticked)
		made, remaining := authoring.ChangesBetween(live, next), authoring.ChangesBetween(published.Arrange(next), draft)
		switch {
		case !slices.Equal(contentKeys(made), contentKeys(ticked)), !slices.Equal(contentKeys(remaining), contentKeys(left)):
			return fmt.Sprint("ticked ", contentKeys(ticked), " but published ", contentKeys(made))
		case slices.ContainsFunc(made, isOutline) && !slices.ContainsFunc(ticked, isOutline):
			return fmt.Sprint("the outline changed unticked: ", next.Sections)
		case slices.ContainsFunc(remaining, isOutline) && !slices.ContainsFunc(left, isOutline):
			return fmt.Sprint("an outline change is left: ", next.Sections)
		}
		return ""
	})
}

func TestPinsThatStillHoldPublishWhatWasShown(t *testing.T) {
	accepted := 0
	eachCase(t, 20000, func(r *rand.Rand, live *published.Release, draft published.Manifest) string {
		ticked, _ := someOf(r, authoring.ChangesBetween(live, draft))
		request := Publication{Ticked: map[string]string{}}
		for _, change := range ticked {
			request.Ticked[change.Key] = change.Pin
		}
		later := shuffled(r, draft, 1+r.IntN(3))
		if r.IntN(4) == 0 {
			later = randomCourse(r, 3)
		}
		pinned, err := request.pinnedIn(&authoring.Outline{Live: live, Changes: authoring.ChangesBetween(live, later)})
		if err != nil {
			return ""
		}
		accepted++
		if shown, got := compose(live, draft, ticked), compose(live, later, pinned); !reflect.DeepEqual(shown, got) {
			return fmt.Sprint("ticked ", request.Ticked, "\nlater: ", later.Sections, "\nshown: ", shown.Sections, "\ngot:   ", got.Sections)
		}
		return ""
	})
	if accepted < 1000 {
		t.Fatalf("only %d forms were accepted", accepted)
	}
}
