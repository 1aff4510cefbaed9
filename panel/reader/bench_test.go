package reader_test

import (
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/gin-gonic/gin"
	"golang.org/x/sync/errgroup"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/internal/dbtest"
	"github.com/lectern/lectern/internal/sitetest"
)

// BenchmarkPublishedLesson fetches a public lesson over loopback, taking turns with a gin route that serves the same
// bytes from memory. "%-of-gin" is the one rate as a share of the other.
func BenchmarkPublishedLesson(b *testing.B) {
	for _, kind := range dbtest.Kinds {
		b.Run(kind, func(b *testing.B) {
			site := sitetest.Start(b, dbtest.Source(b, kind))
			teacher := site.Person(accounts.Instructor)
			var prose strings.Builder
			for part := range 40 {
				fmt.Fprintf(&prose, "## Part %d\n\nA **cart** of %d kg rolls down a ramp, and we ask how fast it goes at the foot. "+
					"Its `speed` follows from the height alone.\n\n```go\nspeed := math.Sqrt(2 * g * %d)\n```\n\n", part, part*7, part*13)
			}
			teacher.Showcase().Draft("mechanics", "Ramps", prose.String())
			teacher.Publish("mechanics")
			teacher.MakePublic("mechanics")

			for _, route := range [][2]string{
				{"page", "/learn/mechanics/ramps"}, {"page-with-quiz", forces}, {"api", "/api/v1/courses/mechanics/lessons/ramps"},
			} {
				sample := site.Visitor().Get(route[1]).Want(200)
				body, contentType := []byte(sample.Body), sample.Header.Get("Content-Type")
				site.Engine.GET("/memory/"+route[0], func(c *gin.Context) { c.Data(http.StatusOK, contentType, body) })
				b.Run(route[0], func(b *testing.B) {
					var ours, floor time.Duration
					for b.Loop() {
						ours += timeFetches(b, site.URL+route[1])
						floor += timeFetches(b, site.URL+"/memory/"+route[0])
					}
					b.ReportMetric(0, "ns/op")
					b.ReportMetric(float64(len(body)), "bytes")
					b.ReportMetric(float64(b.N*clients*fetchesEach)/ours.Seconds(), "requests/s")
					b.ReportMetric(100*float64(floor)/float64(ours), "%-of-gin")
				})
			}
		})
	}
}

const clients, fetchesEach = 8, 25

var keepAlive = &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: clients, DisableCompression: true}}

func timeFetches(b *testing.B, url string) time.Duration {
	start := time.Now()
	var group errgroup.Group
	for range clients {
		group.Go(func() error {
			for range fetchesEach {
				response, err := keepAlive.Get(url)
				if err != nil {
					return err
				}
				_, _ = io.Copy(io.Discard, response.Body)
				if response.Body.Close(); response.StatusCode != http.StatusOK {
					return fmt.Errorf("%s: %s", url, response.Status)
				}
			}
			return nil
		})
	}
	sitetest.Must(b, group.Wait())
	return time.Since(start)
}
