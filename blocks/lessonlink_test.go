package blocks_test

import (
	"testing"

	"github.com/lectern/lectern/blocks"
)

func TestParseLessonLink(t *testing.T) {
	const site = "https://school.example.com"
	for href, want := range map[string][3]string{
		"loops#for":                    {"", "loops", "for"},
		"./loops.MD":                   {"", "loops", ""},
		"go/loops/":                    {"go", "loops", ""},
		"../go/loops.md?x=1":           {"go", "loops", ""},
		"%E5%8F%98%E9%87%8F#%C3%A9":    {"", "变量", "é"},
		"/learn/go/loops":              {"go", "loops", ""},
		site + "/learn/go/loops#for":   {"go", "loops", "for"},
		"/panel/courses/go/lessons/if": {"go", "if", ""},

		"": {}, "#for": {}, "data.csv": {}, "a/b/c": {}, "..": {}, "../loops": {}, "/learn/go": {}, "mailto:a@example.com": {},
		"https://example.org/learn/go/loops": {}, "//example.org/learn/go/loops": {}, site + ".example.org/learn/go/loops": {},
	} {
		link, ok := blocks.ParseLessonLink(href, site)
		if got := [3]string{link.Course, link.Lesson, link.Anchor}; got != want || ok != (want[1] != "") {
			t.Errorf("%q: got %q, %t, want %q", href, got, ok, want)
		}
	}
	if link, _ := blocks.ParseLessonLink(site+"/lectern/learn/go/loops", site+"/lectern/"); link.Lesson != "loops" {
		t.Errorf("under a site with a path: got %+v", link)
	}
}
