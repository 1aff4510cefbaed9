package editor_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/internal/browsertest"
	"github.com/lectern/lectern/internal/sitetest"
)

// lessonOfSize joins the blocks of one public course's lessons until their Markdown is that long.
func lessonOfSize(b *testing.B, course string, size int) string {
	lessons := realLessons(b)
	var joined strings.Builder
	for _, name := range slices.Sorted(maps.Keys(lessons)) {
		parsed, err := blocks.FromMarkdown(lessons[name], blocks.Options{})
		sitetest.Must(b, err)
		for i := 0; i < len(parsed.Blocks) && joined.Len() < size && strings.HasPrefix(name, course); i++ {
			joined.WriteString(blocks.ToMarkdown(parsed.Blocks[i:i+1]) + "\n")
		}
	}
	return strings.Repeat(joined.String(), max(size/joined.Len(), 1))
}

var courses = []string{"rust-book", "ai-eng", "d2l-en"} // prose and code; tables and diagrams; formulas

// BenchmarkOpening times a 40 KB lesson from the request to the first frame in which it can be edited.
func BenchmarkOpening(b *testing.B) {
	for _, course := range courses {
		b.Run(course, func(b *testing.B) {
			d := newDesk(b)
			d.draft(lessonOfSize(b, course, 40<<10))
			d.Go("/healthz") // the browser has started, but has none of the assets
			var times []float64
			for b.Loop() {
				d.reopen()
				d.WaitUntil(`performance.getEntriesByName("editor-ready").length`)
				times = append(times, browsertest.Eval[float64](d.Browser, `performance.getEntriesByName("editor-ready")[0].startTime`))
			}
			b.ReportMetric(times[0], "ms-uncached")
			report(b, times)
		})
	}
}

// BenchmarkTyping times a key in the middle of a 250 KB lesson, from its event to the end of the next frame.
func BenchmarkTyping(b *testing.B) {
	for _, course := range courses {
		b.Run(course, func(b *testing.B) {
			d := newDesk(b)
			text := lessonOfSize(b, course, 125<<10)
			d.open(text + "\nType here\n\n" + text)
			d.caretAfter("Type here")
			browsertest.Eval[bool](d.Browser, `(window.times = [], addEventListener("keydown", ({timeStamp}) =>
				requestAnimationFrame(() => setTimeout(() => times.push(performance.now() - timeStamp)))), true)`)
			typed := 0
			for b.Loop() {
				d.Keys(string("some words "[typed%11]))
				typed++
				d.WaitUntil("times.length === %s", typed)
			}
			d.waitState("saved")
			report(b, browsertest.Eval[[]float64](d.Browser, "times"))
		})
	}
}

func report(b *testing.B, times []float64) {
	slices.Sort(times)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(times[len(times)/2], "ms-median")
	b.ReportMetric(times[len(times)*95/100], "ms-p95")
}
