package mcp_test

import (
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/internal/sitetest"
)

func TestEdits(t *testing.T) {
	eachDesk(t, func(t *testing.T, d desk) {
		const text = "A goroutine is light.\n\nChannels connect one goroutine to another.\n\nSelect waits on several.\n"
		lesson := d.Draft("Edits", "Concurrency", text)
		d.Refused("replace_lesson_content", edit(lesson, 1, "goroutine", "x"), "invalid", "occurs 2 times", "all")
		d.Refused("replace_lesson_content", edit(lesson, 1, "channels connects one Goroutine", "x"), "invalid", "nearest", "Channels connect one goroutine")
		for message, edits := range map[string][]args{
			"edits[1].find": {{"find": "light", "replace": "cheap"}, {"find": "absent", "replace": "x"}},
			"overlaps":      {{"find": "is light", "replace": "x"}, {"find": "light.", "replace": "y"}},
			"Close any":     {{"find": "A goroutine", "replace": "```\nA"}, {"find": "Select", "replace": "B"}},
		} {
			d.Refused("replace_lesson_content", args{"lesson": lesson, "base_revision": 1, "edits": edits}, "invalid", message)
		}
		same(t, d.markdown(lesson), text)

		d.Call("replace_lesson_content", args{"lesson": lesson, "base_revision": 1, "edits": []args{
			{"find": "goroutine", "replace": "task", "all": true}, {"find": "several.", "replace": "several, as a goroutine may."},
		}})
		same(t, d.markdown(lesson), "A task is light.\n\nChannels connect one task to another.\n\nSelect waits on several, as a goroutine may.\n")
		same(t, d.Edit(lesson, "Select", "<b>Select</b>").Int("notes.0.line"), 5)
		d.Edit(lesson, "A task is light.", "```\nunclosed")
		d.Edit(lesson, "another.\n\n", "another, and ")
		same(t, d.markdown(lesson), "```\nunclosed\n\n```\n\nChannels connect one task to another, and **Select** waits on several, as a goroutine may.\n")
	})
}

func TestReadingAndWritingBackChangesNothing(t *testing.T) {
	eachDesk(t, func(t *testing.T, d desk) {
		lesson := d.Draft("Loop", "Same", "")
		d.Call("append_lesson_markdown", args{"lesson": lesson, "markdown": "# Same\n\n- a\n- b\n\n" + d.place(t, "loop", "A cell")})
		d.Call("append_lesson_markdown", args{"lesson": lesson, "markdown": "- c[^1]\n\n| x |\n|---|\n| $5 |"})
		d.Call("append_lesson_markdown", args{"lesson": lesson, "markdown": "[^1]: A note."})
		d.Call("set_lesson_quiz", args{"lesson": lesson, "questions": []args{truth("*Is* it so?"),
			{"type": "single", "prompt": "Which?", "options": []args{{"text": "<div>", "correct": true}, {"text": "0."}}}}})
		read := d.Read(lesson)
		for tool, back := range map[string]args{
			"replace_lesson_content": {"lesson": lesson, "base_revision": 5, "markdown": read.At("markdown"), "title": read.At("title")},
			"set_lesson_quiz":        {"lesson": lesson, "questions": read.At("quiz.questions"), "pass_percent": read.At("quiz.pass_percent")},
		} {
			written := d.Call(tool, back)
			same(t, []any{written.At("changed"), written.At("revision"), written.At("notes")}, []any{false, 5.0, []any{}})
		}
	})
}

