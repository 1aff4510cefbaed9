package banktest

import (
	"bytes"
	"io"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/lectern/lectern/exchange/course"
	"github.com/lectern/lectern/exchange/course/coursetest"
	"github.com/lectern/lectern/exchange/gift"
	"github.com/lectern/lectern/exchange/moodlexml"
	"github.com/lectern/lectern/quiz"
)

// awkward has every type, and every character that one of the formats gives a meaning. The first six travel unchanged.
const awkward = `[
	{"type":"single","prompt":"Is **a** = {b} ~ c -> d: #1?\n\n~~~\n// x\n\ny := '\\n'\n~~~","explanation":"As $x^2$ <T> ]]>",
		"options":[{"text":"0","correct":true,"feedback":"Yes #1"},{"text":"%50% [html] = \\\\"}]},
	{"type":"multiple","prompt":"Which?","options":[{"text":"a","correct":true},{"text":"b","correct":true},{"text":"c","correct":true},{"text":"d"}]},
	{"type":"true_false","prompt":"// Not a comment","answer":false,"explanation":"No."},
	{"type":"short_answer","prompt":"Type it.","accepted":["%5% a*b","T","x = {y}"]},
	{"type":"numeric","prompt":"How many?","value":-1.5e-7,"tolerance":1e-9},
	{"type":"matching","prompt":"Match.","pairs":[{"left":"p->q","right":"a = b"},{"left":"*r*","right":"0"}],"distractors":["none"]},
	{"type":"ordering","prompt":"Order.","items":["z","y","x"]},
	{"type":"cloze","prompt":"{1:SA:=no} [[1]] and [[2]]","case_sensitive":true,"points":2,"blanks":[{"accepted":["a}~#*\\"]},{"accepted":["b","c"]}]}
]`

var picture = course.Media{ID: "m1", Kind: "image", Name: "a cell.png", ContentType: "image/png", Open: func() (io.ReadCloser, error) {
	return io.NopCloser(strings.NewReader("\x89PNG\r\n\x1a\n")), nil
}}

func quizOf(t *testing.T, questions string) *quiz.Quiz {
	t.Helper()
	decoded, err := quiz.DecodeQuestions([]byte(questions))
	if err != nil {
		t.Fatal(err)
	}
	checked, _, err := quiz.Validate(quiz.Quiz{Questions: decoded}, quiz.Options{Media: func(string) (string, bool) { return "image", true }})
	if err != nil {
		t.Fatal(err)
	}
	return &checked
}

func courseWith(t *testing.T, questions string) *course.Course {
	lesson := course.Lesson{Slug: "i-o", Title: "I/O: {basics}", Load: coursetest.Loaded(course.Content{Quiz: quizOf(t, questions)})}
	return &course.Course{Title: "Go", Media: map[string]course.Media{"m1": picture}, Sections: []course.Section{{Title: "Start", Lessons: []course.Lesson{lesson}}}}
}

var formats = map[string]struct {
	write func(*course.Output, io.Writer) error
	read  readFunc
}{"gift": {gift.Write, gift.Read}, "xml": {moodlexml.Write, moodlexml.Read}}

func travel(t *testing.T, format, questions string) (back []quiz.Question, file, report string) {
	t.Helper()
	var written bytes.Buffer
	out, _ := coursetest.Output(courseWith(t, questions))
	if err := formats[format].write(out, &written); err != nil {
		t.Fatal(err)
	}
	back, _ = valid(t, formats[format].read, written.String())
	return back, written.String(), out.Report.String()
}

