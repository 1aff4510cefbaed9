package blocks_test

import (
	"encoding/json"
	"errors"
	"net/url"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/blocks/render"
)

// FuzzConversions reads any bytes as Markdown, as HTML and as inline text.
func FuzzConversions(f *testing.F) {
	for seed := range 50 {
		f.Add(anySource.Example(seed))
	}
	f.Fuzz(func(t *testing.T, source string) { checkConversions(t, source) })
}

// FuzzBlockJSON reads any bytes as what an editor sent.
func FuzzBlockJSON(f *testing.F) {
	for seed := range 30 {
		f.Add(blocks.Document(anyBlocks(1).Example(seed)).AppendJSON(nil))
	}
	f.Fuzz(func(t *testing.T, sent []byte) {
		var d blocks.Document
		if json.Unmarshal(sent, &d) != nil {
			return
		}
		if normal, _, err := blocks.Normalize(d, anyMedia); err == nil {
			checkLaws(t, normal)
			checkHarmless(t, render.HTML(normal, render.Options{}))
		}
	})
}

func checkConversions(t reporter, source string) {
	t.Helper()
	for _, from := range []func(string, blocks.Options) (blocks.Result, error){blocks.FromMarkdown, blocks.FromHTML} {
		if result, err := from(source, anyMedia); !isRefusal(t, err) {
			checkLaws(t, result.Blocks)
			checkHarmless(t, render.HTML(result.Blocks, render.Options{}))
		}
	}
	if text, _, err := blocks.FromInline(source); !isRefusal(t, err) {
		checkInlineLaw(t, text)
	}
}

func isRefusal(t reporter, err error) bool {
	_, overLimit := errors.AsType[*blocks.LimitError](err)
	if _, badBytes := errors.AsType[*blocks.EncodingError](err); err != nil && !overLimit && !badBytes {
		t.Fatalf("an error of an unknown kind: %v", err)
	}
	return err != nil
}

// checkHarmless parses HTML as a browser would, and looks for anything that runs or loads.
func checkHarmless(t reporter, page string) {
	t.Helper()
	root, err := html.Parse(strings.NewReader(page))
	if err != nil {
		t.Fatalf("parsing %q: %v", page, err)
	}
	for node := range root.Descendants() {
		if node.Type == html.ElementNode && slices.Contains([]string{"script", "style", "img", "iframe", "object", "embed", "form", "svg"}, node.Data) {
			t.Fatalf("<%s> in %q", node.Data, page)
		}
		for _, a := range node.Attr {
			target, err := url.Parse(a.Val)
			unsafe := a.Key == "href" && err == nil && !slices.Contains([]string{"", "http", "https", "mailto", "tel"}, target.Scheme)
			if unsafe || a.Key == "src" || a.Key == "style" || strings.HasPrefix(a.Key, "on") {
				t.Fatalf("%s=%q in %q", a.Key, a.Val, page)
			}
		}
	}
}
