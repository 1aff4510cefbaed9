package blocks_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/lectern/lectern/blocks"
)

func TestMatchIDs(t *testing.T) {
	const fresh = -1
	for _, c := range []struct {
		name, base, next string // a semicolon stands for a blank line
		want             []int  // the block of base whose id each takes
	}{
		{"an insert", "a;b", "a;x;b", []int{0, fresh, 1}},
		{"a move", "a;b;c", "c;a;b", []int{2, 0, 1}},
		{"equal blocks in order", "x;***;y;***;z", "x2;***;***;z2", []int{0, 1, 3, 4}},
		{"an edit after an insert", "Loops repeat work.", "Hello.;Loops repeat the work.", []int{fresh, 0}},
		{"an edit in Chinese", "循环可以重复执行代码", "你好;循环能够重复执行代码", []int{fresh, 0}},
		{"a move with an edit", "Loops repeat work.;a;b", "a;b;Loops repeat the work.", []int{1, 2, 0}},
		{"a rewrite in place", "a;old;b", "a;new;b", []int{0, 1, 2}},
		{"a paragraph made a heading", "Next steps", "intro;## Next steps", []int{fresh, 0}},
		{"something else in its place", "a;old;b", "a;***;b", []int{0, fresh, 2}},
		{"a copy", "a;b", "a;b;a", []int{0, 1, fresh}},
	} {
		base := revisionOf(nil, strings.ReplaceAll(c.base, ";", "\n\n"))
		var got []int
		for _, id := range blockIDsOf(revisionOf(base, strings.ReplaceAll(c.next, ";", "\n\n"))) {
			got = append(got, slices.Index(blockIDsOf(base), id))
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", c.name, got, c.want)
		}
	}
}

func TestMatchIDsTrustsOnlySoundIDs(t *testing.T) {
	base := revisionOf(nil, "a\n\nb")
	next := revisionOf(nil, "rewritten\n\nsplit off\n\nb\n\nown\n\nodd")
	sent := []string{base[0].ID, base[1].ID, base[1].ID, "from-the_editor", `"><b>`}
	for i := range next {
		next[i].ID = sent[i]
	}
	got := blockIDsOf(blocks.MatchIDs(base, next))
	for i, kept := range []bool{true, false, true, true, false} {
		if (got[i] == sent[i]) != kept || got[i] == "" {
			t.Errorf("block %d was sent as %q and became %q", i, sent[i], got[i])
		}
	}
	if !slices.Equal(blockIDsOf(next), sent) {
		t.Error("the argument was modified")
	}
}
