package blocks_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/lectern/lectern/blocks"
)

func TestWritingOnlyTheChangeGivesTheSameMarkdown(t *testing.T) {
	stretches := anyBlocks(1)
	checkProperty(t, func(t *rapid.T) {
		stretch := func() blocks.Document { return mustNormalize(t, stretches.Draw(t, "stretch")) }
		top, bottom := stretch(), stretch()
		before, after := blocks.NewWriting(slices.Concat(top, stretch(), bottom)), slices.Concat(top, stretch(), bottom)
		got, want := before.After(after), blocks.NewWriting(after)
		for index := range len(after) + 1 {
			if got.Markdown != want.Markdown || got.Offset(index) != want.Offset(index) {
				t.Fatalf("block %d is at %d of\n%s\nand should be at %d of\n%s", index, got.Offset(index), got.Markdown, want.Offset(index), want.Markdown)
			}
		}
	})
}
