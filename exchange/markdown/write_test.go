package markdown_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/exchange/course"
	"github.com/lectern/lectern/exchange/course/coursetest"
	"github.com/lectern/lectern/exchange/markdown"
	"github.com/lectern/lectern/quiz"
)

var awkward = rapid.Custom(func(t *rapid.T) string {
	pieces := []string{
		"a", "no", "1.10", "null", "~", " ", "\n", "\n\n", "  ", "\t", ": ", "#", "- ", "---", "*", "`", "```", "\"", "'", "\\", "[", "]", "!", "é", "中", "> ", "|",
		"\u2028", "\u00a0", "{{#include x}}", "[l](second#h)", "\n::media[*a* [b]]{id=m1}\n", "\n::media[]{id=m1 caption=\"c\"}\n", "\n- x\n  ::media[p]{id=m1}\n  y\n",
		"\n::media[f]{id=m2}\n", "\n::media[v]{id=m3}\n", "\n```\n![a](../media/my-ramp.png)\n```\n", "\n# T\n",
	}
	return strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 1, 10).Draw(t, "pieces"), "")
})

func TestWhatIsWrittenReadsBackTheSame(t *testing.T) {
	media := coursetest.Library{}
	_, _ = media.Store("My Ramp.png", strings.NewReader("png"))
	_, _ = media.Store("Sheet (1).pdf", strings.NewReader("pdf"))
	_, _ = media.Embed("https://youtu.be/abcdefghijk?t=90")
	kind := func(id string) (string, bool) { return media[id].Kind, media[id].ID != "" }

	rapid.Check(t, func(t *rapid.T) {
		converted, err := blocks.FromMarkdown(awkward.Draw(t, "lesson"), blocks.Options{Media: kind})
		if err != nil {
			t.Fatal(err)
		}
		content := course.Content{Blocks: converted.Blocks}
		valid, _, err := quiz.Validate(quiz.Quiz{Questions: []quiz.Question{
			{Type: quiz.TrueFalse, Prompt: "Q " + awkward.Draw(t, "prompt"), Answer: new(false), Explanation: awkward.Draw(t, "why")},
			{Type: quiz.ShortAnswer, Prompt: "Q", Accepted: []string{"1.10", "null", "no", "[1]"}},
			{Type: quiz.Numeric, Prompt: "Q", Value: "0.12345678901234567890123", Tolerance: "0.5"},
		}}, quiz.Options{Media: kind})
		if err == nil {
			content.Quiz = &valid
		}
		title := strings.Join(strings.Fields("T "+awkward.Draw(t, "title")), " ")
		out, files := coursetest.Output(&course.Course{
			Slug: "c", Title: title, Description: awkward.Draw(t, "description"), Language: "no", Media: media,
			Sections: []course.Section{
				{Title: title, Lessons: []course.Lesson{{Slug: "first", Title: title, Load: coursetest.Loaded(content)}}}, {Title: "Empty"},
				{Title: "B", Lessons: []course.Lesson{{Slug: "second", Title: "Renamed", Load: coursetest.Loaded(course.Content{})}}},
			},
		})
		if err := markdown.Write(out); err != nil {
			t.Fatal(err)
		}
		back, err := tryRead(files)
		if err != nil {
			t.Fatal(err)
		}
		if want := (imported{Course: out.Course}).outline(); back.outline() != want || back.Description != out.Course.Description || back.Language != "no" {
			t.Fatalf("got %q, %q", back.outline(), back.Description)
		}
		sameMedia := func(document blocks.Document) blocks.Document {
			for block := range document.All() {
				for id, original := range media {
					if got := back.library[block.MediaID]; got.Name == original.Name && got.URL == original.URL {
						block.MediaID = id
						break
					}
				}
			}
			return document
		}
		got := back.contents["first"]
		if !sameMedia(got.Blocks).Equal(content.Blocks) || len(got.Notes) > 0 {
			t.Fatalf("got %q with %v, want %q", blocks.ToMarkdown(got.Blocks), got.Notes, blocks.ToMarkdown(content.Blocks))
		}
		if content.Quiz != nil {
			if questions, err := got.Quiz.RewriteBlocks(sameMedia); err != nil || !questions.Equal(content.Quiz) {
				t.Fatalf("got %+v, %v, want %+v", questions, err, content.Quiz)
			}
		}
	})
}
