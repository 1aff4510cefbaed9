package exchange_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/lectern/lectern/exchange"
	"github.com/lectern/lectern/internal/dbtest"
	"github.com/lectern/lectern/internal/sitetest"
)

// largeCourse has lessons of 8.5 KB, each with a link to another, and every third with five questions.
func largeCourse(lessons int) (namesAndContents []string) {
	random, words := rand.New(rand.NewPCG(1, 2)), strings.Fields("the a force mass **moves** `code` of when slope energy *rests* under and $x^2$ because cart")
	sentence := func() string {
		var text strings.Builder
		for range 14 {
			text.WriteString(words[random.IntN(len(words))] + " ")
		}
		return "So " + text.String() + "ends."
	}
	for i := range lessons {
		name, text := fmt.Sprintf("%d-part/%d-lesson", i/20, i), fmt.Sprintf("# Lesson %d\n\n[Start](../0-part/0-lesson.md)\n", i)
		for part := 0; len(text) < 8300; part++ {
			text += fmt.Sprintf("\n## Part %d\n\n%s %s %s\n\n- %s\n- %s\n\n```go\nspeed := distance / time\n```\n", part, sentence(), sentence(), sentence(), sentence(), sentence())
		}
		namesAndContents = append(namesAndContents, name+".md", text)
		if i%3 == 0 {
			questions := "questions:\n"
			for range 5 {
				questions += fmt.Sprintf("- type: single\n  prompt: %s\n  options:\n  - {text: Up, correct: true}\n  - text: Down\n  - text: Along\n", sentence())
			}
			namesAndContents = append(namesAndContents, name+".quiz.yaml", questions)
		}
	}
	return namesAndContents
}

func BenchmarkLargeCourse(b *testing.B) {
	for _, kind := range dbtest.Kinds {
		for _, lessons := range []int{600, 6000} {
			b.Run(fmt.Sprint(kind, "/", lessons), func(b *testing.B) {
				d := deskAt(b, sitetest.Start(b, dbtest.Source(b, kind)))
				location := d.folder(largeCourse(lessons)...)
				course := d.bring(location).Course.Slug
				b.Run("import", func(b *testing.B) {
					for b.Loop() {
						d.bring(location)
					}
				})
				for _, format := range []exchange.Format{exchange.Markdown, exchange.Cartridge, exchange.Canvas, exchange.SCORM, exchange.GIFT, exchange.MoodleXML} {
					b.Run(format.Name, func(b *testing.B) {
						for b.Loop() {
							d.save(exchange.Export{Course: course, Format: format, Draft: true}, "out.zip")
						}
					})
				}
			})
		}
	}
}
