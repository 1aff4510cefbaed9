package blocks_test

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/lectern/lectern/blocks"
)

func markedUp(changes []blocks.RunChange, formats map[blocks.Op]string) string {
	var out strings.Builder
	for _, change := range changes {
		if format, shown := formats[change.Op]; shown {
			fmt.Fprintf(&out, format, change.Text)
		}
	}
	return out.String()
}

func TestWordDiff(t *testing.T) {
	formats := map[blocks.Op]string{blocks.Same: "%s", blocks.Removed: "[%s]", blocks.Added: "{%s}"}
	for _, c := range [][3]string{
		{"the quick fox.", "the slow fox!", "the [quick]{slow} fox[.]{!}"},
		{"a b c d", "a x y d", "a [b c]{x y} d"},
		{"pH 1.5, or 1,000.", "pH 2.5, or 1,500.", "pH [1.5]{2.5}, or [1,000]{1,500}."},
		{"one three", "one two three", "one {two }three"},
		{"我喜欢猫", "我喜欢狗", "我喜欢[猫]{狗}"},
		{"cafe\u0301 👍🏻", "cafe\u0300 👍🏿", "[cafe\u0301 👍🏻]{cafe\u0300 👍🏿}"},
		{"x := 1\ny := 2\n", "x := 1\nz := 0\ny := 2\n", "x := 1\n{z := 0\n}y := 2\n"},
		{"if a {\n  run(1)\n}", "if a {\n    run(2)\n}", "if a {\n[  ]{    }run([1]{2})\n}"},
	} {
		if got := markedUp(blocks.DiffSource(c[0], c[1]), formats); got != c[2] {
			t.Errorf("got %q, want %q", got, c[2])
		}
	}
}

func TestWordDiffHoldsBothTexts(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		source := rapid.StringOfN(rapid.RuneFrom([]rune("ab1  \n.字\u0301\u200d")), 0, 400, -1)
		before, after := source.Draw(t, "before"), source.Draw(t, "after")
		for _, changes := range [][]blocks.RunChange{
			blocks.DiffSource(before, after), blocks.DiffText(blocks.Text{{Text: before}}, blocks.Text{{Text: after}}),
		} {
			if markedUp(changes, map[blocks.Op]string{blocks.Same: "%s", blocks.Removed: "%s"}) != before ||
				markedUp(changes, map[blocks.Op]string{blocks.Same: "%s", blocks.Added: "%s"}) != after {
				t.Fatalf("got %v", changes)
			}
		}
	})
}

func TestDiffWithIDsOnOneSide(t *testing.T) {
	before, after := revisionOf(nil, "a\n\nb"), revisionOf(nil, "a\n\nb2\n\n***")
	for _, changes := range [][]blocks.Change{blocks.Diff(strippedOfIDs(before), after), blocks.Diff(before, strippedOfIDs(after))} {
		if added, changed, removed := blocks.Count(changes); added != 1 || changed != 1 || removed != 0 {
			t.Errorf("got +%d ~%d -%d", added, changed, removed)
		}
	}
}

func ExampleDiff() {
	before, _ := blocks.FromMarkdown("# Loops\n\nA loop repeats.\n\n***", blocks.Options{})
	after, _ := blocks.FromMarkdown("# Loops\n\nA loop repeats work.\n\n- for", blocks.Options{})
	for _, change := range blocks.Diff(before.Blocks, after.Blocks) {
		fmt.Println(change.Op)
	}
	// Output:
	// same
	// changed
	// removed
	// added
}
