package course_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/lectern/lectern/exchange/course"
	"github.com/lectern/lectern/exchange/course/coursetest"
)

func TestSlugsAreUnique(t *testing.T) {
	var slugs course.Slugs
	var got []string
	for _, title := range []string{"Quiz", "Quiz 2", "quiz", "Quiz 3", "?"} {
		got = append(got, slugs.Take(title))
	}
	if strings.Join(got, " ") != "quiz quiz-2 quiz-3 quiz-3-2 lesson" {
		t.Error(got)
	}
}

func TestAReportStaysSmallAndCountsEverything(t *testing.T) {
	var report course.Report
	for i := range 5000 {
		report.Changed(course.Place{File: "a\x1b.md", Line: i + 1}, "Kind "+strconv.Itoa(i%200), strings.Repeat("long ", 100))
	}
	count := 0
	for _, group := range report.Groups() {
		count += group.Count
	}
	if text := report.Text(1); count != 5000 || len(report.Groups()) != 101 || !strings.Contains(text, "Kind 0\n  a.md, line 1: long") {
		t.Errorf("got %d cases in %d groups:\n%.300s", count, len(report.Groups()), text)
	}
}

func TestTextAsPeopleSaveIt(t *testing.T) {
	for _, saved := range []string{"é\nb", "\ufeffé\r\nb", "é\rb", "\xff\xfe\xe9\x00\r\x00\n\x00b\x00"} {
		if got, err := course.Text("a", []byte(saved)); got != "é\nb" {
			t.Errorf("%q gave %q, %v", saved, got, err)
		}
	}
}

func TestResolve(t *testing.T) {
	out, _ := coursetest.Output(&course.Course{Slug: "c", Sections: []course.Section{{Lessons: []course.Lesson{{Slug: "a"}}}}})
	for href, want := range map[string]string{
		"./A.md#x": "lesson https://lectern.example.com/learn/c/a#x", "/panel/courses/c/lessons/a": "lesson https://lectern.example.com/learn/c/a",
		"other/a": "https://lectern.example.com/learn/other/a", "mailto:a@example.com": "mailto:a@example.com", "#x": "#x", "gone": "", "data.csv": "",
	} {
		target := out.Resolve(href)
		if target.Lesson != nil {
			target.URL = "lesson " + target.URL
		}
		if target.URL != want {
			t.Errorf("%s gave %q, want %q", href, target.URL, want)
		}
	}
}
