package cartridge_test

import (
	"strings"
	"testing"
	"testing/fstest"
)

func pagePackage(html string) fstest.MapFS {
	return pack("imsmanifest.xml", manifest(item("Week", "", item("Page", "page"), item("Other", "other"), item("Twice", "other")),
		resource("page", "webcontent", "wiki_content/page.html")+resource("other", "webcontent", "wiki_content/the-other.html")+
			resource("notes", "webcontent", "web_resources/notes.pdf")),
		"wiki_content/page.html", html, "wiki_content/the-other.html", "",
		"web_resources/a b.png", "", "web_resources/notes.pdf", "", "web_resources/film.png", "")
}

func TestPages(t *testing.T) {
	const picture, notes = "::media[A]{image a b.png}", "{file notes.pdf}"
	for _, c := range []struct{ html, want, report string }{
		{`<img alt=A src="$IMS-CC-FILEBASE$/a%20b.png?canvas_download=1">`, picture, ""},
		{`<img alt=A src="$IMS_CC_FILEBASE$/a b.png">`, picture, ""},
		{`<img alt=A src="%24IMS-CC_FILEBASE%24/a+b.png">`, picture, ""},
		{`<img alt=A src="../../../web_resources/a b.png">`, picture, ""},
		{`<a href="$IMS-CC-FILEBASE$/a%20b.png"><img alt=A src="$IMS-CC-FILEBASE$/a%20b.png"></a>`, picture, ""},
		{`<img alt=A src="data:image/png;base64,AAAA">`, "::media[A]{image picture.png}", ""},
		{`<img alt=A src="data:image/png;base64,!">`, "A", "could not be used"},
		{`<img alt=A src="lost.png">`, "A", "lost.png: There is no such file."},
		{`<img alt=A src="https://example.com/a.png">`, "A", ""},

		{`<img class="equation_image" data-equation-content="a&lt;b" alt="LaTeX: a">`, "$a<b$", ""},
		{`<img class="equation_image" alt="LaTeX: x^2"><span class="hidden-readable"><span><math><mi>x</mi></math></span></span>.`, "$x^2$.", ""},
		{`<math><mi>y</mi></math>`, "$y$", ""},

		{`<a href="$WIKI_REFERENCE$/pages/other">a</a>`, "[a](other)", ""},
		{`<a href="%24WIKI_REFERENCE%24/wiki/the-other#end">a</a>`, "[a](other#end)", ""},
		{`<a href="the-other.html">a</a>`, "[a](other)", ""},
		{`<a href="$CANVAS_OBJECT_REFERENCE$/modules/item-Week">a</a>`, "[a](page)", ""},
		{`<a href="$CANVAS_COURSE_REFERENCE$/modules/items/item-Twice">a</a>`, "[a](twice)", ""},
		{`See <a href="$CANVAS_COURSE_REFERENCE$/grades">your <b>grades</b></a>.`, "See your **grades**.", "your grades ($CANVAS"},
		{`<a href="#s1">First steps</a><h2 id="s1">First steps</h2>`, "[First steps](#first-steps)\n\n## First steps", ""},
		{`<a href="#top">Up</a>`, "Up", "Up (#top)"},

		{`<p><a href="$IMS-CC-FILEBASE$/notes.pdf">The notes</a></p>`, "::media[The notes]" + notes, ""},
		{`<p>Read <a href="$CANVAS_COURSE_REFERENCE$/file_ref/notes">this</a> now.</p>`, "Read this now.\n\n::media[this]" + notes, ""},
		{`<ul><li><a href="../web_resources/notes.pdf">N</a></ul>`, "- ::media[N]" + notes, ""},
		{`<iframe title="T" src="//www.youtube.com/embed/abcdefghijk"></iframe>`, "::media[T]{embed YouTube video}", ""},
		{`<iframe title="Map" src="https://example.com/map"></iframe>`, "[Map](https://example.com/map)", "became links"},
		{`<video><source src="$IMS-CC-FILEBASE$/film.png">No video.</video>After`, "::media[]{image film.png}\n\nAfter", ""},
		{"<p>" + strings.Repeat("word ", 300_000), "", "too large for one lesson"},
	} {
		got := read(t, pagePackage(c.html))
		same(t, got.markdown("page"), c.want)
		holds(t, got.report, c.report)
	}
}

func TestNotesKeepTheirLine(t *testing.T) {
	notes := read(t, pagePackage("<iframe\nsrc='https://example.com'>\n</iframe>\n<script>x</script>")).contents["page"].Notes
	if len(notes) != 1 || notes[0].Line != 4 {
		t.Errorf("got %v, want one note on line 4", notes)
	}
}
