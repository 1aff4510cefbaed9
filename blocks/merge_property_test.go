package blocks_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/lectern/lectern/blocks"
)

// mergeAuthor writes and edits documents in which every word occurs once, so that each can be followed through a merge.
type mergeAuthor struct {
	random *rand.Rand
	words  int
}

func (a *mergeAuthor) pick(n int) int { return a.random.IntN(n) }

// forManyAuthors runs a property on fixed seeds: matching by likeness is a judgement, so a new seed must not fail a build.
func forManyAuthors(t *testing.T, property func(author *mergeAuthor)) {
	t.Helper()
	for seed := range uint64(1500) {
		property(&mergeAuthor{random: rand.New(rand.NewPCG(seed, 0))})
	}
}

func (a *mergeAuthor) text() blocks.Text {
	a.words += 3
	return blocks.Text{{Text: fmt.Sprintf("w%d w%d w%d", a.words-2, a.words-1, a.words)}}
}

func (a *mergeAuthor) block(depth int) blocks.Block {
	switch kind := a.pick(6); {
	case kind == 3 && depth > 0:
		list := blocks.Block{Type: blocks.List, Loose: a.pick(2) == 0}
		for range 1 + a.pick(3) {
			list.Blocks = append(list.Blocks, a.item(depth-1))
		}
		return list
	case kind == 4 && depth > 0:
		return blocks.Block{Type: blocks.Details, Text: a.text(), Blocks: a.document(depth-1, 3)}
	case kind == 5:
		return blocks.Block{Type: blocks.Table, Align: []string{""}, Rows: [][]blocks.Text{{a.text()}, {a.text()}, {a.text()}}}
	default:
		return blocks.Block{Type: blocks.Paragraph, Text: a.text()}
	}
}

func (a *mergeAuthor) item(depth int) blocks.Block {
	return blocks.Block{Type: blocks.Item, Blocks: a.document(depth, 2)}
}

func (a *mergeAuthor) document(depth, most int) blocks.Document {
	var d blocks.Document
	for range 1 + a.pick(most) {
		d = append(d, a.block(depth))
	}
	return d
}

// edit inserts, deletes, moves or changes one block, at any depth.
func (a *mergeAuthor) edit(d blocks.Document) blocks.Document {
	d = slices.Clone(d)
	at := a.pick(len(d))
	switch action := a.pick(5); {
	case action == 0 && d[0].Type == blocks.Item:
		return slices.Insert(d, a.pick(len(d)+1), a.item(0))
	case action == 0:
		return slices.Insert(d, a.pick(len(d)+1), a.block(1))
	case action == 1 && len(d) > 1:
		return slices.Delete(d, at, at+1)
	case action == 2:
		moved := d[at]
		d = slices.Delete(d, at, at+1)
		return slices.Insert(d, a.pick(len(d)+1), moved)
	case len(d[at].Blocks) > 0:
		d[at].Blocks = a.edit(d[at].Blocks)
	case d[at].Type == blocks.Table:
		d[at].Rows = slices.Insert(slices.Clone(d[at].Rows), 1+a.pick(len(d[at].Rows)), []blocks.Text{a.text()})
	default:
		a.words++
		d[at].Text = blocks.Text{{Text: fmt.Sprintf("%s w%d", d[at].Text.Plain(), a.words)}}
	}
	return d
}

// revise edits a document as the editor does, which keeps ids, or as an agent does, which sends none.
func (a *mergeAuthor) revise(base blocks.Document) blocks.Document {
	next := base
	for range 1 + a.pick(4) {
		next = a.edit(next)
	}
	if a.pick(2) == 0 {
		next = strippedOfIDs(next)
	}
	return storedAfter(base, next)
}

func storedAfter(base, next blocks.Document) blocks.Document {
	next, _, err := blocks.Normalize(next, blocks.Options{})
	if err != nil {
		panic(err)
	}
	return blocks.MatchIDs(base, next)
}

func strippedOfIDs(d blocks.Document) blocks.Document {
	d = slices.Clone(d)
	for i := range d {
		d[i].ID = ""
	}
	return d
}

func blockIDsOf(d blocks.Document) []string {
	var ids []string
	for i := range d {
		ids = append(ids, d[i].ID)
	}
	return ids
}

func tally(words []string) map[string]int {
	counts := map[string]int{}
	for _, word := range words {
		counts[word]++
	}
	return counts
}

