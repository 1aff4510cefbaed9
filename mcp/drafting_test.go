package mcp_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/internal/sitetest"
)

func TestAnAgentDraftsACourseWithAllNineTools(t *testing.T) {
	eachDesk(t, func(t *testing.T, d desk) {
		same(t, d.Call("list_courses", nil).String("acting_as"), d.teacher.Name+" (instructor)")
		course := d.Call("create_course", args{"title": "Intro to Go", "description": "A start.", "language": "EN-gb"})
		same(t, course.String("url"), d.site.URL+"/panel/courses/intro-to-go")
		same(t, d.Call("create_section", args{"course": "intro-to-go", "title": "Basics"}).String("section"), "basics")
		created := d.Call("create_lesson", args{"course": "intro-to-go", "section": "basics", "title": "Variables", "markdown": "# Variables\n\nUse `var`."})
		same(t, created.String("lesson"), "intro-to-go/variables")
		same(t, d.Call("append_lesson_markdown", args{"lesson": "intro-to-go/variables", "markdown": "Or `:=`."}).Int("revision"), 2)
		replaced := d.Call("replace_lesson_content", args{"lesson": "intro-to-go/variables", "base_revision": 2, "markdown": "Use `var`.\n\nOr `:=` too.\n\n***"})
		same(t, replaced.At("blocks"), any(args{"added": 1.0, "changed": 1.0, "removed": 0.0}))
		d.Call("set_lesson_quiz", args{"lesson": "intro-to-go/variables", "questions": []args{truth("Go has variables.")}})

		lesson := d.Read("intro-to-go/variables")
		same(t, lesson.String("markdown"), "Use `var`.\n\nOr `:=` too.\n\n***\n")
		same(t, lesson.Int("quiz.pass_percent"), 70)
		holds(t, lesson.Text, "revision 4", "Or `:=` too.", "Go has variables.")
		outline := d.Call("get_course_outline", args{"course": "intro-to-go"})
		same(t, outline.String("language"), "en-GB")
		same(t, outline.Int("sections.0.lessons.0.questions"), 1)
		same(t, outline.At("checks"), any([]any{}))
		same(t, d.Call("list_courses", args{}).Int("courses.0.lesson_count"), 1)

		var entries []string
		sitetest.Must(t, d.site.DB.Select(t.Context(), &entries, `
			SELECT a.action || ' via ' || a.via || ' ' || k.name FROM audit_entries a JOIN connections k ON k.id = a.connection_id
			WHERE a.person_id = $1 AND a.course_id <> '' ORDER BY a.id`, d.teacher.ID))
		for i, action := range []string{"course.create", "section.create", "lesson.create", "lesson.append", "lesson.replace", "lesson.quiz"} {
			same(t, entries[i], action+" via MCP Test agent")
		}
	})
}

func TestTheConverterSaysWhatItAltered(t *testing.T) {
	eachDesk(t, func(t *testing.T, d desk) {
		lesson := d.Draft("Safety", "Input", "")
		written := d.Call("append_lesson_markdown", args{"lesson": lesson,
			"markdown": "<script>alert(1)</script>\n\n[click](javascript:alert(1))\n\n![A cell](https://example.com/cell.png)"})
		same(t, written.Strings("notes", "code"), []string{"html_stripped", "link_defused", "image_reduced"})
		same(t, written.Int("notes.2.line"), 5)
		same(t, d.markdown(lesson), "click\n\nA cell\n")
		d.Refused("append_lesson_markdown", args{"lesson": lesson, "markdown": strings.Repeat("word\n\n", 50_000)}, "too_large", "256")
	})
}

func TestALessonCannotGrowPastTheLimitByAppending(t *testing.T) {
	eachDesk(t, func(t *testing.T, d desk) {
		lesson := d.Draft("Long", "Growing", prose(200_000))
		d.Refused("append_lesson_markdown", args{"lesson": lesson, "markdown": prose(100_000)}, "too_large")
		same(t, d.Read(lesson).Int("revision"), 1)
	})
}

