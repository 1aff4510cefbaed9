package blocks_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/lectern/lectern/blocks"
)

// A file of cases has, for each: "@@ name", the input, and then "@@ gives" with the notes as code:line, and the
// canonical Markdown. Without "@@ gives", the input is already canonical.
func runCases(t *testing.T, file string, from func(string, blocks.Options) (blocks.Result, error)) {
	data, err := os.ReadFile("testdata/" + file)
	if err != nil {
		t.Fatal(err)
	}
	sections := strings.Split("\n"+strings.ReplaceAll(string(data), "\r\n", "\n"), "\n@@ ")[1:]
	for i := 0; i < len(sections); i++ {
		name, input, _ := strings.Cut(sections[i], "\n")
		wantNotes, want := "gives", input
		if i+1 < len(sections) && strings.HasPrefix(sections[i+1], "gives") {
			i++
			wantNotes, want, _ = strings.Cut(sections[i], "\n")
		}
		t.Run(name, func(t *testing.T) {
			options := anyMedia
			options.Title = "The Title"
			result, err := from(input, options)
			if err != nil {
				t.Fatal(err)
			}
			notes := "gives"
			for _, note := range result.Notes {
				notes += fmt.Sprintf(" %s:%d", note.Code, note.Line)
			}
			if got := blocks.ToMarkdown(result.Blocks); strings.TrimSpace(got) != strings.TrimSpace(want) || notes != wantNotes {
				t.Errorf("got\n@@ %s\n%s\nwant\n@@ %s\n%s", notes, got, wantNotes, want)
			}
			checkLaws(t, result.Blocks)
		})
	}
}

func TestCanonicalMarkdown(t *testing.T) { runCases(t, "canonical.txt", blocks.FromMarkdown) }
func TestDialects(t *testing.T)          { runCases(t, "dialects.txt", blocks.FromMarkdown) }
func TestDefences(t *testing.T)          { runCases(t, "defences.txt", blocks.FromMarkdown) }
func TestHTMLPages(t *testing.T)         { runCases(t, "html.txt", blocks.FromHTML) }
