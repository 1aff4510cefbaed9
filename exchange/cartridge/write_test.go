package cartridge_test

import (
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/lectern/lectern/exchange/course"
	"github.com/lectern/lectern/exchange/course/coursetest"
	"github.com/lectern/lectern/internal/dbtest"
)

func TestExportsReadBack(t *testing.T) {
	const common = "single: 0\nmultiple: Iron, Tin\ntrue_false: false\nshort_answer: 0, Zero\n"
	for flavour, want := range map[string]struct{ outline, keys, video, answers string }{
		"standard": {"[8]", common + "single: newton\nsingle: joule\nshort_answer: oxygen, O\nshort_answer: hydrogen",
			"[A swing](https://www.youtube-nocookie.com/embed/abcdefghijk)", "1. -11.7 ± 0.02 m/s\n2. 1. atom\n   2. cell\n   3. organ"},
		"canvas": {"[7]", common + "numeric: -11.7±0.02\nmatching: *Force*=newton, Work=joule\ncloze: hydrogen, oxygen/O",
			"::media[A swing]{embed YouTube video}", "1. 1. atom\n   2. cell\n   3. organ"},
	} {
		t.Run(flavour, func(t *testing.T) {
			files, _ := export(t, flavour, sample(t))
			got := read(t, files)
			same(t, got.Title+"/"+got.Description+"/"+got.Language+got.report, "Physics & you/A first course./en-GB")
			same(t, got.outline(), "Motion > Forces "+want.outline+" | 2. Check [1]\nLater >\nMotion > Kræfter")
			same(t, got.keys("forces"), want.keys)
			lesson, exercises, _ := strings.Cut(got.markdown("forces"), "\n\n## Exercises")
			same(t, lesson, strings.NewReplacer("{id=m1}", "{image image.png}", "{id=m2}", "{file my-notes.pdf}", "::media[A swing]{id=m3}", want.video).Replace(sampleLesson))
			holds(t, exercises, ":::details Answers\n"+want.answers)
			same(t, string(files["web_resources/image.png"].Data), "bytes of 杠杆.png")

			first := got.contents["forces"].Quiz.Questions[0]
			same(t, first.Prompt+"/"+first.Explanation, "How many? $x^2$\n\n::media[A lever]{id=m1}/Count *them*.")
			feedback := map[string]string{}
			for _, option := range first.Options {
				feedback[option.Text] = option.Feedback
			}
			if same(t, feedback["0"]+feedback["1."]+feedback["# two"], "Yes.Fewer."); first.Points != 3 || len(feedback) != 4 {
				t.Errorf("got %+v", first)
			}
		})
	}
}

func TestAnHTMLDownloadComesBackAsADownload(t *testing.T) {
	for flavour := range flavours {
		for _, name := range []string{"sheet.html", "lesson.html"} {
			library := coursetest.Library{}
			if _, err := library.Store(name, strings.NewReader("<p>Fill this in.")); err != nil {
				t.Fatal(err)
			}
			lesson := lessonOf(t, library, "lesson", "Lesson", "::media[Sheet]{id=m1}\n", `[{"type": "true_false", "prompt": "::media[Again]{id=m1}", "answer": true}]`)
			files, _ := export(t, flavour, &course.Course{Title: "Course", Media: library, Sections: []course.Section{{Title: "Section", Lessons: []course.Lesson{lesson}}}})
			got := read(t, files)
			same(t, got.outline()+got.report, "Section > Lesson [1]")
			same(t, got.markdown("lesson"), "::media[Sheet]{file "+name+"}")
			same(t, got.contents["lesson"].Quiz.Questions[0].Prompt, "::media[Again]{id=m1}")
			if size := got.library["m1"].Size; size != library["m1"].Size {
				t.Errorf("%s: %s came back with %d bytes", flavour, name, size)
			}
		}
	}
}

func TestExportsPassTheSchemas(t *testing.T) {
	schemas := sharedData(t, "schemas/cc-1.1")
	if _, err := exec.LookPath("xmllint"); err != nil {
		dbtest.Missing(t, "xmllint")
	}
	onlyANumber := single(t, "", `[{"type": "numeric", "prompt": "?", "value": 1}]`)
	for flavour := range flavours {
		for _, c := range []*course.Course{sample(t), onlyANumber, {Title: "Empty"}} {
			files, _ := export(t, flavour, c)
			folder := t.TempDir()
			if err := os.CopyFS(folder, files); err != nil {
				t.Fatal(err)
			}
			for name := range files {
				schema := map[string]string{"imsmanifest.xml": "cc11libxml2validator.xsd", "assessment_qti.xml": "ccv1p1_qtiasiv1p2p1_v1p0.xsd"}[filepath.Base(name)]
				if schema == "" {
					continue
				}
				if output, err := exec.Command("xmllint", "--nonet", "--noout", "--schema", filepath.Join(schemas, schema), filepath.Join(folder, name)).CombinedOutput(); err != nil {
					t.Errorf("%s of %s: %s", flavour, c.Title, output)
				}
			}
		}
	}
}

func found(pattern, text string) (values []string) {
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		values = append(values, match[1])
	}
	return values
}

