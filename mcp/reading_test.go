package mcp_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/lectern/lectern/internal/sitetest"
)

// pages follows next_cursor to the end, and checks the size of each page.
func (d desk) pages(t *testing.T, tool string, arguments args, between func()) (all []sitetest.Result) {
	t.Helper()
	for {
		page := d.Call(tool, arguments)
		if encoded, _ := json.Marshal(page.Structured); utf8.RuneCount(encoded) > 40_000 {
			t.Fatalf("a page of %d characters", utf8.RuneCount(encoded))
		}
		if all = append(all, page); page.At("next_cursor") == nil {
			return all
		}
		arguments["cursor"] = page.At("next_cursor")
		between()
	}
}

func TestALongLessonIsPagedAtOneRevision(t *testing.T) {
	eachDesk(t, func(t *testing.T, d desk) {
		text := prose(70_000) + "\n" + strings.Repeat("长", 10_000) + "\n"
		lesson := d.Draft("Paging", "Long", text)
		var questions []args
		for n := range 60 {
			questions = append(questions, truth(fmt.Sprint(n, strings.Repeat(" so", 300))))
		}
		d.Call("set_lesson_quiz", args{"lesson": lesson, "questions": questions})
		joined, prompts, writes := "", 0, 0
		pages := d.pages(t, "get_lesson", args{"lesson": lesson}, func() {
			writes++
			d.Call("append_lesson_markdown", args{"lesson": lesson, "heading": "Part 1", "markdown": fmt.Sprint("Meanwhile ", writes)})
		})
		for _, page := range pages {
			same(t, page.Int("revision"), 2)
			joined, prompts = joined+page.String("markdown"), prompts+len(page.Strings("quiz.questions", "prompt"))
		}
		same(t, []any{joined, prompts}, []any{text, 60})
		d.Refused("get_lesson", args{"lesson": d.Draft("Paging", "Other", text), "cursor": pages[0].At("next_cursor")}, "invalid", "cursor")

		barelyPaged := d.Draft("Paging", "Barely", prose(39_500))
		first := d.Read(barelyPaged)
		holds(t, first.String("partial"), "edits")
		d.Refused("replace_lesson_content", args{"lesson": barelyPaged, "base_revision": 1, "markdown": first.At("markdown")}, "would_remove")
	})
}

func TestALargeOutlineAndItsMatchesArePaged(t *testing.T) {
	eachDesk(t, func(t *testing.T, d desk) {
		const lessons = 130
		for n := range lessons {
			d.Draft("Large", fmt.Sprint(n, strings.Repeat(" long title", 15)), "#### Deep\n\nA term, a term and a term.")
		}
		count := func(arguments args, path, field string) (total int) {
			pages := d.pages(t, "get_course_outline", arguments, func() {})
			for _, page := range pages {
				total += len(page.Strings(path, field))
			}
			same(t, len(pages) > 1, true)
			return total
		}
		same(t, count(args{"course": "large"}, "sections.0.lessons", "lesson"), lessons)
		same(t, count(args{"course": "large"}, "checks", "code"), lessons)
		same(t, count(args{"course": "large", "find": "term"}, "matches", "text"), 3*lessons)
		d.Refused("get_course_outline", args{"course": "large", "cursor": "made.1"}, "invalid", "cursor")
	})
}

func TestFindListsEveryOccurrence(t *testing.T) {
	eachDesk(t, func(t *testing.T, d desk) {
		lesson := d.Draft("Terms", "On a.b", "Call a.b now, not axb.\n\nA.B differs.")
		d.Call("set_lesson_quiz", args{"lesson": lesson, "questions": []args{truth("Is a.b a call?")}})
		found := d.Call("get_course_outline", args{"course": "terms", "find": "a.b"})
		same(t, found.Strings("matches", "in"), []string{"title", "", "questions[0].prompt"})
		same(t, []int{found.Int("matches.1.line"), found.Int("matches.1.revision")}, []int{1, 2})
		same(t, found.At("also_spelled"), any([]any{"A.B"}))
		id := d.Read(lesson).String("quiz.questions.0.id")
		same(t, found.String("matches.2.question"), id)
		d.Refused("replace_lesson_content", edit(lesson, 2, "a call", "x"), "invalid", id, "set_lesson_quiz")
		same(t, d.Call("get_course_outline", args{"course": "terms", "find": "absent"}).At("matches"), any([]any{}))
	})
}

