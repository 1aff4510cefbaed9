package blocks_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/lectern/lectern/blocks"
)

func TestFilesAsPeopleSaveThem(t *testing.T) {
	const clean = "---\ntitle: a\n---\n-   one\n\n    ```\n    code\n    ```\n    - two\n\n> [!TIP]\n> three\\\n> four\n\n| a |\n|---|\n| b |\n\n$$\nx\n$$\n"
	want := mustConvert(t, clean).Blocks
	for name, source := range map[string]string{
		"BOM":              "\uFEFF" + clean,
		"CRLF":             strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":               strings.ReplaceAll(clean, "\n", "\r"),
		"tabs":             strings.NewReplacer("    ", "\t", "-   ", "-\t").Replace(clean),
		"blank lines":      "\n\n" + clean + "\n \n",
		"no final newline": strings.TrimSuffix(clean, "\n"),
	} {
		checkSame(t, name, want, mustConvert(t, source).Blocks)
	}
}

func TestOtherEncodingsAreNamed(t *testing.T) {
	for source, line := range map[string]int{"ok\r\n\r\ncaf\xe9": 3, "\xff\xfea\x00": 1} {
		_, err := blocks.FromMarkdown(source, blocks.Options{})
		if bad, ok := errors.AsType[*blocks.EncodingError](err); !ok || bad.Line != line || !strings.Contains(err.Error(), "UTF-8") {
			t.Errorf("%q gave %v", source, err)
		}
	}
}

func TestCleanText(t *testing.T) {
	const scotland = "🏴\U000E0067\U000E0062\U000E0073\U000E0063\U000E0074\U000E007F"
	for input, want := range map[string]string{
		"\x1b[1;32mok\x1b[0m":                        "ok",
		"a long title\x00 with\u202E more\U000E0041": "a long title with more",
		"🏴\U000E0068\U000E0069\U000E007F":            "🏴",
		scotland + " 👩\u200d💻 \u200fא\u200c\tb\n":    scotland + " 👩\u200d💻 \u200fא\u200c\tb\n",
	} {
		if got, changed := blocks.CleanText(input); got != want || changed != (input != want) {
			t.Errorf("%q gave %q, %v", input, got, changed)
		}
	}
}

func TestRepeatedNotesAreSummarised(t *testing.T) {
	notes := mustConvert(t, strings.Repeat("![a](u) ![b](u) <b>c</b> [d](data:e)\n\n", 1000)).Notes
	last := notes[len(notes)-1]
	if len(notes) != 18 || last.Line != 11 || !strings.HasPrefix(last.Message, "995 more like this (line 11, 13, ") {
		t.Errorf("got %d notes, ending in %v", len(notes), last)
	}
	if all := fmt.Sprint(notes); strings.Contains(all, "%") {
		t.Errorf("a format shows in %s", all)
	}
}

func TestPicturesNameTheirBlock(t *testing.T) {
	result, err := blocks.FromMarkdown("# T\n\na\n\n- b\n- ![one](u)\n\n![two](u)\n\n![](u)", blocks.Options{Title: "T"})
	if want := []blocks.Picture{{Block: 1, Alt: "one"}, {Block: 2, Alt: "two"}, {Block: 2}}; err != nil || !slices.Equal(result.Pictures, want) {
		t.Errorf("got %v and error %v", result.Pictures, err)
	}
}

func TestImportersStoreImagesAndRewriteLinks(t *testing.T) {
	options := blocks.Options{
		Image: func(src, _ string) (string, bool) { return "m-" + src, src != "remote" },
		Link:  func(href string) string { return strings.NewReplacer(".md", "", "trap", "javascript:x").Replace(href) },
	}
	result, err := blocks.FromMarkdown("## H ![a](1)\n\nb ![c](2){alt=d} e ![f](remote) [g](h.md) [i](trap)", options)
	want := "## H a\n\nb\n\n::media[d]{id=m-2 caption=\"c\"}\n\ne f [g](h) i\n"
	if got := blocks.ToMarkdown(result.Blocks); err != nil || got != want || len(result.Notes) != 3 {
		t.Errorf("got %q, notes %v and error %v", got, result.Notes, err)
	}
	checkLaws(t, result.Blocks)
	result, err = blocks.FromHTML(`<table><tr><th>a<th>b<tr><td><img src=3 alt=c><td>d</table>`, options)
	if got := blocks.ToMarkdown(result.Blocks); err != nil || !strings.HasSuffix(got, "| c | d |\n\n::media[c]{id=m-3}\n") {
		t.Errorf("got %q and error %v", got, err)
	}
}

func TestFromInlineLeavesBlockSyntaxAlone(t *testing.T) {
	for _, source := range []string{"0.", "*", "# x", "<div>", "<br>", "<b>x</b>", "<sup></sup>", "- a", "> b", "---", "[ ] c", "[a]: b", ":::", "$5", "a | b"} {
		if text, notes, err := blocks.FromInline(source); err != nil || notes != nil || !text.Equal(blocks.Text{{Text: source}}) {
			t.Errorf("%q gave %+v, %v, %v", source, text, notes, err)
		}
	}
	if text, _, err := blocks.FromInline("    **a** $b$ x<sup>2</sup>"); err != nil || text.Markdown() != "**a** $b$ x:sup[2]" {
		t.Errorf("got %q, %v", text.Markdown(), err)
	}
}

func TestSpansPointAtEachBlock(t *testing.T) {
	markdown, starts := blocks.ToMarkdownSpans(mustConvert(t, "# é\n- a\n- b\n***").Blocks)
	if markdown != "# é\n\n- a\n- b\n\n***\n" || !slices.Equal(starts, []int{0, 6, 15}) {
		t.Errorf("got %q and %v", markdown, starts)
	}
}

func TestSplitFrontMatter(t *testing.T) {
	for source, want := range map[string][2]string{
		"\uFEFF---\r\n# c\r\ntitle: a\r\n---\r\nb": {"# c\ntitle: a\n", "b"},
		"+++\ntitle = 'a'\n+++\n":                  {"title = 'a'\n", ""},
		"---\ntitle: never closed\n":               {"", "---\ntitle: never closed\n"},
	} {
		if frontMatter, body := blocks.SplitFrontMatter(source); [2]string{frontMatter, body} != want {
			t.Errorf("%q gave %q and %q", source, frontMatter, body)
		}
	}
}

func TestAppendJSONAgreesWithTheTags(t *testing.T) {
	text := blocks.Text{{Type: "t", Text: "\"\\\n\x01 é<,", Marks: 127, Link: &blocks.Link{Href: "h", Title: "t"}}, {Link: &blocks.Link{}}}
	full := blocks.Block{
		ID: "i", Type: "t", Level: 1, Ordered: true, Start: 2, Loose: true, Task: "a", Kind: "b", Info: "c", Source: "d", Label: "e",
		MediaID: "f", Alt: "g", Caption: "h", Align: []string{""}, Rows: [][]blocks.Text{{text}}, Text: text, Blocks: []blocks.Block{{}},
	}
	for field, value := range reflect.ValueOf(full).Fields() {
		if value.IsZero() {
			t.Fatalf("the test does not set %s", field.Name)
		}
	}
	var want, got any
	standard, err := json.Marshal(full)
	if err := errors.Join(err, json.Unmarshal(standard, &want), json.Unmarshal(full.AppendJSON(nil), &got)); err != nil || !reflect.DeepEqual(want, got) {
		t.Errorf("got %v, want %v, error %v", got, want, err)
	}
	if err := json.Unmarshal([]byte(`["blink"]`), new(blocks.Marks)); err == nil {
		t.Error("an unknown mark was accepted")
	}
}