func TestRemovalMustBeMeant(t *testing.T) {
	eachDesk(t, func(t *testing.T, d desk) {
		long, short := d.Draft("Guard", "Long", prose(10_000)), d.Draft("Guard", "Short", prose(800))
		rewrite := func(lesson string, base int, markdown string) args {
			return args{"lesson": lesson, "base_revision": base, "markdown": markdown}
		}
		d.Refused("replace_lesson_content", rewrite(long, 1, prose(7_500)), "would_remove", "characters", "Paragraph 5", "allow_removal")
		d.Refused("replace_lesson_content", rewrite(short, 1, "Gone."), "would_remove")
		d.Call("replace_lesson_content", rewrite(long, 1, prose(8_500)))

		picture := d.place(t, "guard", "A cell")
		d.Call("append_lesson_markdown", args{"lesson": short, "markdown": picture})
		d.Refused("replace_lesson_content", rewrite(short, 2, prose(900)), "would_remove", picture)
		d.Refused("replace_lesson_content", edit(short, 2, picture, ""), "would_remove", picture)
		d.Call("replace_lesson_content", rewrite(short, 2, picture+"\n\n"+prose(900)))
		meant := rewrite(short, 3, "Gone.")
		meant["allow_removal"] = true
		d.Call("replace_lesson_content", meant)
		same(t, d.markdown(short), "Gone.\n")

		elsewhere := d.Draft("Another course", "Borrowed", picture)
		same(t, d.markdown(elsewhere), "A cell\n")
	})
}

func TestStaleWritesMergeOrAreRefused(t *testing.T) {
	eachDesk(t, func(t *testing.T, d desk) {
		lesson := d.Draft("Merge", "Shared", "First paragraph here.\n\nSecond paragraph here.")
		editor := d.site.Person(accounts.Editor)
		colleague := editor.Agent()
		colleague.Edit(lesson, "First", "Their first")
		colleague.Call("append_lesson_markdown", args{"lesson": lesson, "markdown": "Their ending."})
		colleague.Call("set_lesson_quiz", args{"lesson": lesson, "questions": []args{truth("Theirs?")}})

		merged := d.Call("replace_lesson_content", args{"lesson": lesson, "base_revision": 1, "title": "Ours",
			"markdown": "First paragraph here.\n\nOur second paragraph here."})
		holds(t, merged.Text, "Merged")
		read := d.Read(lesson)
		same(t, read.String("markdown"), "Their first paragraph here.\n\nOur second paragraph here.\n\nTheir ending.\n")
		same(t, []string{read.String("title"), read.String("quiz.questions.0.prompt")}, []string{"Ours", "Theirs?"})

		d.Refused("replace_lesson_content", edit(lesson, 1, "First", "Our first"), "conflict",
			"revision 5", "Their first paragraph here.", editor.Name+" via Test agent in revision 2")
		colleague.Refused("replace_lesson_content", args{"lesson": lesson, "base_revision": 4, "title": "Theirs"}, "conflict", "Ours", d.teacher.Name)
		colleague.Edit(lesson, "Their ending.", "")
		d.Refused("replace_lesson_content", edit(lesson, 5, "ending", "end"), "conflict", "deleted by "+editor.Name)
	})
}

func TestRetriesMakeNoDuplicates(t *testing.T) {
	eachDesk(t, func(t *testing.T, d desk) {
		creates := []struct {
			tool      string
			arguments args
		}{
			{"create_course", args{"title": "Twice"}},
			{"create_section", args{"course": "twice", "title": "Basics"}},
			{"create_lesson", args{"course": "twice", "section": "basics", "title": "Once", "markdown": "Start <i>here</i>."}},
		}
		for _, create := range creates {
			first, again := d.Call(create.tool, create.arguments), d.Call(create.tool, create.arguments)
			same(t, []any{first.At("changed"), again.At("changed")}, []any{true, false})
			same(t, []any{again.At("url"), again.At("notes")}, []any{first.At("url"), first.At("notes")})
			d.teacher.Agent().Refused(create.tool, create.arguments, "already_exists", "at ")
		}
		d.Refused("create_lesson", args{"course": "twice", "section": "basics", "title": "ONCE"}, "already_exists", "twice/once")

		add := args{"lesson": "twice/once", "markdown": "Added."}
		d.Call("append_lesson_markdown", add)
		d.Edit("twice/once", "Start", "Begin")
		again := d.Call("append_lesson_markdown", add)
		same(t, []any{again.At("changed"), again.At("revision")}, []any{false, 2.0})

		d.Edit("twice/once", "Added.", "")
		same(t, d.Call("append_lesson_markdown", add).At("changed"), any(true))
		d.site.Advance(11 * time.Minute)
		d.Call("append_lesson_markdown", add)
		same(t, d.markdown("twice/once"), "Begin *here*.\n\nAdded.\n\nAdded.\n")
		d.Refused(creates[0].tool, creates[0].arguments, "already_exists")

		change := edit("twice/once", 6, "Begin", "Open")
		d.Call("replace_lesson_content", change)
		same(t, d.Call("replace_lesson_content", change).At("changed"), any(false))
		d.Edit("twice/once", "Open", "Begin")
		same(t, d.Call("replace_lesson_content", change).At("changed"), any(true))
	})
}

