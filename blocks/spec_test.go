package blocks_test

import (
	"encoding/json"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/blocks/render"
)

type specExample struct {
	Example        int
	Markdown, HTML string
}

// dialectChanges lists the examples that differ on purpose, although their conversion alters nothing that needs a note.
var dialectChanges = map[string][]int{
	"space that Markdown cannot keep is tidied": {39, 40, 81, 82, 95, 196},
	"what only looks like a tag stays text":     {156, 157, 158, 180, 182, 201, 491, 494, 613},
	"an empty link is shown or dropped":         {200, 484, 485, 486, 487, 567},
	"the renderer tidies or drops a target":     {346, 597},
	"bare addresses are links, as on GitHub":    {602, 608, 611, 612},
	"ftp is not a permitted scheme":             {628},
}

func TestSpecExamples(t *testing.T) {
	for _, file := range []string{"commonmark-0.31.2.json", "gfm-extensions.json"} {
		data, err := os.ReadFile(filepath.Join(outsideData, "spec", file))
		if err != nil {
			t.Skipf("the spec's examples are not here: %v", err)
		}
		var examples []specExample
		if err := json.Unmarshal(data, &examples); err != nil {
			t.Fatal(err)
		}
		outcomes := map[string]int{}
		for _, example := range examples {
			result := mustConvert(t, example.Markdown)
			checkLaws(t, result.Blocks)
			want, got := outline(t, example.HTML), outline(t, render.HTML(result.Blocks, render.Options{Portable: true}))
			outcome := "as the spec says"
			if got != want {
				outcome = reasonToDiffer(example, result.Notes)
			}
			if outcomes[outcome]++; outcome == "" {
				t.Errorf("%s example %d, %q\nwant %s\n got %s", file, example.Example, example.Markdown, want, got)
			}
		}
		t.Logf("%s, %d examples: %v", file, len(examples), outcomes)
	}
}

func reasonToDiffer(example specExample, notes []blocks.Note) string {
	for reason, numbers := range dialectChanges {
		if slices.Contains(numbers, example.Example) {
			return reason
		}
	}
	for _, note := range notes {
		if note.Code != blocks.NoteEmphasisSuspect {
			return note.Code
		}
	}
	return ""
}

var spaceBesideBlock = regexp.MustCompile(`[ \n]*(‹[^›]*›)[ \n]*`)

// outline reduces HTML to its blocks and its styled text. The order in which styles nest makes no difference to it.
func outline(t *testing.T, page string) string {
	root, err := html.Parse(strings.NewReader("<body>" + page))
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	var walk func(node *html.Node, styles []string)
	written := ""
	walk = func(node *html.Node, styles []string) {
		switch attributes := meaningfulAttributes(node); {
		case node.Type == html.TextNode && slices.Contains(styles, "pre"):
			fmt.Fprintf(&out, "%q", strings.TrimRight(node.Data, "\n"))
		case node.Type == html.TextNode:
			if style := strings.Join(slices.Compact(slices.Sorted(slices.Values(styles))), " "); style != written {
				written = style
				out.WriteString("{" + style + "}")
			}
			out.WriteString(node.Data)
		case node.Data == "pre":
			out.WriteString("‹pre›")
			fallthrough
		case slices.Contains([]string{"em", "strong", "del", "s", "code", "a"}, node.Data):
			styles = append(slices.Clone(styles), strings.Replace(node.Data, "del", "s", 1)+attributes)
		case node.Data == "input":
			out.WriteString(map[bool]string{true: "☐", false: "☑"}[attributes == ""])
		case node.Type == html.ElementNode && node.Data != "tbody":
			out.WriteString("‹" + node.Data + attributes + "›")
			defer out.WriteString("‹/›")
		}
		for child := range node.ChildNodes() {
			walk(child, styles)
		}
	}
	walk(root, nil)
	text := strings.NewReplacer("{}", "¦", `""`, "").Replace(out.String())
	text = strings.ReplaceAll(spaceBesideBlock.ReplaceAllString(text, "$1"), "‹html›‹head›‹/›‹body›", "")
	return regexp.MustCompile(`(›|^)¦[ \n]*|¦(‹)`).ReplaceAllString(text, "$1$2")
}

func meaningfulAttributes(node *html.Node) string {
	var kept []string
	for _, a := range node.Attr {
		switch a.Key {
		case "href":
			if decoded, err := url.PathUnescape(a.Val); err == nil {
				a.Val = decoded
			}
			kept = append(kept, " href="+strings.Replace(a.Val, "#h-", "#", 1))
		case "title", "start", "align", "checked":
			kept = append(kept, " "+a.Key+"="+a.Val)
		}
	}
	slices.Sort(kept)
	return strings.Join(kept, "")
}
