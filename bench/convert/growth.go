//go:build linux

package main

import (
	"fmt"
	"slices"

	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/blocks/render"
)

// sample is a lesson, and two revisions of it that touch different blocks.
type sample struct {
	markdown           string
	base, ours, theirs blocks.Document
}

var operations = []struct {
	name string
	run  func(*sample)
}{
	{"Markdown to JSON", func(s *sample) { _ = convertAll([]string{s.markdown}) }},
	{"blocks to Markdown", func(s *sample) { blocks.ToMarkdown(s.base) }},
	{"blocks to HTML", func(s *sample) { render.HTML(s.base, render.Options{}) }},
	{"diff", func(s *sample) { blocks.Diff(s.base, s.ours) }},
	{"merge", func(s *sample) { blocks.Merge(s.base, s.ours, s.theirs) }},
}

// reportGrowth times each operation on a lesson of 250 KB, and on the same blocks cut into lessons of 5 KB.
func reportGrowth(lessons []string) error {
	var all blocks.Document
	for _, lesson := range lessons {
		result, err := blocks.FromMarkdown(lesson, blocks.Options{})
		if err != nil {
			return err
		}
		all = append(all, result.Blocks...)
	}
	large := cut(all, 250_000)[:1]
	small := cut(large[0].base, 5_000)
	fmt.Printf("\nMilliseconds a lesson   %8s %8s   cost of a byte, large over small\n", "5 KB", "250 KB")
	for _, operation := range operations {
		ofSmall, ofLarge := timePass(small, operation.run), timePass(large, operation.run)
		fmt.Printf("  %-20s  %8.3f %8.2f   %.2f\n", operation.name, ofSmall/float64(len(small)), ofLarge, ofLarge/ofSmall)
	}
	return nil
}

// cut divides a document into lessons of about the size.
func cut(d blocks.Document, size int) (samples []*sample) {
	_, starts := blocks.ToMarkdownSpans(d)
	for first, end := 0, 1; end <= len(d); end++ {
		if end == len(d) || starts[end]-starts[first] >= size {
			base := blocks.MatchIDs(nil, d[first:end])
			samples, first = append(samples, &sample{blocks.ToMarkdown(base), base, revise(base, 0), revise(base, 5)}), end
		}
	}
	return samples
}

// revise adds a sentence to every tenth block, if it has text.
func revise(d blocks.Document, from int) blocks.Document {
	revised := slices.Clone(d)
	for i := from; i < len(d); i += 10 {
		if d[i].Text != nil {
			revised[i].Text = slices.Concat(d[i].Text, blocks.Text{{Text: " This is new.", Marks: blocks.Sup}})
		}
	}
	return revised
}

// timePass gives the milliseconds of CPU that one pass over the samples takes.
func timePass(samples []*sample, run func(*sample)) float64 {
	pass := func() {
		for _, s := range samples {
			run(s)
		}
	}
	pass()
	passes, start := 0, cpuSeconds()
	for ; cpuSeconds()-start < 0.3; passes++ {
		pass()
	}
	return (cpuSeconds() - start) * 1000 / float64(passes)
}