func TestParallelCallsAllLandOnce(t *testing.T) {
	eachDesk(t, func(t *testing.T, d desk) {
		const writers = 12
		lesson := d.Draft("Parallel", "Busy", prose(2_500))
		agents := []*sitetest.Agent{d.Agent, d.teacher.Agent()}
		var calls sync.WaitGroup
		for i := range writers {
			for tool, arguments := range map[string]args{
				"append_lesson_markdown": {"lesson": lesson, "markdown": fmt.Sprintf("Addition <%d>.", i)},
				"replace_lesson_content": edit(lesson, 1, fmt.Sprintf("Paragraph %d says", i+1), fmt.Sprintf("Edit <%d> says", i)),
				"set_lesson_quiz":        {"lesson": lesson, "mode": "merge", "questions": []args{truth(fmt.Sprintf("Is <%d> a number?", i))}},
				"create_lesson":          {"course": "parallel", "section": "basics", "title": fmt.Sprint("Lesson ", i), "position": 1},
				"create_course":          {"title": fmt.Sprint("Course ", i)},
			} {
				for range 2 {
					calls.Go(func() {
						if result, err := agents[i%2].Try(tool, arguments); err != nil || result.IsError {
							t.Errorf("%s: %v %s", tool, err, result.Text)
						}
					})
				}
			}
		}
		calls.Wait()
		read := d.Read(lesson)
		for i := range writers {
			same(t, strings.Count(read.Text, fmt.Sprintf("<%d>", i)), 3)
		}
		same(t, read.Int("revision"), 1+3*writers)
		same(t, len(d.Call("get_course_outline", args{"course": "parallel"}).Strings("sections.0.lessons", "title")), 1+writers)
		same(t, len(d.Call("list_courses", args{}).Strings("courses", "title")), 1+writers)
	})
}

func TestAThousandEditsStaySmallAndReadBack(t *testing.T) {
	eachDesk(t, func(t *testing.T, d desk) {
		texts := []string{prose(8_500)}
		address := d.Draft("History", "Edited", texts[0])
		for n := range 1000 {
			paragraph := fmt.Sprintf("Paragraph %d ", n%45+1)
			_, rest, _ := strings.Cut(texts[n], paragraph)
			word, _, _ := strings.Cut(rest, " ")
			find, replace := paragraph+word, fmt.Sprint(paragraph, "says", n)
			d.Call("replace_lesson_content", edit(address, n+1, find, replace))
			texts = append(texts, strings.Replace(texts[n], find, replace, 1))
		}
		var stored int
		sitetest.Must(t, d.site.DB.Get(t.Context(), &stored, `SELECT sum(length(body) + length(notes)) FROM revisions`))
		if t.Logf("%d bytes of revisions", stored); stored > 2_000_000 {
			t.Fatal("that is over 2 MB")
		}
		uncached := sitetest.Start(t, d.site.Database).Drafts
		lesson, err := uncached.Lesson(t.Context(), d.teacher.Actor, address)
		sitetest.Must(t, err)
		for n, text := range texts {
			revision, err := uncached.Read(t.Context(), lesson, int64(n+1))
			sitetest.Must(t, err)
			same(t, revision.Markdown(), text)
		}
	})
}
