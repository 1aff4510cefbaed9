package main

import (
	"fmt"
	"math"
	"math/rand/v2"
	"regexp"
	"time"

	"github.com/lectern/lectern/internal/database"
)

const (
	scaleRound  = 120 * time.Millisecond
	scaleRounds = 3
	// writesPerRound keeps the small site small.
	writesPerRound = 48
)

func scaleHeader(title string) {
	fmt.Printf("\n| %s | Small | Large | Ratio |\n|---|--:|--:|--:|\n", title)
}

// scaleRow takes a measurement of calls a second, and prints the milliseconds for each.
func scaleRow(name string, measure func(site int) float64) {
	rates := inTurn(scaleRounds, func() float64 { return measure(0) }, func() float64 { return measure(1) })
	fmt.Printf("| %s | %.2f | %.2f | %.2f |\n", name, 1000/rates[0], 1000/rates[1], rates[0]/rates[1])
}

// toolUse is one way of calling a tool. Connection c works on lesson c, and stdio on the lesson after those.
type toolUse struct {
	name, tool string
	writes     bool
	arguments  func(site, c int) args
}

func (r *run) toolUses(sites [2]*benchSite) []toolUse {
	fixed := func(arguments args) func(int, int) args { return func(int, int) args { return arguments } }
	var editors [2][connections + 1]*editor
	for site := range sites {
		for c := range editors[site] {
			editors[site][c] = sites[site].editor(lessonAddress(0, c))
		}
	}
	text := r.corpus.lesson(rand.New(rand.NewPCG(2, 2)), usualLessonBytes)
	return []toolUse{
		{"list_courses", "list_courses", false, fixed(args{})},
		{"get_course_outline", "get_course_outline", false, fixed(args{"course": "course-0"})},
		{"get_course_outline, find", "get_course_outline", false, fixed(args{"course": "course-0", "find": "Not published"})},
		{"get_lesson", "get_lesson", false, fixed(args{"lesson": lessonAddress(0, 0)})},
		{"get_lesson, by title", "get_lesson", false, fixed(args{"lesson": "Lesson 0"})},
		{"replace_lesson_content", "replace_lesson_content", true, func(site, c int) args { return editors[site][c].next() }},
		{"append_lesson_markdown", "append_lesson_markdown", true, func(_, c int) args { return addition(lessonAddress(0, c)) }},
		{"set_lesson_quiz", "set_lesson_quiz", true, func(_, c int) args {
			question := args{"type": "short_answer", "prompt": database.NewID() + "?", "accepted": []string{"Yes"}, "explanation": "So it is."}
			return args{"lesson": lessonAddress(0, c), "questions": []args{question}, "allow_removal": true}
		}},
		{"create_lesson", "create_lesson", true, func(int, int) args {
			return args{"course": "course-0", "section": "section-0", "title": database.NewID(), "markdown": text}
		}},
		{"create_section", "create_section", true, func(int, int) args { return args{"course": "course-0", "title": database.NewID()} }},
		{"create_course", "create_course", true, func(int, int) args { return args{"title": database.NewID()} }},
	}
}

func (r *run) timeTools(sites [2]*benchSite) {
	servers := [2]*process{r.serve(sites[0]), r.serve(sites[1])}
	pipes := [2]*pipe{r.openPipe(sites[0]), r.openPipe(sites[1])}
	defer func() { servers[0].stop(); servers[1].stop(); pipes[0].close(); pipes[1].close() }()
	scaleHeader("Tools, milliseconds a call: HTTP at 16 connections, stdio one at a time")
	for _, use := range r.toolUses(sites) {
		if !regexp.MustCompile(*matching).MatchString(use.name) {
			continue
		}
		most := int64(math.MaxInt64)
		if use.writes {
			most = writesPerRound
		}
		scaleRow(use.name+", HTTP", func(site int) float64 {
			next := func(c int) []byte {
				return post(sites[site].teacher.bearer(), toolCall(use.tool, use.arguments(site, c)))
			}
			return servers[site].rate(next, scaleRound, most)
		})
		scaleRow(use.name+", stdio", func(site int) float64 {
			started, calls := time.Now(), int64(0)
			for ; calls < most/2 && time.Since(started) < scaleRound; calls++ {
				pipes[site].exchange(toolCall(use.tool, use.arguments(site, connections)))
			}
			return float64(calls) / time.Since(started).Seconds()
		})
	}
	starts := inTurn(9, func() float64 {
		started := time.Now()
		fresh := r.openPipe(sites[1])
		defer fresh.close()
		fresh.exchange(toolCall("get_lesson", args{"lesson": lessonAddress(0, 0)}))
		return time.Since(started).Seconds() * 1000
	})
	fmt.Printf("\nFrom starting `lectern mcp` on the large site to a lesson read: %.0f ms\n", starts[0])
}

// timeSearch searches every course, as an administrator. Words that are in few lessons or none cost the most.
func (r *run) timeSearch(s *benchSite) {
	server := r.serve(s)
	defer server.stop()
	l := server.dial()
	defer l.Close()
	fmt.Print("\n| Search of the large site, milliseconds | First | Median |\n|---|--:|--:|\n")
	for _, query := range []string{"the", "fmt.Println", "C++", "模型", "borrow gradient", "ownership tensor bash", "quokka", "internationalisation", "zqx", "C#"} {
		once := func() float64 {
			started := time.Now()
			must(l.exchange(post(s.admin.bearer(), toolCall("list_courses", args{"query": query}))))
			return time.Since(started).Seconds() * 1000
		}
		fmt.Printf("| %s | %.0f | %.0f |\n", query, once(), inTurn(5, once)[0])
	}
}
