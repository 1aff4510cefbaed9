//go:build linux

package main

import (
	"cmp"
	"fmt"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/blocks/render"
)

// shape is a start, a unit that is repeated, and a second unit that is repeated as often.
type shape struct{ start, unit, then string }

var shapes = []shape{
	{"", "$", ""}, {"", "$a ", ""}, {"", "$a$", ""}, {"", "$$ a\n", ""}, {"", "$$a$$ b\n", ""}, {"", "$`", ""}, {"", "$1 $a$ ", ""},
	{"", `\(a `, ""}, {`\( a`, `\)`, ""}, {"", "\\[\n", ""}, {"", "\\begin{align}\n", ""}, {"", "\\[a\\\\", ""},
	{"", ":::a\n", ""}, {"", ":::a\n:::\n", ""}, {"", ":::\n", ""}, {"", ":", ""}, {"", "!!! a\n", ""}, {"", "{% hint %}\n{% endhint %}\n", ""},
	{"", ":sup[", ""}, {"", ":sup[", "]"}, {"", ":sup[a]", ""}, {"", ":br[]", ""}, {"", "[^a]", ""}, {"", "[^a]: ", ""}, {"", "[^a]:\n", ""},
	{"", "[", ""}, {"", "[", "]"}, {"", "[\n", "]\n"}, {"[a]: u\n\n", "[a]\n", ""}, {"[b]: u\n\n", "[a]\n", ""}, {"", "[a]: u\n", ""}, {"", "[a](", ""},
	{"", "[a](b \"", ""}, {"", "![", "](u)"}, {"", "![a](u){a=", ""}, {"", "![](u){a=' ", ""}, {"", "[a][", ""}, {"", "[ ", "[a](u)"},
	{"[a]: " + strings.Repeat("u", 20_000) + "\n\n", "[a] ", ""}, {"[a]: " + strings.Repeat("u", 20_000) + "\n\n", "![a] ", ""},
	{"", "*a ", ""}, {"", "*a _b ", "c_ d* "}, {"", "*", ""}, {"", "a*b", ""}, {"", "**a.**b ", ""}, {"", "中*文*", ""}, {"", "~a ", "b~~ "}, {"", "*a*\n\n", ""},
	{"", "a*b*c\n\n", ""}, {"", "<b>a.</b>b\n\n", ""}, {"", "\\``", ""}, {"", "`a` ", ""}, {"a", " ", ""}, {"a", "\t", ""}, {"", "a  \n", ""}, {"", "&amp;", ""}, {"", "&a", ""},
	{"", "http://a", ""}, {"", "http\\://a", ""}, {"http://a", ")", ""}, {"http://a", "a;", ""}, {"", "a@", ""}, {"", "a@b.c ", ""}, {"", "www.", ""}, {"", "a.", "@"},
	{"", "> ", ""}, {"", strings.Repeat(">", 31) + "\n\n", ""}, {"", strings.Repeat("- + ", 7) + "\n\n", ""}, {"", "-\n", ""}, {"", "- a\n", ""}, {"", "a\n\n", ""}, {"", "#\n", ""},
	{strings.Repeat("- ", 15) + "a\n", "\n", ""}, {strings.Repeat("[^a]: ", 31) + "a\n", "\n", ""}, {strings.Repeat(":::a\n", 31), "\n", ""},
	{strings.Repeat(":::a\n", 31), "a\n\n", ""}, {strings.Repeat("> ", 31), "a\n", ""}, {strings.Repeat("- ", 15) + "```\n", "\n", ""}, {"```\n", "a```\n", ""},
	{strings.Repeat("|a", 4000) + "\n" + strings.Repeat("|-", 4000) + "\n", "a\n", ""}, {"a|b\n-|-\n", "|`|$a", ""}, {"a|b\n-|-\n", "=\n", ""}, {"", "a|b\n|-\n", ""},
	{"", "<div>", ""}, {"", "<div>\n    ", ""}, {"", "<b>", "</b>"}, {"", "<a href=u>", ""}, {"", "<a ", ""}, {"", "<!--", ""}, {"", "<!--\n", ""}, {"", "<script>", ""}, {"", "<T>\n", ""},
	{"", "<details>", ""}, {"", "<ul><li>", ""}, {"<ul>", "<li>a", ""}, {"", "<img alt=a>", ""}, {"", "<A b={[\n", ""}, {"", "<A title=*a*>\n", ""}, {"", "<p>a", ""}, {"", "</a>", ""},
	{"<table>", "<td colspan=999>", ""}, {"<table>", "<tr><td rowspan=9999>", ""}, {"<table>", "<td>", ""}, {"", "<table><td>", ""}, {"", "<table><td colspan=49999></table>", ""},
	{"<math>", "<mfrac>a", "</math>"}, {"<math>", "<msup><a>1</a><a>2</a></msup>", "</math>"}, {"", "<math>a</math> ", ""}, {"\\[", "$$<br>", ""},
	{"<summary>", "*a*<i>", ""}, {"<p>", `\(`, ""}, {"<p>", "$$ ", ""}, {"<pre>", "<br>", ""}, {"<a href=u>", " <i>", "</a>"}, {"<p>", "<hr>", ""}, {"<p>", "<i> </i>", "<br>"},
	{"", "\u202E", ""}, {"", "\x00\n", ""}, {"# a", " {#a", "}"}, {"---\n", "#\n", "---\n"},
}

// fill repeats a shape up to the size, in stretches of at most the given length.
func (s shape) fill(size, stretch int) string {
	count := max((stretch-len(s.start)-2)/len(s.unit+s.then), 1)
	one := s.start + strings.Repeat(s.unit, count) + strings.Repeat(s.then, count) + "\n\n"
	return strings.Repeat(one, max(size/len(one), 1))
}

// reportHostile converts each shape, as one stretch and as many, and uses whatever is accepted.
func reportHostile() {
	type timing struct {
		seconds float64
		what    string
	}
	var timings []timing
	measure := func(what string, s shape, run func()) {
		start := cpuSeconds()
		run()
		timings = append(timings, timing{cpuSeconds() - start, fmt.Sprintf("%-12s %.12q + %.20q × n + %q × n", what, s.start, s.unit, s.then)})
	}
	const size, htmlSize = blocks.MaxMarkdownBytes, 1 << 20
	for _, s := range shapes {
		for _, stretch := range []int{size, 32_000, 8_000} {
			var result blocks.Result
			debug.FreeOSMemory()
			measure("FromMarkdown", s, func() { result, _ = blocks.FromMarkdown(s.fill(size, stretch), blocks.Options{}) })
			measure("ToMarkdown", s, func() { blocks.ToMarkdown(result.Blocks) })
			measure("render.HTML", s, func() { render.HTML(result.Blocks, render.Options{}) })
		}
		measure("FromHTML", s, func() { _, _ = blocks.FromHTML(s.fill(htmlSize, htmlSize), blocks.Options{}) })
	}
	slices.SortFunc(timings, func(a, b timing) int { return cmp.Compare(b.seconds, a.seconds) })
	fmt.Printf("%d shapes; the process never held more than %d MB. The slowest, in CPU time:\n", len(shapes), ownUsage().Maxrss>>10)
	for _, t := range timings[:10] {
		fmt.Printf("  %.2f s  %s\n", t.seconds, t.what)
	}
}