// The schemas let these faults through.
func TestNoDanglingReferenceOrInventedProfile(t *testing.T) {
	for flavour := range flavours {
		files, _ := export(t, flavour, sample(t))
		manifest := string(files["imsmanifest.xml"].Data)
		for _, href := range found(`href="([^"]*)"`, manifest) {
			if files[href] == nil {
				t.Errorf("%s: %s is listed but absent", flavour, href)
			}
		}
		for name, file := range files {
			text := string(file.Data)
			if name != "imsmanifest.xml" {
				holds(t, manifest, `<file href="`+name+`"/>`)
			}
			for _, id := range found(`(?:identifierref(?:="|>)|WIKI_REFERENCE\$/pages/)(\w+)`, text) {
				holds(t, manifest, `identifier="`+id+`"`)
			}
			for _, id := range found(`(?:linkrefid|respident)="(\w+)"`, text) {
				holds(t, text, ` ident="`+id+`"`)
			}
			for _, profile := range found(`cc_profile</fieldlabel>\s*<fieldentry>([^<]*)`, text) {
				holds(t, " cc.exam.v0p1 cc.multiple_choice.v0p1 cc.multiple_response.v0p1 cc.true_false.v0p1 cc.fib.v0p1 cc.essay.v0p1 ", " "+profile+" ")
			}
		}
	}
}

func TestEachLossIsReported(t *testing.T) {
	_, standard := export(t, "standard", sample(t))
	holds(t, standard, "pass marks", "question 5: numeric", "question 7: ordering", "for each pair", "for each blank", "capital letters",
		"removes folding", "Forces: Kræfter", "within the page", "Embedded videos became links")
	_, canvas := export(t, "canvas", sample(t))
	holds(t, canvas, "question 7: ordering", "capital letters", "Units were added")
	lacks(t, canvas, "Moodle", "numeric", "pass marks")

	awkward := single(t, "[Gone](gone)\n", `[{"type": "short_answer", "prompt": "Six?", "accepted": ["2*3"]},
{"type": "matching", "prompt": "Styled", "pairs": [{"left": "a", "right": "$x$"}, {"left": "b", "right": "y"}]},
{"type": "matching", "prompt": "Shown", "pairs": [{"left": "a", "right": "::media[A]{id=m1}"}, {"left": "b", "right": "y"}]}]`)
	_, standard = export(t, "standard", awkward)
	holds(t, standard, "Lesson: gone", "stand for any text", "pictures in options")
	_, canvas = export(t, "canvas", awkward)
	holds(t, canvas, "as plain text.\n  Lesson, question 2", "question 3: matching")
}

func TestCanvasGetsItsOwnFiles(t *testing.T) {
	files, _ := export(t, "canvas", sample(t))
	fileWith(t, files, "course_settings/canvas_export.txt", "")
	fileWith(t, files, "assessment_meta.xml", "<points_possible>11</points_possible>")
	holds(t, fileWith(t, files, ".xml.qti", "numerical_question"), ">-11.72</vargte>", ">-11.68</varlte>", "Water is [blank2]")
	holds(t, fileWith(t, files, "module_meta.xml", ""), "<min_score>8.8</min_score>", "Quizzes::Quiz")
	holds(t, string(files["wiki_content/forces.html"].Data), `<meta name="identifier"`, `src="$IMS-CC-FILEBASE$/image.png"`, "?#part-two", `\(F = ma\)`, `\[E = mc^2\]`)
	if got := read(t, files).contents["forces"].Quiz.PassPercent; got != 80 {
		t.Errorf("the pass mark came back as %d", got)
	}
	files, _ = export(t, "canvas", single(t, "~~Not~~ so.\n", ""))
	fileWith(t, files, ".html", "<del>Not</del>")
}

func TestRightToLeftIsInsideTheBody(t *testing.T) {
	for flavour := range flavours {
		c := single(t, "شغّل `a()`\n", `[{"type": "true_false", "prompt": "صح؟", "answer": true}]`)
		c.Language = "ar"
		files, _ := export(t, flavour, c)
		holds(t, fileWith(t, files, ".html", ""), "<body>\n"+`<div lang="ar" dir="rtl">`, `<code dir="ltr">`)
		fileWith(t, files, "assessment_qti.xml", "dir=&#34;rtl&#34;")
	}
}

func TestDiagramsArePicturesOrReported(t *testing.T) {
	c := single(t, "```mermaid\nflowchart LR\n```\n\n```mermaid\npie\n```\n", "")
	for _, write := range flavours {
		out, files := coursetest.Output(c)
		out.Picture = func(source string) (course.Media, bool) {
			picture := c.Media["m1"]
			picture.Width = 120
			return picture, source == "flowchart LR"
		}
		if err := write(out); err != nil {
			t.Fatal(err)
		}
		same(t, read(t, files).markdown("lesson"), "::media[Diagram: flowchart LR]{image image.png}\n\n```\npie\n```")
		fileWith(t, files, ".html", `/image.png" width="120"`)
		holds(t, out.Report.String(), "source text")
	}
}

func TestMediaThatCannotBeReadFailsTheExport(t *testing.T) {
	broken := errors.New("broken")
	for _, c := range []*course.Course{single(t, "::media[A]{id=m1}\n", ""), single(t, "", `[{"type": "true_false", "prompt": "::media[A]{id=m1}", "answer": true}]`)} {
		c.Media["m1"] = course.Media{ID: "m1", Kind: "image", Open: func() (io.ReadCloser, error) { return nil, broken }}
		for flavour, write := range flavours {
			if out, _ := coursetest.Output(c); !errors.Is(write(out), broken) {
				t.Errorf("%s hid the error", flavour)
			}
		}
	}
}
