package blocks_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/lectern/lectern/blocks"
)

func checkRefused(t *testing.T, err error, limit string, line int) {
	t.Helper()
	if over, ok := errors.AsType[*blocks.LimitError](err); !ok || !strings.Contains(over.Limit, limit) || over.Line != line {
		t.Errorf("got %v, want the limit of %s on line %d", err, limit, line)
	}
}

func TestEachLimitIsNamedWithItsLine(t *testing.T) {
	repeat := strings.Repeat
	for name, c := range map[string]struct {
		source, limit string
		line          int
	}{
		"size":                {repeat(repeat("a", 1022)+"\n\n", 257), "256 KB", 513},
		"size once canonical": {repeat(repeat("<T>", 300)+"\n\n", 250), "256 KB", 439},
		"paragraph":           {repeat("a\n", 17_000), "32 KB", 3},
		"paragraph, escaped":  {repeat("<T>", 10_000), "32 KB", 3},
		"heading":             {"# " + repeat("a", 33_000), "32 KB", 3},
		"quotes":              {repeat(">", 33), "32 blocks", 3},
		"containers":          {repeat(":::a\n", 40), "32 blocks", 35},
		"HTML":                {repeat("<details>\n", 40), "32 blocks", 35},
		"styles":              {repeat("*a ", 70) + repeat("b* ", 70), "64 styles", 3},
		"cells":               {repeat("|a", 300) + "\n" + repeat("|-", 300) + "\n" + repeat("a\n", 200), "50,000", 3},
		"spans":               {"<table><td colspan=40000><tr><td>a</table>", "50,000", 3},
		"links":               {"[a]: " + repeat("u", 20_000) + "\n\n" + repeat("[a] ", 60), "1 MB of link", 5},
		"blocks":              {repeat("-\n", 110_000), "100,000", 3},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := blocks.FromMarkdown("a\n\n"+c.source, blocks.Options{})
			checkRefused(t, err, c.limit, c.line)
		})
	}
}

func TestWhatIsJustWithinTheLimitsIsReadBack(t *testing.T) {
	for _, source := range []string{
		strings.Repeat(strings.Repeat("a", 1022)+"\n\n", 255) + strings.Repeat("a", 1023) + "\n",
		strings.Repeat(">", 32) + " a",
		strings.Repeat("- ", 16) + "[ ] a",
		strings.Repeat("a", 32_760),
		"```\n" + strings.Repeat("code\n", 50_000) + "```",
	} {
		checkLaws(t, mustConvert(t, source).Blocks)
	}
}

func TestCheckLimitsOnJoinedDocuments(t *testing.T) {
	half := mustConvert(t, strings.Repeat(strings.Repeat("a", 1022)+"\n\n", 128)).Blocks
	if err := blocks.CheckLimits(slices.Concat(half, half)); err != nil {
		t.Error(err)
	}
	checkRefused(t, blocks.CheckLimits(slices.Concat(half, half, half[:1])), "256 KB", 513)
}
