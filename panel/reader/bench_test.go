//go:build unix

package reader_test

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/gin-gonic/gin"
	"golang.org/x/sync/errgroup"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/internal/dbtest"
	"github.com/lectern/lectern/internal/sitetest"
)

// BenchmarkPublishedLesson fetches a public lesson over loopback, taking turns with a bare gin that serves the same
// bytes from memory. "%-of-gin" is the one rate as a share of the other. "%-by-cpu" is the same by this process's
// CPU time, which holds on a busy machine but leaves out a PostgreSQL server's work. Both include the client's work.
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
				bare := gin.New()
				bare.GET("/", func(c *gin.Context) { c.Data(http.StatusOK, contentType, body) })
				memory := httptest.NewServer(bare)
				b.Cleanup(memory.Close)
				b.Run(route[0], func(b *testing.B) {
					var ours, floor cost
					for b.Loop() {
						ours.addFetches(b, site.URL+route[1])
						floor.addFetches(b, memory.URL)
					}
					b.ReportMetric(0, "ns/op")
					b.ReportMetric(float64(len(body)), "bytes")
					b.ReportMetric(float64(ours.cpu.Microseconds())/float64(b.N*clients*fetchesEach), "cpu-µs/request")
					b.ReportMetric(100*float64(floor.wall)/float64(ours.wall), "%-of-gin")
					b.ReportMetric(100*float64(floor.cpu)/float64(ours.cpu), "%-by-cpu")
				})
			}
		})
	}
}

const clients, fetchesEach = 32, 25

var keepAlive = &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: clients, DisableCompression: true}}

type cost struct{ wall, cpu time.Duration }

func cpuTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	sitetest.Must(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

func (c *cost) addFetches(b *testing.B, url string) {
	start, cpuAtStart := time.Now(), cpuTime(b)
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
	c.wall += time.Since(start)
	c.cpu += cpuTime(b) - cpuAtStart
}
