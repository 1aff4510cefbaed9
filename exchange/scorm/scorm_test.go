package scorm_test

import (
	"fmt"
	"io"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/exchange/course"
	"github.com/lectern/lectern/exchange/course/coursetest"
	"github.com/lectern/lectern/exchange/scorm"
	"github.com/lectern/lectern/internal/dbtest"
	"github.com/lectern/lectern/quiz"
)

const everyType = `[
	{"type":"single","prompt":"Which gas?","points":2,"explanation":"We breathe it.","options":[{"text":"Oxygen","correct":true},{"text":"Carbon","feedback":"A solid."}]},
	{"type":"multiple","prompt":"Which metals?","options":[{"text":"Iron","correct":true},{"text":"Tin","correct":true},{"text":"Zinc","correct":true},{"text":"Neon"}]},
	{"type":"true_false","prompt":"Water is dry.","answer":false},
	{"type":"short_answer","prompt":"A street?","accepted":["Straße","café, noir"]},
	{"type":"numeric","prompt":"How cold?","value":-1500.7,"tolerance":0.02,"unit":"K"},
	{"type":"matching","prompt":"Match.","pairs":[{"left":"H","right":"gas"},{"left":"O","right":"gas"},{"left":"Fe","right":"$x^2$"}],"distractors":["liquid"]},
	{"type":"ordering","prompt":"Lightest first.","items":["H","He","Li"]},
	{"type":"cloze","prompt":"Salt is [[2]] and [[1]].","case_sensitive":true,"blanks":[{"accepted":["Cl"]},{"accepted":["Na"]}]}
]`

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func lesson(t testing.TB, title, markdown, questions string) course.Lesson {
	converted, err := blocks.FromMarkdown(markdown, blocks.Options{Media: func(string) (string, bool) { return "image", true }})
	must(t, err)
	content := course.Content{Blocks: converted.Blocks}
	if questions != "" {
		decoded, err := quiz.DecodeQuestions([]byte(questions))
		must(t, err)
		valid, _, err := quiz.Validate(quiz.Quiz{PassPercent: 70, Questions: decoded}, quiz.Options{})
		must(t, err)
		content.Quiz = new(quiz.MatchIDs(nil, valid))
	}
	return course.Lesson{Slug: strings.ToLower(title), Title: title, Load: coursetest.Loaded(content)}
}

func chemistry(t testing.TB) *course.Course {
	picture := course.Media{ID: "m1", Kind: "image", Name: "原子 1.svg", ContentType: "image/svg+xml", Open: func() (io.ReadCloser, error) {
		return io.NopCloser(strings.NewReader(`<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"><circle cx="20" cy="20" r="18"/></svg>`)), nil
	}}
	return &course.Course{Slug: "chemistry", Title: "Chemistry <&> </script>", Language: "en", Media: map[string]course.Media{"m1": picture},
		Sections: []course.Section{{Title: "Basics", Lessons: []course.Lesson{
			lesson(t, "Atoms", "So $e=mc^2$. See [the table](elements#table).\n\n::media[An atom]{id=m1}\n\n```go\nfunc main() {}\n```\n\n> [!TIP]\n> Look.", ""),
			lesson(t, "Elements", "## Table\n\n:::solution\nHidden.\n:::", everyType),
			lesson(t, "Review", "Last.", `[{"type":"true_false","prompt":"Done?","answer":true}]`),
		}}}}
}

func pack(t testing.TB, c *course.Course) fstest.MapFS {
	out, files := coursetest.Output(c)
	must(t, scorm.Write(out))
	return files
}

func TestTheManifestListsEveryFileAndPassesTheSchema(t *testing.T) {
	files := pack(t, chemistry(t))
	manifest := files["imsmanifest.xml"].Data
	listed := []string{"imsmanifest.xml"}
	for _, found := range regexp.MustCompile(`<file href="([^"]*)"`).FindAllSubmatch(manifest, -1) {
		listed = append(listed, strings.ReplaceAll(string(found[1]), "%E5%8E%9F%E5%AD%90", "原子"))
	}
	if held := slices.Sorted(maps.Keys(files)); !slices.Equal(slices.Sorted(slices.Values(listed)), held) {
		t.Errorf("the manifest lists %q, and the package holds %q", listed, held)
	}
	schema, _ := filepath.Abs("../../../shared/data/schemas/scorm-1.2/scorm12-all.xsd")
	if _, err := os.Stat(schema); err != nil {
		t.Skip("skipped: needs ../shared/data")
	}
	if _, err := exec.LookPath("xmllint"); err != nil {
		dbtest.Missing(t, "xmllint")
	}
	check := exec.Command("xmllint", "--nonet", "--noout", "--schema", schema, "-")
	check.Stdin = strings.NewReader(string(manifest))
	if output, err := check.CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, output)
	}
}

func TestACourseWhoseProgressCannotBeKeptIsRefused(t *testing.T) {
	one, c := lesson(t, "One", "", `[{"type":"true_false","prompt":"Done?","answer":true}]`), &course.Course{Sections: []course.Section{{}}}
	for n := range 3100 {
		one.Slug = fmt.Sprint(n)
		c.Sections[0].Lessons = append(c.Sections[0].Lessons, one)
	}
	out, _ := coursetest.Output(c)
	if err := scorm.Write(out); err == nil || !strings.Contains(err.Error(), "3100 lessons") {
		t.Fatalf("got %v", err)
	}
}

func TestCodePastTheBudgetIsPlainAndReported(t *testing.T) {
	const small = "```go\nfunc main() {}\n```\n\n"
	large := "```go\n" + strings.Repeat("// A comment.\n", 15_000) + "```\n\n"
	out, files := coursetest.Output(&course.Course{Sections: []course.Section{{Lessons: []course.Lesson{
		lesson(t, "Early", small, ""), lesson(t, "Late", large+small, ""),
	}}}})
	must(t, scorm.Write(out))
	early, late := string(files["lessons/0.js"].Data), string(files["lessons/1.js"].Data)
	if strings.Contains(early, "func main() {}") || !strings.Contains(late, "func main() {}") {
		t.Errorf("only the first should be coloured:\n%s\n%s", early, late[len(late)-200:])
	}
	if report := out.Report.String(); !strings.HasSuffix(report, "without colours.\n  Late\n") {
		t.Errorf("got %s", report)
	}
}
