package editor_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/internal/browsertest"
	"github.com/lectern/lectern/internal/sitetest"
)

// disturb edits, moves, copies and drops blocks at every depth.
func disturb(random *rand.Rand, siblings []blocks.Block) (disturbed []blocks.Block) {
	for _, block := range siblings {
		block.Blocks, block.Rows = disturb(random, block.Blocks), slices.Clone(block.Rows)
		switch random.IntN(12) {
		case 0:
			continue
		case 1:
			disturbed = append(disturbed, block)
		case 2:
			disturbed = slices.Insert(disturbed, random.IntN(len(disturbed)+1), block)
			continue
		case 3, 4:
			added := blocks.Run{Text: "new", Marks: blocks.Marks(random.IntN(16))}
			switch {
			case block.Text != nil:
				block.Text = slices.Insert(slices.Clone(block.Text), random.IntN(len(block.Text)+1), added)
			case block.Source != "":
				block.Source += "x"
			case block.Rows != nil:
				block.Rows = append(block.Rows, []blocks.Text{nil, {added}, nil, nil})
			}
		case 5, 6:
			block.Ordered, block.Loose, block.Kind, block.Task = !block.Ordered, !block.Loose, "warning", "done"
			slices.Reverse(block.Rows)
			if block.Type == blocks.Paragraph {
				block.Type, block.Level = blocks.Heading, 3
			}
		}
		disturbed = append(disturbed, block)
	}
	return disturbed
}

// anyRewriteArrivesWhole types after each rewrite, so that whatever the page missed of it would be saved away.
func anyRewriteArrivesWhole(d *desk) {
	random := rand.New(rand.NewPCG(5, 5))
	d.open(strings.ReplaceAll(everyBlock, "mermaid", "text"))
	original := d.head().Blocks
	for round := range 15 {
		rewritten, _, err := blocks.Normalize(disturb(random, original), blocks.Options{})
		sitetest.Must(d.t, err)
		markdown := fmt.Sprintf("%s\nRound %d.", blocks.ToMarkdown(rewritten), round)
		d.agent.Call("replace_lesson_content", sitetest.Args{"lesson": d.lesson, "base_revision": d.head().Number, "markdown": markdown, "allow_removal": true})
		browsertest.Eval[bool](d.Browser, `dispatchEvent(new Event("online"))`)
		d.caretAfter(fmt.Sprintf("Round %d.", round))
		d.Keys("!")
		d.stored(markdown + "!")
	}
}
