package render_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/blocks/render"
)

func convert(tb testing.TB, markdown string) blocks.Document {
	tb.Helper()
	result, err := blocks.FromMarkdown(markdown, blocks.Options{})
	if err != nil {
		tb.Fatal(err)
	}
	return result.Blocks
}

// expect looks for each piece in the HTML, whose newlines it ignores.
func expect(t *testing.T, html string, pieces ...string) {
	t.Helper()
	html = strings.ReplaceAll(html, "\n", "")
	for _, piece := range pieces {
		if !strings.Contains(html, piece) {
			t.Errorf("no %s in\n%s", piece, html)
		}
	}
}

func TestMarkup(t *testing.T) {
	for markdown, want := range map[string]string{
		"**a *b* c** ~~d~~ :kbd[e]": "<p><strong>a <em>b</em> c</strong> <s>d</s> <kbd>e</kbd></p>",
		"*a [b **c**](x 't') d*":    `<em>a <a href="x" title="t">b <strong>c</strong></a> d</em>`,
		"[`a`](<my page%>)":         `<a href="my%20page%25"><code>a</code></a>`,
		"## Main\n[up](#main)":      `<h2 id="h-main"><a name="main"></a>Main</h2><p><a href="#h-main">up</a></p>`,
		"3. a\n4. b":                `<ol start="3"><li>a</li><li>b</li></ol>`,
		"- a\n\n- b":                "<ul><li><p>a</p></li>",
		"- [x] a":                   `<li class="task"><input type="checkbox" disabled="" checked="" aria-label="Done"> a</li>`,
		"> [!TIP]\n> a":             `<div class="callout callout-tip" role="note"><p class="callout-title">Tip</p><p>a</p></div>`,
		":::details Why\na\n:::":    "<details><summary>Why</summary><p>a</p></details>",
		"$a<b$":                     `<span class="math">a&lt;b</span>`,
		"$$\nx\n$$":                 `<div class="math display">x</div>`,
		"```mermaid\na-->b\n```":    `<pre class="diagram">a--&gt;b</pre>`,
		"```go,x\nreturn 1\n```":    `<pre class="chroma" data-language="go" tabindex="0"><code><span class="k">return </span><span class="m">1`,
		"```{.py .input}\ndef\n```": `data-language="py"`,
		"```nonesuch\n<b>\n```":     "<code>&lt;b&gt;</code>",
		"|a|\n|-:|\n|b|":            `<div class="table" tabindex="0"><table><thead><tr><th scope="col" class="align-right">a</th>`,
		"a[^n]\n\n[^n]: b": `<sup class="footnote-ref" id="h-ref:1"><a href="#h-fn:1" aria-label="Footnote 1">1</a></sup></p>` +
			`<div class="footnote" id="h-fn:1"><p><sup><a href="#h-ref:1" aria-label="Back to reference 1">1</a></sup> b</p></div>`,
	} {
		expect(t, render.HTML(convert(t, markdown), render.Options{}), want)
	}
}

const everyBlock = "# h\n\np $x$[^1]\n\n- [ ] t\n\n> q\n\n> [!NOTE]\n> n\n\n:::details d\ne\n:::\n\n```go\nreturn\n```\n\n" +
	"```mermaid\ng\n```\n\n$$\ny\n$$\n\n|a|\n|:-:|\n|b|\n\n***\n\n[^1]: f"

func TestEveryTopLevelBlockCarriesItsID(t *testing.T) {
	d := blocks.MatchIDs(nil, append(convert(t, everyBlock), blocks.Block{Type: blocks.Media}))
	html := render.HTML(d, render.Options{BlockIDs: true})
	for _, b := range d {
		expect(t, html, `data-block="`+b.ID+`"`)
	}
}

func TestPortable(t *testing.T) {
	html := render.HTML(convert(t, everyBlock), render.Options{
		Portable: true, Diagram: func(string) (render.Media, bool) { return render.Media{URL: "$IMS-CC-FILEBASE$/g.png"}, true },
	})
	expect(t, html, `\(x\)`, `\[y\]`, "☐ t", "<pre><code>return", `<td align="center">`, `<img src="$IMS-CC-FILEBASE$/g.png"`, "<strong>Note</strong>")
	if strings.Contains(html, "class=") {
		t.Errorf("there is a class in %s", html)
	}
}

func TestLinkOption(t *testing.T) {
	targets := map[string]string{"live": "/learn/go/live", "bad": "javascript:x"}
	html := render.HTML(convert(t, "[a](live) [b](draft) [c](bad)"), render.Options{
		Link: func(href string) (string, bool) { return targets[href], targets[href] != "" },
	})
	if want := `<p><a href="/learn/go/live">a</a> b c</p>` + "\n"; html != want {
		t.Errorf("got %s, want %s", html, want)
	}
}

func TestMedia(t *testing.T) {
	options := render.Options{Media: func(id string) (render.Media, bool) {
		return render.Media{URL: "https://example.com/m", Name: "n.pdf", Width: 4, Height: 3, Size: 3 << 20}, id == "m"
	}}
	for kind, want := range map[string]string{
		"image": `<img src="https://example.com/m" alt="A" width="4" height="3" loading="lazy">`,
		"video": `<video src="https://example.com/m" controls="controls" preload="metadata" aria-label="A"`,
		"audio": `<audio src="https://example.com/m" controls="controls"`,
		"file":  `<a href="https://example.com/m" download="n.pdf">A</a> (3.0 MB)`,
		"embed": `<a data-embed="https://example.com/m" href="https://example.com/m">A</a>`,
	} {
		html := render.HTML(blocks.Document{{Type: blocks.Media, Kind: kind, MediaID: "m", Alt: "A", Caption: "C"}}, options)
		expect(t, html, `<figure class="media media-`+kind+`">`+want, "<figcaption>C</figcaption>")
	}
	expect(t, render.HTML(blocks.Document{{Type: blocks.Media, Kind: "image", MediaID: "gone", Alt: "A"}}, options), `media-missing">A<`)
}

func ExampleHTML() {
	result, _ := blocks.FromMarkdown("Water is H:sub[2]O.\n\n- solid\n- liquid", blocks.Options{})
	fmt.Print(render.HTML(result.Blocks, render.Options{}))
	// Output:
	// <p>Water is H<sub>2</sub>O.</p>
	// <ul>
	// <li>solid</li>
	// <li>liquid</li>
	// </ul>
}
