package blocks_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/lectern/lectern/blocks"
)

// revisionOf converts Markdown and gives it ids against base, as a write does.
func revisionOf(base blocks.Document, markdown string) blocks.Document {
	result, err := blocks.FromMarkdown(markdown, blocks.Options{})
	if err != nil {
		panic(err)
	}
	return blocks.MatchIDs(base, result.Blocks)
}

func TestMergeCases(t *testing.T) {
	const table = "|k|v|\n|-|-|\n"
	// A semicolon stands for a blank line.
	for _, c := range []struct {
		name, base, ours, theirs, want string
		conflicts                      int
	}{
		{"different blocks", "a;b;c", "a2;b;c", "a;b;c2", "a2;b;c2", 0},
		{"neighbours", "one cat;two dogs", "one big cat;two dogs", "one cat;two big dogs", "one big cat;two big dogs", 0},
		{"inserts at one place", "a;b", "a;ours;b", "a;theirs;b", "a;theirs;ours;b", 0},
		{"inserts into nothing", "", "ours", "theirs", "theirs;ours", 0},
		{"the same insert", "a", "a;x;y", "a;x;y", "a;x;y", 0},
		{"an insert within the other", "a", "a;x;y;z", "a;y", "a;x;y;z", 0},
		{"inserts that begin alike", "a", "a;x;ours", "a;x;theirs", "a;x;theirs;ours", 0},
		{"inserts that share a heading", "a", "a;q1;# Answer;r1", "a;q2;# Answer;r2", "a;q2;# Answer;r2;q1;# Answer;r1", 0},
		{"the same insert beside a delete", "a;# b;c", "a;x;# b;c", "a;x;c", "a;x;c", 0},
		{"an insert after a deleted block", "a;b;c", "a;b;x;c", "a;c", "a;x;c", 0},
		{"the same edit", "a;b", "a;b2", "a2;b2", "a2;b2", 0},
		{"the same delete", "a;b", "a", "a", "a", 0},
		{"a move and an edit", "a;b;c", "c;a;b", "a;b;c more", "c more;a;b", 0},
		{"two moves", "a;b;c;d;e;f", "b;a;c;d;e;f", "a;b;c;d;f;e", "b;a;c;d;f;e", 0},
		{"two moves of one block", "a;b;c;d;e", "b;c;d;e;a", "b;c;a;d;e", "b;c;d;e;a", 0},
		{"an insert in a moved part", "a;b;c;d;e", "a;x;b;c;d;e", "c;d;e;a;b", "c;d;e;a;x;b", 0},
		{"an append while the end moves", "a;b;c", "a;b;c;x", "c;a;b", "c;a;b;x", 0},
		{"two edits", "a;b;c", "a;ours;c", "a;theirs;c2", "a;ours;c2", 1},
		{"our edit, their delete", "a;b;c", "a;b2;c", "a;c", "a;b2;c", 1},
		{"our delete, their edit", "a;b;c", "a;c", "a;b2;c", "a;c", 1},
		{"list items", "- a\n- b", "- a2\n- b\n- ours", "- a\n- b2\n- theirs", "- a2\n- b2\n- theirs\n- ours", 0},
		{"a tick and an edit", "- [ ] read it", "- [x] read it", "- [ ] read it twice", "- [x] read it twice", 0},
		{"numbering and an item", "- a", "1. a", "- a\n- b", "1. a\n2. b", 0},
		{"one item twice", "- a\n- b", "- ours\n- b", "- theirs\n- b\n- c", "- ours\n- b\n- c", 1},
		{"a list emptied from both ends", "p;- a\n- b", "p;- a", "p;- b", "p", 0},
		{"a summary and a body", ":::details A\nb\n:::", ":::details A2\nb\n:::", ":::details A\nb2\n:::", ":::details A2\nb2\n:::", 0},
		{"table rows", table + "|a|1|\n|b|2|", table + "|a|9|\n|b|2|", table + "|a|1|\n|c|3|", table + "|a|9|\n|c|3|", 0},
		{"a header and a row", table + "|a|1|", "|key|v|\n|-|-|\n|a|1|", table + "|a|1|\n|b|2|", "|key|v|\n|-|-|\n|a|1|\n|b|2|", 0},
		{"a column and a row", table + "|a|1|", "|k|\n|-|\n|a|", table + "|a|1|\n|b|2|", "|k|\n|-|\n|a|", 1},
		{"swapped columns and a row", table + "|a|1|", "|v|k|\n|-|-|\n|1|a|", table + "|a|1|\n|b|2|", "|v|k|\n|-|-|\n|1|a|", 1},
		{"one footnote label twice", "a;b", "a[^1];b;[^1]: ours", "a;b[^1];[^1]: theirs", "a[^1];b[^1];[^1]: ours", 1},
	} {
		t.Run(c.name, func(t *testing.T) {
			revise := func(base blocks.Document, markdown string) blocks.Document {
				return revisionOf(base, strings.ReplaceAll(markdown, ";", "\n\n"))
			}
			base := revise(nil, c.base)
			merged, conflicts := blocks.Merge(base, revise(base, c.ours), revise(base, c.theirs))
			if !merged.Equal(revise(nil, c.want)) || len(conflicts) != c.conflicts {
				t.Errorf("got %d conflicts and %q, want %d and %q", len(conflicts), blocks.ToMarkdown(merged), c.conflicts, c.want)
			}
		})
	}
}

func TestConflictNamesEachSide(t *testing.T) {
	base := revisionOf(nil, "# Title\n\nold")
	_, conflicts := blocks.Merge(base, base[:1], revisionOf(base, "# Title\n\nnew"))
	if c := conflicts[0]; c.ID != base[1].ID || c.Base.Plain() != "old" || c.Ours != nil || c.Theirs.Plain() != "new" {
		t.Errorf("got %+v", c)
	}
}

func TestMergeKeepsOneCopyOfABlockSavedTwice(t *testing.T) {
	base := revisionOf(nil, "a")
	saved := revisionOf(base, "a\n\nnew")
	merged, conflicts := blocks.Merge(base, blocks.Document{saved[1], saved[0]}, saved)
	if len(merged) != 2 || len(conflicts) != 0 {
		t.Errorf("got %q and %v", merged.Plain(), conflicts)
	}
}

func ExampleMerge() {
	convert := func(base blocks.Document, markdown string) blocks.Document {
		result, _ := blocks.FromMarkdown(markdown, blocks.Options{})
		return blocks.MatchIDs(base, result.Blocks)
	}
	base := convert(nil, "Bring:\n\n- a pen")
	ours := convert(base, "Please bring:\n\n- a pen\n- paper")
	theirs := convert(base, "Bring:\n\n- a pen\n- a ruler")

	merged, conflicts := blocks.Merge(base, ours, theirs)
	fmt.Println(len(conflicts), "conflicts")
	fmt.Print(blocks.ToMarkdown(merged))
	// Output:
	// 0 conflicts
	// Please bring:
	//
	// - a pen
	// - a ruler
	// - paper
}
