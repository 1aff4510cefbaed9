package blocks_test

import (
	"flag"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/lectern/lectern/blocks"
)

// inlinePieces are the bits of syntax that generated text is made of.
var inlinePieces = append(strings.Fields(`a b word 1 12 x * ** *** _ __ ~ ~~ ~~~ $ $$ \ \\ \( \) \[ \] [ ] ( ) ! ![ ]( ](u) ]: [^1] [^ [x] [!NOTE]
	< > <b> </b> <T> <br> <sup> </sup> <!-- --> <a@b.c> <http://a.b> & &amp; &#10; &#32; &#x202E; ; : :: ::: :kbd[ :sup[ :br[] :em :strong[ . , ' " - + = # | { } {#id} % / ^ @
	http://a.b https://a.b/c_d www.a.b www me@a.bc .com é 中 文 ： 。 “ 🙂 1. 2) --- === !!! ??? {% %}`),
	" ", " ", " ", "  ", "\n", "\n", "\t", "`", "``", "```", "\u00a0", "\u3000", "[ ]")

var blockPieces = []string{
	"\n", "\n", "\n\n", "\n\n", "\n- ", "\n* ", "\n1. ", "\n3) ", "\n  ", "\n    ", "\n  - ", "\n> ", "\n>", "\n# ", "\n\t", "- ", "> ", "\n- [ ] ",
	"\n```\n", "\n```go\n", "\n~~~\n", "\n```math\n", "\n```{note}\n", "\n$$\n", "\n$$", "\n\\[\n", "\n:::\n", "\n:::tip\n", "\n:::solution ", "\n::: {.a}\n",
	"\n| a | b |\n|---|:-:|\n", "\n|-|\n", "|<details>a</details>|", "\n---\n", "\n===\n", "\n[^1]: ", "\n[a]: /u\n", "[a]", "\n> [!TIP]\n", "\n::media[a]{id=m1}\n", "\n::media[a]{id=x}\n",
	"\n!!! note\n", "\n??? tip \"T\"\n", "\n{% hint %}\n", "\n{% endhint %}\n", "![a](u)", "{alt='b'}", "[a](javascript:x)", "\r\n", "\x00", "\uFEFF",
	"\n{: .solution}\n", "\nimport A from '@theme/A';\n", "\n{/* a */}\n", "\n<A b={[\n1]} />\n", "\n\\begin{align}\n", "\\end{align}", "\n```{figure} u\n",
	"<math><msup><mi>", "</math>", "<details>", "</details>", "<summary>", "</summary>", "<div>", "</div>", "<div class=note>", "<ul>", "<ol start=3>", "<li>", "</li>", "</ul>", "<p>", "</p>",
	"<table>", "<tr>", "<td>", "<td colspan=2 rowspan=2>", "</td>", "</table>", "<pre>", "</pre>", "<code>", "</code>", "<h2>", "</h2>", "<hr>", "<blockquote>",
	"<script>", "</script>", "<form>", "</form>", "<a href=u>", "</a>", "<img alt=a src=u onerror=x>", "<Tip>", "</Tip>", "<input type=checkbox>",
}

func joined(pieces []string, most int) *rapid.Generator[string] {
	return rapid.Map(rapid.SliceOfN(evenly(pieces), 0, most), func(parts []string) string { return strings.Join(parts, "") })
}

// evenly picks among many values without rapid's strong liking for the first few.
func evenly[T any](values []T) *rapid.Generator[T] {
	return rapid.Map(rapid.Uint64(), func(n uint64) T { return values[n*0x9E3779B97F4A7C15>>33%uint64(len(values))] })
}

var (
	anyWords  = joined(inlinePieces, 6)
	anySource = rapid.Map(rapid.SliceOfN(rapid.OneOf(anyWords, joined(blockPieces, 4)), 3, 14), func(parts []string) string { return strings.Join(parts, "") })
	anyText   = rapid.Map(rapid.SliceOfN(rapid.Custom(drawRun), 0, 5), func(runs []blocks.Run) blocks.Text { return runs })
)

func drawRun(t *rapid.T) blocks.Run {
	run := blocks.Run{
		Type:  evenly([]blocks.RunType{"", "", "", "", "", "", blocks.InlineMath, blocks.LineBreak, blocks.FootnoteRef}).Draw(t, "type"),
		Text:  anyWords.Draw(t, "text"),
		Marks: evenly([]blocks.Marks{0, 0, 0, 0, 0, 0, 1, 1, 2, 2, 3, 4, 5, 7, 8, 9, 16, 34, 64, 127}).Draw(t, "marks"),
	}
	switch evenly([]int{0, 0, 0, 0, 0, 0, 1, 2, 3}).Draw(t, "link") {
	case 1:
		run.Link = &blocks.Link{Href: "u"}
	case 2:
		run.Link = &blocks.Link{Href: anyWords.Draw(t, "href"), Title: anyWords.Draw(t, "title")}
	case 3:
		run.Text = evenly([]string{"http://a.b/", "me@a.bc", "www.a.b"}).Draw(t, "address") + joined(inlinePieces, 1).Draw(t, "tail")
		run.Link = &blocks.Link{Href: map[byte]string{'m': "mailto:", 'w': "http://"}[run.Text[0]] + run.Text}
	}
	return run
}

