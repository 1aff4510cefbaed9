package blocks_test

import (
	"testing"

	"github.com/lectern/lectern/blocks"
)

// BenchmarkMarkdownToJSON is for profiling. bench/convert compares it with a peer.
func BenchmarkMarkdownToJSON(b *testing.B) {
	lessons, size := realLessons(b), 0
	for _, source := range lessons {
		size += len(source)
	}
	b.SetBytes(int64(size))
	b.ReportAllocs()
	var output []byte
	for b.Loop() {
		for _, source := range lessons {
			result, err := blocks.FromMarkdown(source, blocks.Options{})
			if err != nil {
				b.Fatal(err)
			}
			output = result.Blocks.AppendJSON(output[:0])
		}
	}
}