func TestEveryTypeTravelsOrIsReported(t *testing.T) {
	sent := quizOf(t, awkward).Questions
	for format := range formats {
		back, file, report := travel(t, format, awkward)
		for i := range 6 {
			if asJSON(back[i]) != asJSON(sent[i]) {
				t.Errorf("%s\n got %s\nwant %s", format, asJSON(back[i]), asJSON(sent[i]))
			}
		}
		if asJSON(back[6].Pairs) != `[{"left":"x","right":"3"},{"left":"y","right":"2"},{"left":"z","right":"1"}]` || !strings.Contains(report, "Ordering") {
			t.Errorf("%s: %s\n%s", format, asJSON(back[6]), report)
		}
		if !strings.Contains(file, "Go/Start/I//O: {basics}") || !strings.Contains(file, "-33.33333") {
			t.Errorf("%s lacks the category or Moodle's weight:\n%s", format, file)
		}
		if sent[7].Points = 0; format == "xml" && asJSON(back[7]) != asJSON(sent[7]) {
			t.Errorf("the cloze came back as %s", asJSON(back[7]))
		}
		if format == "gift" && (asJSON(back[7].Accepted) != asJSON(sent[7].Blanks[0].Accepted) || len(back) != 9 || !strings.Contains(report, "letter case")) {
			t.Errorf("the cloze came back as %s\n%s", asJSON(back[7:]), report)
		}
	}
}

func TestPicturesAndArrows(t *testing.T) {
	const questions = `[{"type":"short_answer","prompt":"::media[A cell]{id=m1}","accepted":["p->q","arrow"]}]`
	back, file, _ := travel(t, "xml", questions)
	if !strings.HasPrefix(back[0].Prompt, "::media[A cell]") || len(back[0].Accepted) != 2 || !strings.Contains(file, "@@PLUGINFILE@@/m1.png") {
		t.Errorf("%s from\n%s", asJSON(back), file)
	}
	back, _, report := travel(t, "gift", questions)
	if asJSON(back) != `[{"type":"short_answer","prompt":"A cell","accepted":["arrow"]}]` || !strings.Contains(report, "p->q") || !strings.Contains(report, "a cell.png") {
		t.Errorf("%s\n%s", asJSON(back), report)
	}
}

func TestBanksReportMediaThatTheyCannotShow(t *testing.T) {
	c := courseWith(t, `[{"type":"true_false","prompt":"::media[Gone]{id=m2}\n\n::media[Film]{id=m3}\n\n[Back](i-o)","answer":true}]`)
	c.Media["m3"] = course.Media{ID: "m3", Kind: "embed", URL: "https://player.vimeo.com/video/1"}
	for name, format := range formats {
		out, _ := coursetest.Output(c)
		if err := format.write(out, io.Discard); err != nil {
			t.Fatal(err)
		}
		for _, want := range []string{"no longer exist", "videos became links", "lead to this site"} {
			if !strings.Contains(out.Report.String(), want) {
				t.Errorf("%s: no %q in:\n%s", name, want, out.Report)
			}
		}
	}
}

func TestMoodleGetsAnExtensionThatFitsTheBytes(t *testing.T) {
	c := courseWith(t, `[{"type":"true_false","prompt":"::media[Pasted]{id=m1}","answer":true}]`)
	pasted := picture
	pasted.Name = "picture"
	c.Media["m1"] = pasted
	var file strings.Builder
	out, _ := coursetest.Output(c)
	if err := moodlexml.Write(out, &file); err != nil || !strings.Contains(file.String(), `<file name="m1.png"`) {
		t.Errorf("%v in:\n%s", err, &file)
	}
}

func TestRandomTextKeepsItsWordsAndKey(t *testing.T) {
	pieces := strings.Fields(`{ } = ~ # #### : :: -> // \ \n % %50% [html] * < & " ' 字 word`)
	random := rand.New(rand.NewPCG(8, 8))
	text := func() string {
		typed := "a"
		for range 6 {
			typed += " " + pieces[random.IntN(len(pieces))]
		}
		return typed
	}
	for range 100 {
		questions := asJSON([]quiz.Question{{
			Type: quiz.Single, Prompt: text(), Explanation: text(),
			Options: []quiz.Option{{Text: text() + " 1", Feedback: text()}, {Text: text() + " 2", Correct: true}},
		}})
		for format := range formats {
			if back, file, _ := travel(t, format, questions); asJSON(back) != asJSON(quizOf(t, questions).Questions) {
				t.Fatalf("%s came back as %s from\n%s", questions, asJSON(back), file)
			}
		}
	}
}