func TestAddresses(t *testing.T) {
	eachDesk(t, func(t *testing.T, d desk) {
		lesson := d.Draft("Химия 化学", "I/O: What's next?", "Text.")
		same(t, lesson, "химия-化学/i-o-whats-next")
		url := d.Call("append_lesson_markdown", args{"lesson": lesson, "markdown": "More."}).String("url")
		for _, address := range []string{url, url + "/history?x=1#y", "i/o: WHAT's  next?", "ХИМИЯ 化学/I/O: What's next?", "i-o-whats-next", " " + lesson} {
			same(t, d.Read(address).String("lesson"), lesson)
		}
		same(t, d.Call("get_course_outline", args{"course": url}).String("course"), "химия-化学")

		d.Call("replace_lesson_content", args{"lesson": lesson, "base_revision": 2, "title": "Files"})
		same(t, d.Read("files").String("lesson"), lesson)
		same(t, d.Draft("Химия 化学", "I/O, whats next", ""), lesson+"-2")
		same(t, d.Draft("Химия 化学", "🎉", ""), "химия-化学/lesson")
		other := d.Draft("Physics", "Files", "")
		d.Refused("get_lesson", args{"lesson": "Files"}, "invalid", lesson, other)
		d.Refused("get_lesson", args{"lesson": "physics/missing"}, "not_found", "get_course_outline")
		d.Refused("get_lesson", args{"lesson": "nul\x00"}, "invalid", "NUL")
		d.Refused("create_lesson", args{"course": "physics", "section": "Later", "title": "X"}, "not_found", "basics (Basics)")

		same(t, d.site.Person(accounts.Instructor).Agent().Call("create_course", args{"title": "Physics"}).String("course"), "physics-2")
	})
}

func TestPositionsAndMoves(t *testing.T) {
	eachDesk(t, func(t *testing.T, d desk) {
		order := func() string {
			outline, text := d.Call("get_course_outline", args{"course": "order"}), ""
			for i, section := range outline.Strings("sections", "title") {
				text += fmt.Sprint(section, outline.Strings(fmt.Sprintf("sections.%d.lessons", i), "title"))
			}
			return text
		}
		move := func(lesson string, to args) bool {
			to["lesson"], to["base_revision"] = lesson, 1
			return d.Call("replace_lesson_content", to).At("changed") == true
		}
		for _, title := range []string{"A", "B", "C"} {
			d.Draft("Order", title, "")
		}
		d.Call("create_section", args{"course": "order", "title": "First", "position": 1})
		d.Call("create_lesson", args{"course": "order", "section": "Basics", "title": "D", "position": "2"})
		same(t, order(), "First[]Basics[A D B C]")
		same(t, move("A", args{"position": 3}), true)
		same(t, move("C", args{"position": 99}), false)
		same(t, move("B", args{"section": "basics"}), false)
		same(t, order(), "First[]Basics[D B A C]")
		moved := d.Call("replace_lesson_content", args{"lesson": "B", "base_revision": 1, "section": "First"})
		same(t, moved.String("message"), "Moved to position 1 of first.")
		same(t, move("C", args{"section": "order/first", "position": 1}), true)
		same(t, order(), "First[C B]Basics[D A]")
		same(t, move("C", args{"position": 2}), true)
		same(t, move("C", args{"section": "order/first", "position": 1}), true)
		same(t, order(), "First[C B]Basics[D A]")
		d.Refused("create_section", args{"course": "order", "title": "Zero", "position": 0}, "invalid", "position")
	})
}

