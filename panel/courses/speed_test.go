//go:build unix

package courses_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"syscall"
	"testing"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/authoring"
	"github.com/lectern/lectern/internal/sitetest"
)

// bigSite has one course of that many lessons, in sections of 20, with a broken link on every tenth.
func bigSite(b *testing.B, lessonCount int) teacher {
	admin := newTeacher(b, sitetest.SQLite(b), accounts.Admin)
	for i := range lessonCount - 4 {
		section := fmt.Sprint("Part ", i/20)
		if i%20 == 0 {
			admin.submit(sections, "title", section)
		}
		markdown := "## Start\n\n" + strings.Repeat("Some words to read. ", 200) + "\n\n## End\n\n[Back](atoms)"
		if i%10 == 0 {
			markdown += " [On](nowhere)"
		}
		admin.agent.Call("create_lesson", sitetest.Args{"course": "chemistry", "section": section, "title": fmt.Sprint("The lesson numbered ", i), "markdown": markdown})
	}
	admin.Publish("chemistry")
	return admin
}

// processorTime is in milliseconds. Unlike the clock, it does not count waiting for a busy machine.
func processorTime() float64 {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage)
	return float64(usage.Utime.Nano()+usage.Stime.Nano()) / 1e6
}

// serve times a page, after running before each time.
func (p teacher) serve(path string, before ...string) func(*testing.B) {
	return func(b *testing.B) {
		request := httptest.NewRequestWithContext(b.Context(), http.MethodGet, path, nil)
		request.Header = p.Header
		var spent float64
		for b.Loop() {
			b.StopTimer()
			for _, statement := range before {
				_, err := p.site.DB.Exec(b.Context(), statement)
				sitetest.Must(b, err)
			}
			b.StartTimer()
			answer, started := httptest.NewRecorder(), processorTime()
			p.site.Engine.ServeHTTP(answer, request)
			spent += processorTime() - started
			equal(b, answer.Code, http.StatusOK)
			b.ReportMetric(float64(answer.Body.Len()>>10), "KB")
		}
		b.ReportMetric(spent/float64(b.N), "cpu-ms/op")
	}
}

const changeEveryCourse = `UPDATE courses SET version = version + 1`

func BenchmarkOutlineOf600Lessons(b *testing.B) {
	admin := bigSite(b, 600)
	b.Run("unchanged", admin.serve(chemistry))
	b.Run("after a write", admin.serve(chemistry, changeEveryCourse))
}

func BenchmarkOverviewOf500Courses(b *testing.B) {
	admin := bigSite(b, 20)
	for i := range 499 {
		_, err := admin.site.Drafts.DuplicateCourse(b.Context(), admin.Actor, "chemistry", authoring.Details{Title: fmt.Sprint("Course ", i)})
		sitetest.Must(b, err)
	}
	admin.Get("/panel/search?q=warm").Want(200)
	b.Run("after a write to each", admin.serve("/panel", changeEveryCourse))
	b.Run("unchanged", admin.serve("/panel"))
	b.Run("search with no match", admin.serve("/panel/search?q=zirconium"))
}

func BenchmarkUploadOf200MB(b *testing.B) {
	admin, content := newTeacher(b, sitetest.SQLite(b), accounts.Admin), film(200<<20)
	b.SetBytes(int64(len(content)))
	b.ReportAllocs()
	started := processorTime()
	for b.Loop() {
		admin.upload("talk.mp4", content)
	}
	b.ReportMetric((processorTime()-started)/float64(b.N), "cpu-ms/op")
}
