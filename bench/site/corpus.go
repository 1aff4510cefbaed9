package main

import (
	"io/fs"
	"log"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"

	"github.com/lectern/lectern/blocks"
)

const usualLessonBytes = 8500

// corpus is real Markdown, as top-level blocks in their order.
type corpus struct{ blocks []string }

func readCorpus(folder string) *corpus {
	c := &corpus{}
	check(filepath.WalkDir(folder, func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasPrefix(filepath.Ext(path), ".md") {
			return err
		}
		for _, block := range must(blocks.FromMarkdown(string(must(os.ReadFile(path))), blocks.Options{})).Blocks {
			c.blocks = append(c.blocks, blocks.ToMarkdown(blocks.Document{block}))
		}
		return nil
	}))
	if len(c.blocks) == 0 {
		log.Panicf("there is no Markdown in %s", folder)
	}
	return c
}

// lesson joins runs of neighbouring blocks from random places, up to about that many bytes. It ends in "Count 0."
func (c *corpus) lesson(random *rand.Rand, bytes int) string {
	var text strings.Builder
	for at := 0; text.Len() < bytes-100; at++ {
		if at == 0 || random.IntN(20) == 0 {
			at = random.IntN(len(c.blocks))
		}
		if block := c.blocks[at%len(c.blocks)]; text.Len()+len(block) < bytes {
			text.WriteString(block + "\n")
		}
	}
	return text.String() + "Count 0.\n"
}