func TestMergeLaws(t *testing.T) {
	forManyAuthors(t, func(author *mergeAuthor) {
		base := storedAfter(nil, author.document(2, 8))
		edited := author.revise(base)
		again := blocks.MatchIDs(base, strippedOfIDs(edited))
		for law, sides := range map[string][2]blocks.Document{
			"only we edited":   {edited, base},
			"only they edited": {base, edited},
			"both did alike":   {edited, edited},
			"sent twice":       {blocks.MatchIDs(base, strippedOfIDs(edited)), again},
		} {
			merged, conflicts := blocks.Merge(base, sides[0], sides[1])
			if len(conflicts) > 0 || !merged.Equal(edited) {
				t.Fatalf("%s: %d conflicts and\n%s\nwant\n%s", law, len(conflicts), merged.Plain(), edited.Plain())
			}
			if law != "sent twice" && !slices.Equal(blockIDsOf(merged), blockIDsOf(edited)) {
				t.Fatalf("%s: the ids changed", law)
			}
		}
	})
}

func TestMergeLosesAndDoublesNothing(t *testing.T) {
	forManyAuthors(t, func(author *mergeAuthor) {
		base := storedAfter(nil, author.document(2, 8))
		ours, theirs := author.revise(base), author.revise(base)
		words := func(d blocks.Document) map[string]int { return tally(strings.Fields(d.Plain())) }
		inBase, inOurs, inTheirs := words(base), words(ours), words(theirs)

		merged, conflicts := blocks.Merge(base, ours, theirs)
		if _, mirrored := blocks.Merge(base, theirs, ours); len(mirrored) != len(conflicts) {
			t.Fatalf("%d conflicts one way round and %d the other", len(conflicts), len(mirrored))
		}
		if len(tally(blockIDsOf(merged))) != len(merged) {
			t.Fatalf("ids repeat: %v", blockIDsOf(merged))
		}
		if markdown := blocks.ToMarkdown(merged); !revisionOf(nil, markdown).Equal(merged) {
			t.Fatalf("the merged document does not survive Markdown:\n%s", markdown)
		}
		got := words(merged)
		for n := 1; n <= author.words; n++ {
			word := fmt.Sprint("w", n)
			want := max(0, inOurs[word]+inTheirs[word]-inBase[word])
			weAdded := inOurs[word] > inBase[word]
			if got[word] > 1 || got[word] != want && (len(conflicts) == 0 || weAdded) {
				t.Fatalf("%s occurs %d times, want %d\nbase %q\nours %q\ntheirs %q\nmerged %q",
					word, got[word], want, base.Plain(), ours.Plain(), theirs.Plain(), merged.Plain())
			}
		}
	})
}

func TestDiffListsEveryBlockOnce(t *testing.T) {
	forManyAuthors(t, func(author *mergeAuthor) {
		before := storedAfter(nil, author.document(1, 10))
		after := author.revise(before)
		var earlier, later blocks.Document
		for _, change := range blocks.Diff(before, after) {
			if unchanged := change.Op == blocks.Same || change.Op == blocks.Moved; unchanged != change.Before.Equal(change.After) {
				t.Fatalf("%s: %v and %v", change.Op, change.Before, change.After)
			}
			if change.Before != nil {
				earlier = append(earlier, *change.Before)
			}
			if change.After != nil {
				later = append(later, *change.After)
			}
		}
		if !later.Equal(after) || !slices.Equal(slices.Sorted(slices.Values(blockIDsOf(earlier))), slices.Sorted(slices.Values(blockIDsOf(before)))) {
			t.Fatal("the diff does not hold both documents")
		}
	})
}

func TestUntouchedBlocksKeepTheirIDs(t *testing.T) {
	forManyAuthors(t, func(author *mergeAuthor) {
		base := storedAfter(nil, author.document(1, 10))
		next := blocks.MatchIDs(base, strippedOfIDs(author.revise(base)))
		if ids := tally(blockIDsOf(next)); len(ids) != len(next) || ids[""] > 0 {
			t.Fatalf("ids: %q", blockIDsOf(next))
		}
		for i := range base {
			for j := range next {
				if base[i].Equal(&next[j]) && base[i].ID != next[j].ID {
					t.Fatalf("%q lost its id", base[i].Plain())
				}
			}
		}
	})
}
