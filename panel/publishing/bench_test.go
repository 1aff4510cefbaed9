package publishing_test

import (
	"fmt"
	"net/url"
	"strings"
	"testing"

	"github.com/lectern/lectern/authoring"
	"github.com/lectern/lectern/internal/dbtest"
	"github.com/lectern/lectern/internal/sitetest"
)

func BenchmarkSixHundredLessons(b *testing.B) {
	for _, kind := range []string{"sqlite", "postgres"} {
		b.Run(kind, func(b *testing.B) {
			c := newClass(b, sitetest.Start(b, dbtest.Source(b, kind)))
			text := strings.Repeat("## Part\n\n"+strings.Repeat("Atoms **bond** in [many](https://example.com) ways. ", 15)+"\n\n", 10)
			for i := range 598 {
				_, err := c.Drafts.CreateLesson(b.Context(), c.agent.Actor, authoring.NewLesson{Course: "chemistry", Section: "basics", Title: fmt.Sprint("Lesson ", i), Markdown: text})
				sitetest.Must(b, err)
			}
			page := c.review()
			b.Run("review", func(b *testing.B) {
				for b.Loop() {
					b.ReportMetric(float64(len(c.teacher.Get(reviewPath).Want(200).Body))/1024, "KB")
				}
			})
			b.Run("publish", func(b *testing.B) {
				for b.Loop() {
					page.publish().Want(303)
					b.StopTimer()
					c.teacher.Post(coursePath+"/unpublish", c.open(coursePath+"/releases").form).Want(303)
					b.StartTimer()
				}
			})
		})
	}
}

func TestAFormOfManyThousandChangesIsRead(t *testing.T) {
	c := newClass(t, sitetest.SQLite(t))
	var pins []string
	for i := range 30_000 {
		pins = append(pins, fmt.Sprintf("%026d.%020d.0.1", i, i))
	}
	packed := []string{strings.Join(pins, " ")}
	c.teacher.Post(reviewPath, url.Values{"change": packed, "shown": packed, "refresh": {"1"}}).Want(200, "30000 changes that you ticked")
	c.teacher.Post(reviewPath, url.Values{"change": pins[:9000], "shown": packed, "refresh": {"1"}}).Want(200, "9000 changes that you ticked")
}
