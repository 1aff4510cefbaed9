package quiz_test

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/lectern/lectern/quiz"
)

// sketch makes a quiz from the likes of "a b2": each word is a prompt, and its first letter the id.
func sketch(prompts string) *quiz.Quiz {
	if prompts == "" {
		return nil
	}
	q := &quiz.Quiz{PassPercent: quiz.DefaultPassPercent}
	for prompt := range strings.FieldsSeq(prompts) {
		q.Questions = append(q.Questions, quiz.Question{ID: prompt[:1], Type: quiz.TrueFalse, Prompt: prompt, Answer: new(true)})
	}
	return q
}

func TestMerge(t *testing.T) {
	for _, c := range []struct{ base, ours, theirs, want, conflicts string }{
		{"a b", "a1 b", "a b2", "a1 b2", ""},
		{"a b", "a1 b", "a1 b", "a1 b", ""},
		{"a b", "a1 b", "a2 b2", "a1 b2", "a"},
		{"a b", "b", "a2 b", "b", "a"},
		{"a b", "a1 b", "", "a1", "a"},
		{"a b", "a", "b", "", ""},
		{"a", "a x y", "a z", "a z x y", ""},
		{"a b", "x a b", "a z b", "x a z b", ""},
		{"", "x", "z", "z x", ""},
		{"", "x1", "x2", "x1", "x"},
		{"a b c", "c a b", "a2 z b c", "c a2 z b", ""},
		{"a b c", "a b x c", "c b a", "c b x a", ""},
		{"a b c", "c a b", "b a c", "c a b", "order"},
	} {
		got, conflicts := quiz.Merge(sketch(c.base), sketch(c.ours), sketch(c.theirs))
		var names []string
		for _, conflict := range conflicts {
			names = append(names, cmp.Or(conflict.ID, conflict.Setting))
		}
		if asJSON(got) != asJSON(sketch(c.want)) || strings.Join(names, " ") != c.conflicts {
			t.Errorf("%+v gave %s with %v", c, asJSON(got), names)
		}
	}
}

func TestMergePassMark(t *testing.T) {
	for _, c := range []struct{ ours, theirs, want, conflicts int }{{70, 80, 80, 0}, {60, 70, 60, 0}, {60, 60, 60, 0}, {60, 80, 60, 1}} {
		ours, theirs := sketch("a"), sketch("a")
		ours.PassPercent, theirs.PassPercent = c.ours, c.theirs
		if got, conflicts := quiz.Merge(sketch("a"), ours, theirs); got.PassPercent != c.want || len(conflicts) != c.conflicts {
			t.Errorf("%+v gave %d with %v", c, got.PassPercent, conflicts)
		}
	}
}

func TestMergingWithAnUnchangedSideGivesTheOther(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	random := func() *quiz.Quiz {
		var prompts []string
		for _, i := range r.Perm(6)[:r.IntN(7)] {
			prompts = append(prompts, string([]byte{"abcdef"[i], "12"[r.IntN(2)]}))
		}
		q := sketch(strings.Join(prompts, " "))
		if q != nil {
			q.PassPercent = 60 + 10*r.IntN(3)
		}
		return q
	}
	for range 2000 {
		base, next := random(), random()
		for _, sides := range [][2]*quiz.Quiz{{base, next}, {next, base}, {next, next}} {
			if got, conflicts := quiz.Merge(base, sides[0], sides[1]); !got.Equal(next) || conflicts != nil {
				t.Fatalf("%s with %s gave %s, %v", asJSON(base), asJSON(sides), asJSON(got), conflicts)
			}
		}
	}
}

func TestDiff(t *testing.T) {
	var got []string
	for _, c := range quiz.Diff(sketch("a b c d e"), sketch("e a x c2 d")) {
		state := map[bool]string{true: "same", false: "edited"}[c.Unchanged]
		switch {
		case c.Before == nil:
			state = "added"
		case c.After == nil:
			state = "removed"
		case c.Moved:
			state = "moved"
		}
		got = append(got, cmp.Or(c.After, c.Before).ID+" "+state)
	}
	if want := []string{"e moved", "a same", "x added", "b removed", "c edited", "d same"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestEveryEditIsSeenAndKeyChangesStandOut(t *testing.T) {
	before := mustQuiz(t, everyType)
	for _, c := range []struct {
		from, to string
		key      bool
	}{
		{"largest", "biggest", false}, {"Venus", "Earth", false}, {"Yes.", "Right.", false}, {"gas giant", "giant", false},
		{`"points":2`, `"points":3`, false}, {`,"keep_order":true`, "", false}, {"fish", "insect", false},
		{`"hydrogen","H"`, `"h","Hydrogen"`, false},
		{`"4"`, `"4","correct":true`, true}, {`"type":"single"`, `"type":"multiple"`, true}, {":false", ":true", true},
		{`"Co"`, `"co"`, true}, {`,"case_sensitive":true`, "", true}, {"-11.7", "11.7", true}, {"0.02", "2", true}, {"°C", "K", true},
		{"bird", "mammal", true}, {`"atom","cell"`, `"cell","atom"`, true}, {"[[1]] and [[2]]", "[[2]] and [[1]]", true},
	} {
		after := mustQuiz(t, strings.Replace(everyType, c.from, c.to, 1))
		changes := slices.DeleteFunc(quiz.Diff(before, after), func(c quiz.Change) bool { return c.Unchanged })
		if before.Equal(after) || len(changes) != 1 || changes[0].KeyChanged != c.key {
			t.Errorf("%+v gave %s", c, asJSON(changes))
		}
	}
}

func TestMatchIDs(t *testing.T) {
	ask := func(id, prompt, answer string) quiz.Question {
		return quiz.Question{ID: id, Type: quiz.ShortAnswer, Prompt: prompt, Accepted: []string{answer}}
	}
	base := &quiz.Quiz{Questions: []quiz.Question{
		ask("a", "Name it.", "red fox"), ask("b", "Name it.", "grey wolf"), ask("c", "Which keyword declares a constant?", "const"),
		ask("d", "法国的首都是哪里？", "巴黎"), ask("e", "Kept by id", "x"), ask("f", "Gone altogether", "x"),
	}}
	next := quiz.Quiz{Questions: []quiz.Question{
		ask("", "Name it.", "wolf"), ask("", "Name it.", "fox"), ask("", "Which Go keyword declares a constant?", "const"),
		ask("", "法国的首都在哪里？", "巴黎"), ask("", "Kept by id", "x"), ask("e", "Reworded", "x"), ask("", "Something new", "x"),
	}}
	seen := map[string]bool{"": true, "f": true}
	for i, q := range quiz.MatchIDs(base, next).Questions {
		if want := []string{"b", "a", "c", "d", "", "e", ""}[i]; seen[q.ID] || want != "" && q.ID != want {
			t.Errorf("%q got the id %q, want %q", q.Prompt, q.ID, want)
		}
		seen[q.ID] = true
	}
	twins := &quiz.Quiz{Questions: []quiz.Question{ask("a", "p", "x"), ask("b", "p", "X")}}
	if got := quiz.MatchIDs(twins, quiz.Quiz{Questions: []quiz.Question{ask("", "p", "X")}}).Questions[0].ID; got != "b" {
		t.Errorf("an equal question got the id %q", got)
	}
	if next.Questions[0].ID != "" {
		t.Error("the argument changed")
	}
}
