package render_test

import (
	"io/fs"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/blocks/render"
)

var (
	harmlessElements = strings.Fields("html head body p h1 h2 h3 h4 h5 h6 ul ol li input blockquote div details summary pre code hr " +
		"table thead tbody tr th td figure figcaption a em strong s sub sup kbd span br ins del")
	schemeOfURL = regexp.MustCompile(`^[\x00- ]*([a-z][a-z0-9+.\t\r\n-]*):`)
)

// checkSafe parses the HTML as a browser would, and returns its text.
func checkSafe(t *testing.T, rendered string) string {
	t.Helper()
	root, err := html.Parse(strings.NewReader(rendered))
	if err != nil {
		t.Fatal(err)
	}
	var text strings.Builder
	for node := range root.Descendants() {
		if node.Type == html.TextNode {
			text.WriteString(node.Data)
		} else if !slices.Contains(harmlessElements, node.Data) {
			t.Fatalf("<%s> in %s", node.Data, rendered)
		}
		for _, a := range node.Attr {
			scheme := schemeOfURL.FindStringSubmatch(strings.ToLower(a.Val))
			if strings.HasPrefix(a.Key, "on") || a.Key == "style" || a.Key == "src" || a.Key == "id" && !strings.HasPrefix(a.Val, "h-") ||
				a.Key == "href" && scheme != nil && !slices.Contains([]string{"http", "https", "mailto", "tel"}, scheme[1]) {
				t.Fatalf("%s=%q in %s", a.Key, a.Val, rendered)
			}
		}
	}
	return text.String()
}

// everywhere puts s in every field, as a document that no converter has checked might have it.
func everywhere(s string) blocks.Document {
	text := blocks.Text{
		{Text: s, Marks: 0xFF, Link: &blocks.Link{Href: s, Title: s}}, {Type: blocks.InlineMath, Text: s}, {Type: blocks.FootnoteRef, Text: s},
	}
	var d blocks.Document
	for _, kind := range strings.Fields("paragraph heading list item quote callout details code diagram math table divider footnote media") {
		d = append(d, blocks.Block{
			ID: s, Type: blocks.Type(kind), Level: len(s), Task: s, Kind: s, Info: s, Source: s, Label: s, MediaID: s, Alt: s, Caption: s,
			Align: []string{s}, Rows: [][]blocks.Text{{text, text}, {text}}, Text: text, Blocks: []blocks.Block{{Type: blocks.Paragraph, Text: text}},
		})
	}
	return d
}

func checkSources(t *testing.T, before, after string) {
	t.Helper()
	pairs := [][2]blocks.Document{{everywhere(before), everywhere(after)}}
	earlier, _ := blocks.FromMarkdown(before, blocks.Options{})
	if later, err := blocks.FromMarkdown(after, blocks.Options{}); err == nil {
		pairs = append(pairs, [2]blocks.Document{earlier.Blocks, later.Blocks})
	}
	for _, pair := range pairs {
		checkSafe(t, render.HTML(pair[1], render.Options{BlockIDs: true}))
		checkSafe(t, render.HTML(pair[1], render.Options{Portable: true}))
		checkSafe(t, renderDiff(pair[0], pair[1]))
	}
}

var awkwardPieces = []string{
	"<script>a()</script>", "<img src=x onerror=a()>", `" onclick="a()`, "javascript:a()", " JaVa\tScript:a()", "data:text/html,x",
	"[a](", "![a](", ")", "<a href='", "'>", "&#106;", "</code></pre>", "<svg>", "<!--", "\n", "\n\n", "```", "```html\n", "$", "$$",
	"# ", "- ", "> ", "|a|\n|-|\n", ":::details ", ":::", "[^a]", "[^a]: ", "**", "word", "\x00", "%",
}

func FuzzRenderedHTMLIsSafe(f *testing.F) {
	f.Add(everyBlock, strings.Join(awkwardPieces, ""))
	for _, piece := range awkwardPieces {
		f.Add("word", piece)
	}
	f.Fuzz(checkSources)
}

func TestGeneratedDocumentsAreSafe(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	source := func() (s string) {
		for range 1 + random.IntN(8) {
			s += awkwardPieces[random.IntN(len(awkwardPieces))]
		}
		return s
	}
	for range 150 {
		checkSources(t, source(), source())
	}
}

// realLessons skips the test where the lessons, which are not part of the project, are absent.
func realLessons(tb testing.TB) []string {
	tb.Helper()
	var lessons []string
	folder := os.DirFS("../../../shared/data/lessons")
	err := fs.WalkDir(folder, ".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.Contains(path, ".md") {
			return err
		}
		source, err := fs.ReadFile(folder, path)
		lessons = append(lessons, string(source))
		return err
	})
	if err != nil {
		tb.Skip("no real lessons: ", err)
	}
	return lessons
}

func TestRealLessonsShowAllTheirText(t *testing.T) {
	var previous blocks.Document
	for i, lesson := range realLessons(t) {
		d := convert(t, lesson)
		shown := checkSafe(t, render.HTML(d, render.Options{}))
		for word := range strings.FieldsSeq(d.Plain()) {
			for _, letter := range word { // a footnote's number may stand within a word
				_, rest, found := strings.Cut(shown, string(letter))
				if shown = rest; !found {
					t.Fatalf("%q is not shown in %.60q", word, lesson)
				}
			}
		}
		if i%5 == 0 {
			checkSafe(t, renderDiff(previous, d))
		}
		previous = d
	}
}
