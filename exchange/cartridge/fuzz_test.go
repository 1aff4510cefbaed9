package cartridge_test

import (
	"io/fs"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/internal/fault"
)

// checkRead demands a message for a person, or lessons that can be stored.
func checkRead(t *testing.T, files fs.FS) {
	t.Helper()
	got, err := tryRead(files)
	if err != nil && !fault.Is(err, fault.Invalid) {
		t.Fatalf("an error that cannot be shown: %v", err)
	}
	for slug, content := range got.contents {
		if _, _, err := blocks.Normalize(content.Blocks, blocks.Options{Media: got.kind}); err != nil {
			t.Fatalf("%s: %v", slug, err)
		}
		if content.Quiz != nil && len(content.Quiz.Questions) != len(content.QuestionPlaces) {
			t.Fatalf("%s: some questions have no place", slug)
		}
	}
}

func FuzzManifest(f *testing.F) {
	f.Add(string(pagePackage("")["imsmanifest.xml"].Data), "<modules/>")
	f.Add(manifest("", resource("a", "webcontent", "wiki_content/page.html")+resource("a_quiz", "imsqti_xmlv1p2", "q.xml")+resource("l", "imswl", "q.xml")),
		`<modules><module><items><item identifier="i"><content_type>ExternalUrl</content_type><url>a</url></item></items></module></modules>`)
	f.Fuzz(func(t *testing.T, manifest, modules string) {
		checkRead(t, pack("imsmanifest.xml", manifest, "course_settings/module_meta.xml", modules, "q.xml", assessment(manyQuestions(1)),
			"wiki_content/page.html", `<a href="$WIKI_REFERENCE$/pages/other">a</a><a href="../q.xml">b</a>`, "wiki_content/the-other.html", ""))
	})
}

func FuzzQuiz(f *testing.F) {
	for _, c := range questionCases {
		f.Add(assessment(c.item))
	}
	f.Fuzz(func(t *testing.T, qti string) { checkRead(t, quizPackage(qti)) })
}

func FuzzPage(f *testing.F) {
	f.Add(`<table><tr><td><a href="../web_resources/notes.pdf"><img src="$IMS-CC-FILEBASE$/film.png"></a><h2><a href="#x">x</a></h2></table>`)
	f.Add(`<video><source src="film.png"></video><math><annotation encoding="tex">x</annotation></math><img src="data:image/png;base64,AAAA">`)
	f.Fuzz(func(t *testing.T, html string) { checkRead(t, pagePackage(html)) })
}

// An export has an element on each line, so swapping and dropping whole elements keeps it well formed, but senseless.
func TestScrambledCartridgesAreReadOrRefused(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, flavour := range []string{"standard", "canvas"} {
		original, _ := export(t, flavour, sample(t))
		for range 100 {
			files := fstest.MapFS{}
			for _, name := range slices.Sorted(maps.Keys(original)) {
				lines := strings.Split(string(original[name].Data), "\n")
				isWhole := func(line string) bool { return strings.HasSuffix(line, "/>") || strings.Index(line, "</") > 0 }
				for range random.IntN(len(lines)) {
					if to, from := random.IntN(len(lines)), random.IntN(len(lines)); isWhole(lines[to]) && isWhole(lines[from]) {
						lines[to] = strings.Repeat(lines[from], random.IntN(3))
					}
				}
				files[name] = &fstest.MapFile{Data: []byte(strings.Join(lines, "\n"))}
			}
			checkRead(t, files)
		}
	}
}