func TestSearchAcrossCourses(t *testing.T) {
	eachDesk(t, func(t *testing.T, d desk) {
		printing := d.Draft("Go", "Printing", "Call fmt.Println, unlike in C++. It is 100% safe. Straße.")
		d.Draft("Go", "Other", "Nothing to see in C.")
		d.Draft("中文", "模型", "我们使用机器学习来训练模型。")
		d.Call("set_lesson_quiz", args{"lesson": "go/other", "questions": []args{truth("Is a quokka a marsupial?")}})
		search := func(query string) (found []string) {
			list := d.Call("list_courses", args{"query": query})
			for i := range list.Strings("courses", "course") {
				found = append(found, list.Strings(fmt.Sprintf("courses.%d.matches", i), "lesson")...)
			}
			return found
		}
		for query, want := range map[string][]string{
			"FMT.println": {printing}, "c++": {printing}, "safe unlike": {printing}, "%": {printing}, "STRASSE": {printing},
			"学习": {"中文/模型"}, "quokka": {"go/other"}, "safe quokka": nil, "_": nil,
		} {
			same(t, search(query), want)
		}
		holds(t, d.Call("list_courses", args{"query": "println"}).String("courses.0.matches.0.snippet"), "Call fmt.Println")
		same(t, d.Call("list_courses", args{"query": "中文"}).Strings("courses", "course"), []string{"中文"})
		d.Edit(printing, "safe", "sound")
		same(t, [][]string{search("safe"), search("sound")}, [][]string{nil, {printing}})
	})
}

func TestChecksSayWhatToMend(t *testing.T) {
	eachDesk(t, func(t *testing.T, d desk) {
		d.Draft("Elsewhere", "Far", "## Away\n\nText.")
		d.Draft("Checks", "Sound", "## Top\n\n[a](empty) [b](elsewhere/far#away) [c](#top) [d](https://example.com/learn/x/y) [e](empty.md)")
		d.Draft("Checks", "Empty", "")
		d.Draft("Checks", "Links", "[z](../09-other/docs/en.md) [a](missing) [b](sound#nowhere) [c]("+d.site.URL+"/learn/checks/gone)")
		d.Draft("Checks", "Levels", "## Two\n\n#### Four")
		d.Draft("Checks", "Picture", d.place(t, "checks", ""))
		d.Draft("Checks", "Staff", ":::instructor\nSkip this if short of time.\n:::")
		d.Call("set_lesson_quiz", args{"lesson": d.Draft("Checks", "Quiz", ""), "questions": sitetest.EveryQuestionType()[:1]})
		outline := d.Call("get_course_outline", args{"course": "checks"})
		same(t, outline.Strings("checks", "code"),
			[]string{"empty_lesson", "broken_link", "broken_link", "broken_link", "broken_link", "skipped_heading_level", "missing_alt_text", "staff_only_note", "no_explanation"})
		same(t, outline.String("checks.1.lesson"), "checks/links")
		holds(t, outline.String("checks.1.message"), "../09-other/docs/en.md")
	})
}

func TestStatusesFollowPublishingAndLearnersSeeOnlyThat(t *testing.T) {
	eachDesk(t, func(t *testing.T, d desk) {
		lesson := d.Draft("Live", "Atoms", "As published.")
		same(t, d.Read(lesson).String("status"), "draft")
		d.teacher.Publish("live")
		same(t, d.Read(lesson).String("status"), "published")
		live := d.teacher.Get("/api/v1/courses/live").Want(200).Body + d.teacher.Get("/api/v1/courses/live/lessons/atoms").Want(200).Body

		d.Edit(lesson, "published", "drafted")
		same(t, d.Read(lesson).String("status"), "changed")
		d.Edit(lesson, "drafted", "published")
		same(t, d.Read(lesson).String("status"), "published")
		d.Draft("Live", "Added", "New.")
		d.Call("create_section", args{"course": "live", "title": "Front", "position": 1})
		d.Call("replace_lesson_content", args{"lesson": lesson, "base_revision": 3, "title": "Renamed", "section": "front", "markdown": "Other."})
		d.Call("set_lesson_quiz", args{"lesson": lesson, "questions": sitetest.EveryQuestionType()})
		same(t, d.Call("list_courses", args{"status": "published"}).Int("courses.0.unpublished_changes"), 3)
		same(t, d.Call("list_courses", args{"status": "draft"}).At("courses"), any([]any{}))
		same(t, d.teacher.Get("/api/v1/courses/live").Body+d.teacher.Get("/api/v1/courses/live/lessons/atoms").Body, live)
		d.teacher.Get("/learn/live/atoms").Want(200, "As published.").Lacks("Renamed", "Front", "Added")
		d.teacher.Get("/learn/live/added").Want(404)
	})
}