// anyBlocks makes what an editor might send: well-typed blocks that are not in normal form.
func anyBlocks(depth int) *rapid.Generator[[]blocks.Block] {
	types := []blocks.Type{
		blocks.Paragraph, blocks.Paragraph, blocks.Paragraph, blocks.Heading, blocks.Code, blocks.Diagram, blocks.Math, blocks.Table, blocks.Divider, blocks.Media,
		blocks.List, blocks.List, blocks.List, blocks.List, blocks.Quote, blocks.Callout, blocks.Details, blocks.Footnote,
	}
	if depth < 0 {
		return rapid.Just[[]blocks.Block](nil)
	}
	children := anyBlocks(depth - 1)
	return rapid.SliceOfN(rapid.Custom(func(t *rapid.T) blocks.Block {
		b := blocks.Block{Type: evenly(types).Draw(t, "type"), Level: 2}
		switch b.Type {
		case blocks.Paragraph, blocks.Heading:
			b.Text = anyText.Draw(t, "text")
		case blocks.Code, blocks.Diagram, blocks.Math:
			b.Info, b.Source = anyWords.Draw(t, "info"), joined(slices.Concat(inlinePieces, blockPieces), 6).Draw(t, "source")
		case blocks.Table:
			b.Rows = rapid.SliceOfN(rapid.SliceOfN(anyText, 0, 2), 0, 3).Draw(t, "rows")
		case blocks.Media:
			b.MediaID, b.Alt, b.Caption = "m"+anyWords.Draw(t, "id"), anyWords.Draw(t, "alt"), anyWords.Draw(t, "caption")
		case blocks.List:
			b.Ordered, b.Loose, b.Start = rapid.Bool().Draw(t, "ordered"), rapid.Bool().Draw(t, "loose"), evenly([]int{1, 1, 0, 9, 1 << 30}).Draw(t, "start")
			for _, task := range rapid.SliceOfN(evenly([]string{"", "", "", "todo"}), 0, 3).Draw(t, "tasks") {
				b.Blocks = append(b.Blocks, blocks.Block{Type: blocks.Item, Task: task, Blocks: children.Draw(t, "item")})
			}
		case blocks.Callout, blocks.Details, blocks.Footnote, blocks.Quote:
			b.Kind = evenly([]string{"note", "tip", "instructor", "solution", "Zone-end", "", "row", "image"}).Draw(t, "kind")
			if b.Label, b.Blocks = anyWords.Draw(t, "label"), children.Draw(t, "children"); b.Type == blocks.Callout || b.Type == blocks.Details {
				b.Text = anyText.Draw(t, "title")
			}
		}
		return b
	}), 0, 3)
}

// checkProperty runs a quick, seeded check, unless the command line asks rapid for another.
func checkProperty(t *testing.T, property func(*rapid.T)) {
	asked := false
	flag.Visit(func(f *flag.Flag) { asked = asked || strings.HasPrefix(f.Name, "rapid.") })
	if !asked && (flag.Set("rapid.seed", "1") != nil || flag.Set("rapid.checks", "2000") != nil) {
		t.Fatal("rapid has no flags for its seed and its checks")
	}
	rapid.Check(t, property)
}

func mustNormalize(t reporter, d blocks.Document) blocks.Document {
	t.Helper()
	normal, _, err := blocks.Normalize(d, anyMedia)
	if err != nil {
		t.Fatalf("Normalize: %v", err)
	}
	return normal
}

func TestLawsHoldOnGeneratedMarkdown(t *testing.T) {
	checkProperty(t, func(t *rapid.T) { checkConversions(t, anySource.Draw(t, "source")) })
}

func TestLawsHoldOnGeneratedBlocks(t *testing.T) {
	documents := anyBlocks(2)
	checkProperty(t, func(t *rapid.T) {
		d := mustNormalize(t, documents.Draw(t, "blocks"))
		checkLaws(t, d)
		reordered := slices.Concat(d, d)
		slices.Reverse(reordered[len(d):])
		checkLaws(t, reordered)
	})
}

func TestLawsHoldOnGeneratedText(t *testing.T) {
	checkProperty(t, func(t *rapid.T) {
		d := mustNormalize(t, blocks.Document{{Type: blocks.Paragraph, Text: anyText.Draw(t, "text")}})
		checkLaws(t, d)
		for _, paragraph := range d {
			checkInlineLaw(t, paragraph.Text)
		}
	})
}

func checkInlineLaw(t reporter, text blocks.Text) {
	t.Helper()
	if again, notes, err := blocks.FromInline(text.Markdown()); err != nil || notes != nil || !again.Equal(text) {
		t.Fatalf("%q was %+v, and came back as %+v with notes %v and error %v", text.Markdown(), text, again, notes, err)
	}
}
