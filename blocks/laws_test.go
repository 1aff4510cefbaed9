package blocks_test

import (
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/lectern/lectern/blocks"
)

const outsideData = "../../shared/data"

// anyMedia is a course that has every media item whose id begins with "m".
var anyMedia = blocks.Options{Media: func(id string) (string, bool) { return "image", strings.HasPrefix(id, "m") }}

type reporter interface {
	Helper()
	Fatalf(format string, arguments ...any)
}

// checkLaws asserts that a document survives its Markdown and its JSON, without notes, and is already normal.
func checkLaws(t reporter, d blocks.Document) {
	t.Helper()
	markdown := blocks.ToMarkdown(d)
	again, err := blocks.FromMarkdown(markdown, anyMedia)
	if err != nil || again.Notes != nil {
		t.Fatalf("canonical Markdown %q gave error %v and notes %v", markdown, err, again.Notes)
	}
	checkSame(t, "Markdown", d, again.Blocks)
	var decoded blocks.Document
	if err := json.Unmarshal(d.AppendJSON(nil), &decoded); err != nil {
		t.Fatalf("reading its JSON: %v", err)
	}
	checkSame(t, "JSON", d, decoded)
	normal, notes, err := blocks.Normalize(d, anyMedia)
	if err != nil || notes != nil {
		t.Fatalf("Normalize gave error %v and notes %v for %q", err, notes, markdown)
	}
	checkSame(t, "Normalize", d, normal)
}

func checkSame(t reporter, through string, want, got blocks.Document) {
	t.Helper()
	for i := range min(len(want), len(got)) {
		if !want[i].Equal(&got[i]) {
			t.Fatalf("%s changed block %d, %q\nfrom %s\n  to %s", through, i, blocks.ToMarkdown(want[i:i+1]), want[i].AppendJSON(nil), got[i].AppendJSON(nil))
		}
	}
	if len(want) != len(got) {
		t.Fatalf("%s changed %d blocks into %d: %q", through, len(want), len(got), blocks.ToMarkdown(want))
	}
}

func mustConvert(t reporter, source string) blocks.Result {
	t.Helper()
	result, err := blocks.FromMarkdown(source, anyMedia)
	if err != nil {
		t.Fatalf("converting %.200q: %v", source, err)
	}
	return result
}

// realLessons gives the lessons of public courses by their paths, or skips the test.
func realLessons(t testing.TB) map[string]string {
	t.Helper()
	lessons := map[string]string{}
	root := os.DirFS(filepath.Join(outsideData, "lessons"))
	err := fs.WalkDir(root, ".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasPrefix(filepath.Ext(path), ".md") {
			return err
		}
		source, err := fs.ReadFile(root, path)
		lessons[path] = string(source)
		return err
	})
	if err != nil {
		t.Skipf("the public lessons are not here: %v", err)
	}
	return lessons
}

func TestLawsHoldOnRealLessons(t *testing.T) {
	for path, source := range realLessons(t) {
		t.Run(path, func(t *testing.T) {
			d := mustConvert(t, source).Blocks
			checkLaws(t, d)
			windows := "\uFEFF" + strings.ReplaceAll(strings.ReplaceAll(strings.TrimPrefix(source, "\uFEFF"), "\r\n", "\n"), "\n", "\r\n")
			checkSame(t, "a BOM and CRLF", d, mustConvert(t, windows).Blocks)
		})
	}
}
