package cartridge_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/lectern/lectern/exchange/cartridge"
	"github.com/lectern/lectern/exchange/course/coursetest"
	"github.com/lectern/lectern/internal/fault"
)

func TestOutline(t *testing.T) {
	got := read(t, pack("imsmanifest.xml", manifest(
		item("Welcome", "a")+
			item("One", "", item("Read this first", ""), item("Part", ""), item("B", "b"), item("Again", "a"), item("Gone", "nothing"), item("Game", "x"))+
			item("Empty", "")+
			item("Two", "c", item("D", "d")),
		resource("a", "webcontent", "a.html")+resource("b", "webcontent", "my%20b.html")+resource("c", "webcontent", `sub\c.htm`)+
			`<resource identifier="d" type="webcontent" xml:base="site/" href="index.html"><file href="more.html"/><file href="unused.pdf"/></resource>`+
			resource("x", "imsiwb_iwbv1p0", "x.xml")),
		"a.html", "A", "my b.html", "B", "sub/c.htm", "C", "site/index.html", `<a href="more.html">on</a>`,
		"site/more.html", "<title>More</title>M", "site/unused.pdf", "", "x.xml", ""))
	same(t, got.outline(), "upload > Welcome\nOne: Part > B | Again\nEmpty >\nTwo > Two | D\nNot in a module > More")
	same(t, got.markdown("again")+got.markdown("b")+got.markdown("two")+got.markdown("d"), "[Welcome](welcome)BC[on](more)")
	holds(t, got.report, "Read this first", "Gone", "Game (imsiwb_iwbv1p0)", "more than once", "site/unused.pdf")
}

func TestCanvasModulesStandInForAnEmptyOrganization(t *testing.T) {
	got := read(t, pack("imsmanifest.xml", manifest("", resource("a", "webcontent", "wiki_content/a.html")), "wiki_content/a.html", "A",
		"course_settings/module_meta.xml", `<modules><module identifier="m"><title>Week</title><unlock_at>2030-01-01</unlock_at><items>
<item identifier="i2"><content_type>ExternalUrl</content_type><title>Film</title><url>https://vimeo.com/123</url><position>10</position></item>
<item identifier="i1"><content_type>WikiPage</content_type><title>Page</title><identifierref>a</identifierref><position>9</position>
<workflow_state>unpublished</workflow_state></item></items></module></modules>`))
	same(t, got.outline(), "Week > Page | Film")
	same(t, got.markdown("film"), "::media[Film]{embed Vimeo video}")
	holds(t, got.report, "Rules for unlocking", "before you publish.\n  Page\n")
}

func TestInstructorsNotesStayOut(t *testing.T) {
	got := read(t, pack("imsmanifest.xml", manifest(item("Task", "fallback"), resource("a", "assignment_xmlv1p0", "a/a.xml")+
		`<resource identifier="fallback" type="webcontent" href="a/a.html"><variant identifierref="a"/></resource>`),
		"a/a.html", "Old", "a/sheet.pdf", "", "a/key.pdf", "", "a/a.xml", `<assignment><text>Is 1 &lt; 2?</text><instructor_text>Yes</instructor_text>
<attachments><attachment href="sheet.pdf" role="Learner"/><attachment href="key.pdf" role="Instructor"/></attachments></assignment>`))
	same(t, got.outline(), "upload > Task")
	same(t, got.markdown("task"), "Is 1 < 2?\n\n::media[sheet.pdf]{file sheet.pdf}")
	holds(t, got.report, "only instructors", "line 2: key.pdf")
}

func TestFilesAsTheyAreSaved(t *testing.T) {
	encode := func(to encoding.Encoding, name, text string) string {
		saved, err := to.NewEncoder().String(strings.ReplaceAll(text, "UTF-8", name))
		if err != nil {
			t.Fatal(err)
		}
		return saved
	}
	forms := map[string]func(string) string{
		"a byte order mark": func(text string) string { return "\uFEFF" + text },
		"CRLF, blank lines": func(text string) string { return "\r\n\r\n" + strings.ReplaceAll(text, "\n", "\r\n") },
		"UTF-16": func(text string) string {
			return encode(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "UTF-16", text)
		},
		"Windows-1252": func(text string) string { return encode(charmap.Windows1252, "windows-1252", text) },
	}
	for name, save := range forms {
		t.Run(name, func(t *testing.T) {
			files := pack("imsmanifest.xml", manifest(item("Café", "a"), resource("a", "webcontent", "a.html")), "a.html", "<p>“Crème”\nbrûlée")
			for _, file := range files {
				file.Data = []byte(save(string(file.Data)))
			}
			got := read(t, files)
			same(t, got.outline()+": "+got.markdown("café"), "upload > Café: “Crème” brûlée")
		})
	}
}

func TestDamagedFilesAreNamedWithTheirLine(t *testing.T) {
	withPage := manifest(item("A", "a"), resource("a", "webcontent", "a.html"))
	for want, files := range map[string]fstest.MapFS{
		"imsmanifest.xml, line 3: This XML cannot be read (element <b> closed by </c>)": pack("imsmanifest.xml", "<manifest>\n<b>\n</c>"),
		"imsmanifest.xml, line 1: This XML cannot be read (it holds no element)":        pack("imsmanifest.xml", ""),
		"imsmanifest.xml, line 2: This XML cannot be read (invalid character entity &own;)": pack("imsmanifest.xml",
			"<!DOCTYPE manifest [<!ENTITY own \"text\">]>\n<manifest>&own;</manifest>"),
		"imsmanifest.xml, line 101: This XML cannot be read (it passes the limit": pack("imsmanifest.xml", strings.Repeat("<item>\n", 5000)),
		"imsmanifest.xml, line 1: This should be a manifest":                      pack("imsmanifest.xml", "<html/>"),
		"imsmanifest.xml, line 4: This is a SCORM package":                        pack("imsmanifest.xml", manifest("", `<resource adlcp:scormType="sco"/>`)),
		"imsmanifest.xml: This package holds no page":                             pack("imsmanifest.xml", withPage),
		"a.html, line 2: This is not UTF-8":                                       pack("imsmanifest.xml", withPage, "a.html", "<meta charset=utf-8>\n\xff"),
		"q/quiz.xml, line 3: This XML cannot be read (unexpected EOF)":            quizPackage("<questestinterop>\n<assessment>\n<item>"),
		"q/quiz.xml, line 1: This should be a QTI 1.2 quiz":                       quizPackage("<assessmentTest/>"),
	} {
		if _, err := tryRead(files); !fault.Is(err, fault.Invalid) || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v\nwant %s", err, want)
		}
	}
	if in, _ := coursetest.Input(pack("README.md", "")); cartridge.Detect(in) {
		t.Error("a folder with no manifest is detected")
	}
}

func TestALockedFileThatAPageLinksToIsReported(t *testing.T) {
	got := read(t, pack("imsmanifest.xml", manifest("", resource("a", "webcontent", "a.html")+`<resource identifier="k" type="webcontent" href="key.pdf">
<metadata><lom><educational><intendedEndUserRole><value>Instructor</value></intendedEndUserRole></educational></lom></metadata></resource>`),
		"a.html", `<a href="key.pdf">Key</a>`, "key.pdf", ""))
	holds(t, got.report, "before you publish.\n  a.html: key.pdf")
}