func TestHeadingsAddressParts(t *testing.T) {
	eachDesk(t, func(t *testing.T, d desk) {
		lesson := d.Draft("Parts", "Loops", "Intro.\n\n## The `for` loop\n\nOne.\n\n### Example\n\nTwo.\n\n## While\n\n### Example\n\nThree.")
		d.Call("append_lesson_markdown", args{"lesson": lesson, "heading": "## the `FOR` loop", "markdown": "Added."})
		part := d.Call("get_lesson", args{"lesson": lesson, "heading": "The for loop"})
		same(t, part.String("markdown"), "## The `for` loop\n\nOne.\n\n### Example\n\nTwo.\n\nAdded.\n\n")
		holds(t, part.String("partial"), "edits")
		same(t, d.Call("get_lesson", args{"lesson": lesson, "only": "headings"}).Strings("headings", "anchor"),
			[]string{"#the-for-loop", "#example", "#while", "#example-1"})
		d.Refused("get_lesson", args{"lesson": lesson, "heading": "Example"}, "invalid", "#example ", "#example-1")
		same(t, d.Call("get_lesson", args{"lesson": lesson, "heading": "#example-1"}).String("markdown"), "### Example\n\nThree.\n")
		d.Refused("append_lesson_markdown", args{"lesson": lesson, "heading": "Until", "markdown": "x"}, "not_found", "## While")
		d.Refused("replace_lesson_content", args{"lesson": lesson, "base_revision": 2, "markdown": part.String("markdown")}, "would_remove", "outside the part")
	})
}

func TestArgumentsAsClientsSendThem(t *testing.T) {
	eachDesk(t, func(t *testing.T, d desk) {
		lesson := d.Draft("Clients", "Strings", "One two.")
		d.Call("replace_lesson_content", args{
			"lesson": lesson, "base_revision": "1", "edits": `[{"find":"two","replace":"2","all":"true"}]`,
			"markdown": "", "title": nil, "position": "", "allow_removal": "false",
		})
		same(t, d.markdown(lesson), "One 2.\n")
		d.Call("set_lesson_quiz", args{"lesson": lesson, "pass_percent": "80", "questions": `[{"type":"numeric","prompt":"Pi?","value":3.14,"tolerance":"0.01"}]`})
		same(t, d.Read(lesson).At("quiz.questions.0.value"), any(3.14))
		same(t, d.Call("get_lesson", fmt.Sprintf(`{"lesson":%q}`, lesson)).Int("quiz.pass_percent"), 80)
		d.Refused("replace_lesson_content", args{"lesson": lesson, "content": "x", "position": 1.5, "edits": []args{{"old": "a"}}}, "invalid",
			"base_revision: This is required", "content: This is unknown", "position: This must be a whole number", "edits[0].find", "edits[0].old")
		d.Refused("list_courses", args{"status": "live"}, "invalid", "draft, published")
		d.Refused("create_course", args{"title": " ", "language": "Klingon!"}, "invalid", "title", "language")
		d.Refused("replace_lesson_content", args{"lesson": lesson, "base_revision": 3}, "invalid", "at least one")
		d.Refused("replace_lesson_content", args{"lesson": lesson, "base_revision": 9, "title": "X"}, "invalid", "revision 3")
	})
}

func TestAgentsReadAndAnswerComments(t *testing.T) {
	eachDesk(t, func(t *testing.T, d desk) {
		lesson := d.Draft("Notes", "Cells", "Cells have wals.")
		id := d.comment(t, lesson, "wals", "A typo.")
		same(t, d.Call("get_course_outline", args{"course": "notes"}).Int("sections.0.lessons.0.open_comments"), 1)
		same(t, d.Call("list_courses", args{}).Int("courses.0.open_comments"), 1)
		fix := edit(lesson, 1, "wals", "walls")
		fix["comment_replies"] = []args{{"id": "unknown", "text": "Mended."}}
		d.Refused("replace_lesson_content", fix, "not_found", "comment_replies[0].id")
		same(t, d.markdown(lesson), "Cells have wals.\n")
		fix["comment_replies"] = []args{{"id": id, "text": "Mended."}}
		d.Call("replace_lesson_content", fix)
		d.Call("replace_lesson_content", fix)

		read := d.Call("get_lesson", args{"lesson": lesson, "only": "comments"})
		same(t, read.At("markdown"), nil)
		same(t, read.At("comments"), any([]any{args{"id": id, "author": d.teacher.Name, "quote": "wals", "text": "A typo.",
			"thread": []any{args{"author": d.teacher.Name + " via Test agent", "text": "Mended."}}}}))
	})
}
