package mcp_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/lectern/lectern/internal/sitetest"
)

// ledger is the model: every marker that a lesson must hold, once. A write changes it only when it was acknowledged.
type ledger struct {
	sync.Mutex
	balance map[string]map[string]int
}

func (l *ledger) record(lesson, added, removed string) {
	l.Lock()
	defer l.Unlock()
	l.balance[lesson][added]++
	l.balance[lesson][removed]--
}

var marker = regexp.MustCompile(`mark\d+x\d+`)

// writer is one connection that reads now and then, so that most of its writes are stale.
type writer struct {
	agent  *sitetest.Agent
	random *rand.Rand
	seen   map[string]sitetest.Result
}

func (w *writer) nextWrite(lesson, fresh string) (tool string, arguments args, added, removed string) {
	read := w.seen[lesson]
	markdown, base := read.String("markdown"), read.Int("revision")
	markers := marker.FindAllString(markdown, -1)
	old := markers[w.random.IntN(len(markers))]
	switch w.random.IntN(7) {
	case 0:
		return "append_lesson_markdown", args{"lesson": lesson, "markdown": "Appended " + fresh + "."}, fresh, ""
	case 1:
		return "append_lesson_markdown", args{"lesson": lesson, "heading": "Middle", "markdown": "- item " + fresh + "\n- plain"}, fresh, ""
	case 2:
		return "replace_lesson_content", edit(lesson, base, old, fresh), fresh, old
	case 3:
		return "replace_lesson_content", args{"lesson": lesson, "base_revision": base, "markdown": strings.Replace(markdown, old, fresh, 1)}, fresh, old
	case 4:
		return "replace_lesson_content", args{"lesson": lesson, "base_revision": base, "markdown": "> Quoted " + fresh + "\n\n" + markdown}, fresh, ""
	case 5:
		return "set_lesson_quiz", args{"lesson": lesson, "mode": "merge", "questions": []args{truth("Is it " + fresh + "?")}}, fresh, ""
	}
	return "replace_lesson_content", args{"lesson": lesson, "base_revision": base, "title": fmt.Sprint("Title ", w.random.Int()), "position": 1 + w.random.IntN(2)}, "", ""
}

func (w *writer) work(id int, lessons []string, book *ledger) error {
	for step := range 60 {
		lesson := lessons[w.random.IntN(len(lessons))]
		if _, known := w.seen[lesson]; !known || w.random.IntN(3) == 0 {
			read, err := w.agent.Try("get_lesson", args{"lesson": lesson})
			if err != nil {
				return err
			}
			w.seen[lesson] = read
		}
		tool, arguments, added, removed := w.nextWrite(lesson, fmt.Sprintf("mark%dx%03d", id, step))
		acknowledged := false
		for range 1 + w.random.IntN(3) {
			result, err := w.agent.Try(tool, arguments)
			if err != nil || (result.IsError && !strings.HasPrefix(result.Text, "conflict:")) {
				return fmt.Errorf("%s: %w %s", tool, err, result.Text)
			}
			if !result.IsError && !acknowledged {
				acknowledged = true
				book.record(lesson, added, removed)
			}
		}
	}
	return nil
}

func TestRandomWritersLoseAndDoubleNothing(t *testing.T) {
	eachDesk(t, func(t *testing.T, d desk) {
		replica := sitetest.Start(t, d.site.Database)
		for seed := range uint64(3) {
			course := fmt.Sprint("model-", seed)
			book := &ledger{balance: map[string]map[string]int{}}
			var lessons []string
			for _, title := range []string{"one", "two"} {
				lesson := d.Draft(course, title, "Opening mark9x001 here.\n\n## Middle\n\n- first mark9x002\n- second mark9x003\n\n## End\n\nClosing mark9x004 there.")
				lessons, book.balance[lesson] = append(lessons, lesson), map[string]int{"mark9x001": 1, "mark9x002": 1, "mark9x003": 1, "mark9x004": 1}
			}
			d.teacher.Publish(course)
			live := func() string {
				return d.teacher.Get("/api/v1/courses/"+course).Want(200).Body + d.teacher.Get("/api/v1/courses/"+course+"/lessons/one").Want(200).Body
			}
			published := live()

			var writers sync.WaitGroup
			for id, url := range []string{d.site.Server.URL, d.site.Server.URL, replica.Server.URL, replica.Server.URL} {
				w := writer{sitetest.NewAgent(t, url, d.teacher.Agent().Token), rand.New(rand.NewPCG(seed, uint64(id))), map[string]sitetest.Result{}}
				writers.Go(func() {
					if err := w.work(id, lessons, book); err != nil {
						t.Error(err)
					}
				})
			}
			writers.Wait()

			for _, lesson := range lessons {
				var want []string
				for mark, count := range book.balance[lesson] {
					if mark != "" && count != 0 {
						same(t, count, 1)
						want = append(want, mark)
					}
				}
				got := marker.FindAllString(d.Read(lesson).Text, -1)
				same(t, slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want)))
			}
			same(t, live(), published)
		}
	})
}
