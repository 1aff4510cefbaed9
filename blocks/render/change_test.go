package render_test

import (
	"strings"
	"testing"

	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/blocks/render"
)

func renderDiff(before, after blocks.Document) string {
	var html strings.Builder
	for _, change := range blocks.Diff(before, after) {
		html.WriteString(render.Change(change, render.Options{}))
	}
	return html.String()
}

func TestEveryChangeIsVisible(t *testing.T) {
	for _, c := range [][3]string{
		{"a cat sat", "a dog sat", "<p>a <del>cat</del><ins>dog</ins> sat</p>"},
		{"a cat", "a **cat**", "<del>cat</del><strong><ins>cat</ins></strong>"},
		{"[go](old)", "[go](new)", ` <del class="diff-target">→ old</del> <a href="new"><ins>go</ins></a> <ins class="diff-target">→ new</ins> `},
		{"[go on](x)", "[go in](x)", `<p><a href="x">go <del>on</del><ins>in</ins></a></p>`},
		{"", "[go](x)", `<ins class="diff-block"><p><a href="x">go</a> <span class="diff-target">→ x</span> </p></ins>`},
		{"a $x$", "a $y$", `<del><span class="math">x</span></del><ins><span class="math">y</span></ins>`},
		{"a b", "a\\\nb", "<ins>↵<br></ins>"},
		{"## a", "### a", "Heading level: <del>2</del> → <ins>3</ins>"},
		{"Next steps", "# Next steps", `<del class="diff-block"><p>Next steps</p></del><ins class="diff-block"><h1>`},
		{"- a\n- b", "- a", `<li>a</li><li><del class="diff-block">b</del></li>`},
		{"- a\n- b\n- c", "- c\n- a\n- b", `<li><span class="diff-note">Moved </span>c</li>`},
		{"- [ ] a", "- [x] a", "Task: <del>not done</del> → <ins>done</ins>"},
		{"- a", "1. a", "List: <del>bullets</del> → <ins>numbered from 1</ins>"},
		{":::details S\nit is 4\n:::", ":::details S\nit is 5\n:::", `<details open="open"><summary>S</summary><p>it is <del>4</del><ins>5</ins>`},
		{"```c\nf(1)\n```", "```c\nf(2)\n```", "<code>f(<del>1</del><ins>2</ins>)"},
		{"```c\nf\n```", "```go\nf\n```", "Language: <del>c</del> → <ins>go</ins>"},
		{"$$\na+b\n$$", "$$\na-b\n$$", "a<del>+</del><ins>-</ins>b"},
		{"|k|v|\n|-|-|\n|a|1|", "|k|v|\n|-|-|\n|a|2|\n|b|3|", `<td>a</td><td><del>1</del><ins>2</ins></td></tr><tr class="diff-added"><td><ins>b</ins>`},
		{"|k|v|\n|-|-|\n|a|1|", "|k|n|v|\n|-|-|-|\n|a|x|1|", "<td>a</td><td><ins>x</ins></td><td>1</td>"},
		{"|k|v|\n|-|-|\n|a|1|", "|k|v|\n|-|-:|\n|a|1|", "Column 2 alignment: <del>none</del> → <ins>right</ins>"},
	} {
		expect(t, renderDiff(convert(t, c[0]), convert(t, c[1])), c[2])
	}
	picture := func(alt string) blocks.Document { return blocks.Document{{Type: blocks.Media, MediaID: "m", Alt: alt}} }
	expect(t, renderDiff(picture("a cat"), picture("a dog")), "Alt text: a <del>cat</del><ins>dog</ins>")
}
