package blocks_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/lectern/lectern/blocks"
)

func normalizeJSON(t *testing.T, source string) (blocks.Document, []blocks.Note, error) {
	t.Helper()
	var d blocks.Document
	if err := json.Unmarshal([]byte(source), &d); err != nil {
		t.Fatal(err)
	}
	before := string(d.AppendJSON(nil))
	normal, notes, err := blocks.Normalize(d, anyMedia)
	if after := string(d.AppendJSON(nil)); after != before {
		t.Errorf("Normalize changed its input to %s", after)
	}
	return normal, notes, err
}

func TestNormalizeTidiesAndDefends(t *testing.T) {
	d, notes, err := normalizeJSON(t, `[
		{"id":"a","type":"paragraph"},
		{"id":"b","type":"paragraph","text":[{"text":" <b> ","marks":["bold"]},{"text":"x\u202e","link":{"href":"javascript:1"}},{"type":"break"}]},
		{"id":"c","type":"quote","blocks":[{"id":"d","type":"code","info":"mermaid","source":"a\r\nb"}]},
		{"id":"e","type":"media","media":"m1","kind":"video"},
		{"id":"f","type":"media","media":"other","alt":"words"}]`)
	want := `[{"id":"b","type":"paragraph","text":[{"text":"<b>","marks":["bold"]},{"text":" x"}]},` +
		`{"id":"c","type":"quote","blocks":[{"type":"diagram","source":"a\nb"}]},{"id":"e","type":"media","kind":"image","media":"m1"},` +
		`{"id":"f","type":"paragraph","text":[{"text":"words"}]}]`
	if got := string(d.AppendJSON(nil)); err != nil || got != want || len(notes) != 3 {
		t.Errorf("got %s, notes %v and error %v", got, notes, err)
	}
}

func TestNormalizeRefusesWhatItCannotKeep(t *testing.T) {
	for source, want := range map[string]string{
		`[{"type":"html"}]`: `no block of type "html"`,
		`[{"type":"item"}]`: "only in a list",
		`[{"type":"list","blocks":[{"type":"paragraph"}]}]`:                                "only items",
		`[{"type":"list","blocks":[{"type":"item","task":"x"}]}]`:                          "task",
		`[{"type":"heading","level":7}]`:                                                   "from 1 to 6",
		`[{"type":"paragraph","text":[{"type":"image"}]}]`:                                 `no run of type "image"`,
		`[{"type":"quote","text":[{"text":"typed"}]}]`:                                     "cannot hold",
		`[{"type":"paragraph","blocks":[{"type":"divider"}]}]`:                             "cannot hold",
		strings.Repeat(`[{"type":"quote","blocks":`, 99) + "[]" + strings.Repeat("}]", 99): "32 blocks",
	} {
		if _, _, err := normalizeJSON(t, source); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60s gave %v, want %q", source, err, want)
		}
	}
}
