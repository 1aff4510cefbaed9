package blocks_test

import (
	"slices"
	"testing"

	"github.com/lectern/lectern/blocks"
)

func TestPlainLinksAndMedia(t *testing.T) {
	d := revisionOf(nil, "# A **b**\n\n- [c](x) $d$\n\n|e|[f](y)|\n|-|-|\n|[g](x)||\n\n```\nh\n```")
	d = append(d, blocks.Block{Type: blocks.Quote, Blocks: []blocks.Block{
		{Type: blocks.Media, MediaID: "m1", Alt: "i", Caption: "j"}, {Type: blocks.Media, MediaID: "m1"},
	}})
	if got, want := d.Plain(), "A b\nc d\ne\nf\ng\nh\ni\nj"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if !slices.Equal(d.Links(), []string{"x", "y"}) || !slices.Equal(d.MediaIDs(), []string{"m1"}) {
		t.Errorf("got links %q and media %q", d.Links(), d.MediaIDs())
	}
}

func TestWordCount(t *testing.T) {
	for markdown, want := range map[string]int{
		"": 0, "It's un**believ**able - really.": 3, "one\n\ntwo": 2, "用Go写代码。": 5, "안녕하세요 여러분": 2, "déjà\u00a0vu": 2,
	} {
		if got := revisionOf(nil, markdown).WordCount(); got != want {
			t.Errorf("%q has %d words, want %d", markdown, got, want)
		}
	}
}
