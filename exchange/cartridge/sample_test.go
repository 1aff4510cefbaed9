package cartridge_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/exchange/cartridge"
	"github.com/lectern/lectern/exchange/course"
	"github.com/lectern/lectern/exchange/course/coursetest"
	"github.com/lectern/lectern/quiz"
)

const sampleLesson = "## Forces\n\nA **force** obeys $F = ma$. See [the check](2-check), [its part](kræfter#part-two) and [above](#forces).\n\n" +
	"$$\nE = mc^2\n$$\n\n" +
	"::media[A lever]{id=m1}\n\n::media[Notes]{id=m2}\n\n::media[A swing]{id=m3}\n\n" +
	"```\nif a <b && c {\n  print(\"<script>&lt;\")\n}\n```\n\n" +
	"| Unit | Of |\n| --- | --- |\n| N | force |\n\n" +
	":::details Solution\nTwice as far.\n:::\n"

const sampleQuestions = `[
{"id": "a", "type": "single", "prompt": "How many? $x^2$\n\n::media[A lever]{id=m1}", "points": 3, "explanation": "Count *them*.",
 "options": [{"text": "0", "correct": true, "feedback": "Yes."}, {"text": "1.", "feedback": "Fewer."}, {"text": "# two"}, {"text": "<div>"}]},
{"id": "b", "type": "multiple", "prompt": "Which are metals?",
 "options": [{"text": "Iron", "correct": true, "feedback": "It rusts."}, {"text": "Tin", "correct": true}, {"text": "Salt", "feedback": "A compound."}]},
{"id": "c", "type": "true_false", "prompt": "Ice sinks.", "answer": false},
{"id": "d", "type": "short_answer", "prompt": "Two less two?", "accepted": ["0", "Zero"], "case_sensitive": true},
{"id": "e", "type": "numeric", "prompt": "How fast?", "value": -11.7, "tolerance": 0.02, "unit": "m/s"},
{"id": "f", "type": "matching", "prompt": "Match them.", "points": 3, "explanation": "By definition.", "distractors": ["watt"],
 "pairs": [{"left": "*Force*", "right": "newton"}, {"left": "Work", "right": "joule"}]},
{"id": "g", "type": "ordering", "prompt": "Smallest first.", "items": ["atom", "cell", "organ"]},
{"id": "h", "type": "cloze", "prompt": "Water is [[2]] and **[[1]]**, not \\[[1]].", "blanks": [{"accepted": ["oxygen", "O"]}, {"accepted": ["hydrogen"]}]}
]`

func lessonOf(t testing.TB, library coursetest.Library, slug, title, markdown, questions string) course.Lesson {
	t.Helper()
	kind := imported{library: library}.kind
	result, err := blocks.FromMarkdown(markdown, blocks.Options{Media: kind})
	if err != nil || result.Notes != nil {
		t.Fatal(err, result.Notes)
	}
	content := course.Content{Blocks: result.Blocks}
	if questions != "" {
		decoded, err := quiz.DecodeQuestions([]byte(questions))
		if err != nil {
			t.Fatal(err)
		}
		valid, _, err := quiz.Validate(quiz.Quiz{PassPercent: 80, Questions: decoded}, quiz.Options{Media: kind})
		if err != nil {
			t.Fatal(err)
		}
		content.Quiz = &valid
	}
	return course.Lesson{Slug: slug, Title: title, Load: coursetest.Loaded(content)}
}

func sampleLibrary(t testing.TB) coursetest.Library {
	t.Helper()
	library := coursetest.Library{}
	for _, name := range []string{"杠杆.png", "My notes.pdf"} {
		if _, err := library.Store(name, strings.NewReader("bytes of "+name)); err != nil {
			t.Fatal(err)
		}
	}
	if _, err := library.Embed("https://youtu.be/abcdefghijk"); err != nil {
		t.Fatal(err)
	}
	return library
}

// sample has every kind of block and question that needs care.
func sample(t testing.TB) *course.Course {
	t.Helper()
	library := sampleLibrary(t)
	return &course.Course{Slug: "1-physics", Title: "Physics & you", Description: "A first course.", Language: "en-GB", Media: library,
		Sections: []course.Section{
			{Title: "Motion", Lessons: []course.Lesson{
				lessonOf(t, library, "forces", "Forces", sampleLesson, sampleQuestions),
				lessonOf(t, library, "2-check", "2. Check", "", `[{"id": "a", "type": "true_false", "prompt": "Ready?", "answer": true}]`),
			}},
			{Title: "Later"},
			{Title: "Motion", Lessons: []course.Lesson{lessonOf(t, library, "kræfter", "Kræfter", "## Part two\n\nMere.\n", "")}},
		}}
}

// single is a course of one lesson, whose slug is "lesson".
func single(t testing.TB, markdown, questions string) *course.Course {
	t.Helper()
	library := sampleLibrary(t)
	return &course.Course{Slug: "course", Title: "Course", Media: library,
		Sections: []course.Section{{Title: "Section", Lessons: []course.Lesson{lessonOf(t, library, "lesson", "Lesson", markdown, questions)}}}}
}

var flavours = map[string]func(*course.Output) error{"standard": cartridge.Write, "canvas": cartridge.WriteCanvas}

func export(t testing.TB, flavour string, c *course.Course) (files fstest.MapFS, report string) {
	t.Helper()
	out, files := coursetest.Output(c)
	if err := flavours[flavour](out); err != nil {
		t.Fatal(err)
	}
	return files, out.Report.String()
}

// fileWith gives the file whose name has the ending and whose text holds the part.
func fileWith(t testing.TB, files fstest.MapFS, ending, part string) string {
	t.Helper()
	for name, file := range files {
		if strings.HasSuffix(name, ending) && strings.Contains(string(file.Data), part) {
			return string(file.Data)
		}
	}
	t.Fatalf("no file ends in %s and holds %q", ending, part)
	return ""
}
