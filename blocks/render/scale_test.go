package render_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/blocks/render"
)

// versions is a lesson and two revisions of it, which have no ids yet.
type versions struct{ base, ours, theirs blocks.Document }

func (v versions) operations() map[string]func() {
	ours, theirs := blocks.MatchIDs(v.base, v.ours), blocks.MatchIDs(v.base, v.theirs)
	return map[string]func(){
		"markdown": func() { blocks.ToMarkdown(v.base) },
		"html":     func() { render.HTML(v.base, render.Options{BlockIDs: true}) },
		"match":    func() { blocks.MatchIDs(v.base, v.ours) },
		"diff":     func() { blocks.Diff(v.base, ours) },
		"merge":    func() { blocks.Merge(v.base, ours, theirs) },
		"review":   func() { renderDiff(v.base, ours) },
	}
}

func (v versions) benchmark(b *testing.B, name string, size int) {
	b.Helper()
	for operation, run := range v.operations() {
		b.Run(operation+"/"+name, func(b *testing.B) {
			b.SetBytes(int64(size))
			b.ReportAllocs()
			for b.Loop() {
				run()
			}
		})
	}
}

// BenchmarkLesson times a lesson of which each side has edited a third of the parts.
func BenchmarkLesson(b *testing.B) {
	const part = "## Step %[1]d\n\nA **loop** repeats %[2]s until its [condition](conditions#%[1]d) fails. " +
		"Each pass sees the next value of `i`, so the body can treat one element at a time and leave the rest for later. " +
		"Stop early when you have what you came for, and say in a comment why that is safe.\n\n" +
		"- Start at $i = %[1]d$\n- Count %[2]s\n\n```go\nfor i := range %[1]d {\n\tfmt.Println(i)\n}\n```\n\n" +
		"| Pass | Value |\n|---|--:|\n| first | %[1]d |\n\nNow try it on a list of your own, and compare what it prints with what you had expected.\n\n"
	for _, kilobytes := range []int{5, 250} {
		write := func(edited int) blocks.Document {
			var source strings.Builder
			for n := 0; source.Len() < kilobytes*1000; n++ {
				fmt.Fprintf(&source, part, n, map[bool]string{false: "work", true: "jobs"}[n%3 == edited])
			}
			return convert(b, source.String())
		}
		versions{blocks.MatchIDs(nil, write(-1)), write(0), write(1)}.benchmark(b, fmt.Sprint(kilobytes, "KB"), kilobytes*1000)
	}
}

// hardShapes gives lessons of the largest size that are made to be slow to compare or to draw.
func hardShapes() map[string]versions {
	const size = 250_000
	nested := func(depth int, inner string) string {
		return strings.Repeat("> ", depth) + inner + "\n" + strings.Repeat("> ", depth) + "\n"
	}
	word := func(n int) string { return string(rune('a' + n*n/7%26)) }
	shapes := map[string]versions{}
	for name, piece := range map[string]func(n, side int) string{
		"equal":      func(n, side int) string { return map[bool]string{false: "a\n\n", true: "b\n\n"}[n%5000 == side] },
		"few kinds":  func(n, side int) string { return word(n*(side+1)) + "\n\n" },
		"all edited": func(_, side int) string { return fmt.Sprintf("a b %d\n\n", side) },
		"shuffled":   func(n, side int) string { return fmt.Sprint(n*(1+side*7918)%40009, "\n\n") },
		"items":      func(n, side int) string { return fmt.Sprintf("- %s %d\n", word(n), side) },
		"lists":      func(_, side int) string { return strings.Repeat(fmt.Sprintf("- a %d\n", side), 200) + "\n***\n" },
		"headings":   func(_, side int) string { return "# " + word(side*5) + "\n" },
		"deep":       func(n, side int) string { return nested(30, strings.Repeat(word(n+side*3)+" b ", 100)) },
		"words": func(n, side int) string {
			return word(n*(side+1)) + map[bool]string{false: " ", true: "\n\n"}[n%15000 == 14999]
		},
		"code":   func(n, side int) string { return "    " + strings.Repeat(word(n*(side+1))+".", 40) + "\n" },
		"fences": func(n, side int) string { return fmt.Sprintf("```x%d\n%d\n```\n", n, side) },
		"backtracking": func(n, side int) string {
			return fmt.Sprintf("```%s\n\"%s\n```\n", []string{"js", "bash", "jsonata"}[n%3], strings.Repeat(`\`, 60+side))
		},
	} {
		write := func(side int) blocks.Document {
			for limit := size; ; limit -= size / 10 { // canonical Markdown can be longer, and the limit is on that too
				var source strings.Builder
				for n := 0; source.Len() < limit; n++ {
					source.WriteString(piece(n, side))
				}
				if result, err := blocks.FromMarkdown(source.String(), blocks.Options{}); err == nil {
					return result.Blocks
				}
			}
		}
		shapes[name] = versions{blocks.MatchIDs(nil, write(0)), write(1), write(2)}
	}
	return shapes
}

func BenchmarkHardShapes(b *testing.B) {
	for name, shape := range hardShapes() {
		shape.benchmark(b, name, 250_000)
	}
}

func BenchmarkRealLessons(b *testing.B) {
	var lessons []blocks.Document
	size := 0
	for _, lesson := range realLessons(b) {
		lessons, size = append(lessons, convert(b, lesson)), size+len(lesson)
	}
	b.SetBytes(int64(size))
	for b.Loop() {
		for _, lesson := range lessons {
			render.HTML(lesson, render.Options{})
		}
	}
}

func TestATallTableAgainstAWideOneStaysSmall(t *testing.T) {
	tall := convert(t, "|a|\n|-|\n"+strings.Repeat("|b|\n", 3000))
	wide := convert(t, strings.Repeat("|a", 3000)+"|\n"+strings.Repeat("|-", 3000)+"|\n")
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	renderDiff(tall, wide)
	runtime.ReadMemStats(&after)
	if allocated := after.TotalAlloc - before.TotalAlloc; allocated > 50<<20 {
		t.Errorf("allocated %d MB", allocated>>20)
	}
}
