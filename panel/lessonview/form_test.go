package lessonview

import (
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/authoring/media"
	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/internal/dbtest"
	"github.com/lectern/lectern/quiz"
)

var sources = Sources{
	SiteURL:   "https://learn.example.com",
	Lesson:    func(link blocks.LessonLink) (string, bool) { return "/at/" + link.Lesson, link.Lesson == "live" },
	Media:     map[string]media.File{"map": {ID: "map", Kind: "image"}},
	MediaPath: "/files/",
}

func TestWhereLinksLead(t *testing.T) {
	for href, want := range map[string]string{
		"live.md#第一": "/at/live#%E7%AC%AC%E4%B8%80", "https://learn.example.com/panel/courses/c/lessons/live": "/at/live",
		"draft": "", "../data/table.csv": "",
		"#top": "#top", "/help": "/help", "https://example.com/live": "https://example.com/live", "mailto:a@example.com": "mailto:a@example.com",
	} {
		if got, ok := sources.link(href); ok != (want != "") || ok && got != want {
			t.Errorf("%s leads to %q, %t", href, got, ok)
		}
	}
}

// Whoever knew the seed would still learn nothing: the sheet is the same whichever option is right or was written first.
func TestASheetDoesNotDependOnTheKey(t *testing.T) {
	texts := []string{"## Heading\n\nWith an id.", "A note[^1]\n\n[^1]: With an id.", "Plain"}
	sheets := map[string]bool{}
	for first := range texts {
		question := quiz.Question{ID: "q", Type: quiz.Single, Prompt: "Which?", Explanation: texts[first]}
		for i := range texts {
			question.Options = append(question.Options, quiz.Option{Text: texts[(first+i)%len(texts)], Correct: i == 0, Feedback: strings.Repeat("!", i)})
		}
		attempt := Attempt{quiz: sources.Quiz(&quiz.Quiz{Questions: []quiz.Question{question}}), seed: 7}
		sheets[string(new(form).draw(attempt, attempt.Sheet()))] = true
	}
	if len(sheets) != 1 {
		t.Errorf("the sheets differ: %v", sheets)
	}
}

func TestAQuizThatIsNotSavedYet(t *testing.T) {
	examiner := NewExaminer(accounts.New(dbtest.Open(t, dbtest.Source(t, "sqlite")), time.Now))
	typed := &quiz.Quiz{Questions: []quiz.Question{
		{Type: quiz.Single, Prompt: "Where?\n\n::media[A map]{id=map}", Options: []quiz.Option{{Text: "# x"}, {Text: "<div>"}, {Text: "None of the above", Correct: true}}},
		{Type: quiz.Cloze, Prompt: "[[2]] before [[1]], not `[[3]]`.", Blanks: []quiz.Blank{{Accepted: []string{"one"}}, {Accepted: []string{"<two>"}}}},
		{Type: quiz.Numeric, Prompt: "How far?", Value: "0", Unit: `"<m>`},
	}}
	post := func(form string, wanted ...string) string {
		t.Helper()
		request := httptest.NewRequest(http.MethodPost, "/", strings.NewReader(form))
		request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
		html, err := examiner.Form(request, sources.Quiz(typed))
		for _, want := range wanted {
			if err != nil || !strings.Contains(string(html), want) {
				t.Fatalf("no %s in %s: %v", want, html, err)
			}
		}
		return string(html)
	}
	sheet := post("", `src="/files/map"`, "<p># x</p>", "&lt;div&gt;", "<b>C</b>", "<code>[[3]]</code>", "in &#34;&lt;m&gt;")
	attempt := "attempt=" + regexp.MustCompile(`name="attempt" value="([^"]+)"`).FindStringSubmatch(sheet)[1]
	post(attempt+"&q1=2&q2-1=one&q2-2=<two>&q3=0", "3 of 3 points")
	post(attempt+"&q1=2&q2-1=one", "1.5 of 3 points", "</span>&lt;two&gt;")
	if typed.Questions[0].ID != "" {
		t.Error("the caller's quiz was changed")
	}
}

func TestLetters(t *testing.T) {
	if got := letter(0) + letter(25) + " " + letter(26) + " " + letter(99); got != "AZ AA CV" {
		t.Error(got)
	}
}
