package mcp_test

import "testing"

func TestRepeatedTextMisleadsNoGuard(t *testing.T) {
	eachDesk(t, func(t *testing.T, d desk) {
		lesson := d.Draft("Twins", "Headings", "## Exercise\n\nList 1000 files.\n\n## Exercise\n\nRemove a folder.\n\n## End\n\nBye.")
		second := d.Call("get_lesson", args{"lesson": lesson, "heading": "#exercise-1"})
		d.Refused("replace_lesson_content", args{"lesson": lesson, "base_revision": 1, "markdown": second.At("markdown")}, "would_remove")
		d.Refused("replace_lesson_content", edit(lesson, 1, "00", "50"), "invalid", "occurs 2 times")

		picture := d.place(t, "twins", "A cell")
		lesson = d.Draft("Twins", "Pictures", picture+"\n\nBetween.\n\n"+picture)
		d.Refused("replace_lesson_content", args{"lesson": lesson, "base_revision": 1, "markdown": picture + "\n\nBetween."}, "would_remove")

		lesson = d.Draft("Twins", "Blocks", "Run it.\n\nStep one text.\n\nRun it.\n\nStep two text.\n\nLast.")
		d.Call("replace_lesson_content", args{"lesson": lesson, "base_revision": 1, "edits": []args{
			{"find": "Run it.\n\nStep one text.\n\n", "replace": ""}, {"find": "Last", "replace": "Final"},
		}})
		d.Call("replace_lesson_content", edit(lesson, 1, "it.\n\nStep two", "it now.\n\nStep two"))
		same(t, d.markdown(lesson), "Run it now.\n\nStep two text.\n\nFinal.\n")
	})
}

func TestAQuizKeepsItsMediaAndGetsNoTwins(t *testing.T) {
	eachDesk(t, func(t *testing.T, d desk) {
		lesson := d.Draft("Quiz", "Cats", "Text.")
		shown := truth("A cat?\n\n" + d.place(t, "quiz", "A pet"))
		d.Call("set_lesson_quiz", args{"lesson": lesson, "questions": []args{shown}})
		d.Refused("set_lesson_quiz", args{"lesson": lesson, "mode": "merge", "questions": []args{}, "pass_percent": 500}, "invalid", "pass_percent")
		shown["id"], shown["prompt"] = d.Read(lesson).At("quiz.questions.0.id"), "A cat?"
		d.Refused("set_lesson_quiz", args{"lesson": lesson, "base_revision": 2, "questions": []args{shown}}, "would_remove", "m1")

		a, b, c := truth("Alpha?"), truth("Is it beta?"), truth("Or else gamma?")
		for _, questions := range [][]args{{b}, {b, c}} {
			d.Call("set_lesson_quiz", args{"lesson": lesson, "mode": "merge", "base_revision": 2, "questions": questions})
		}
		same(t, d.Read(lesson).Strings("quiz.questions", "prompt")[1:], []string{"Is it beta?", "Or else gamma?"})
		for _, questions := range [][]args{{a, b}, {a, c}, {a, b}} {
			d.Call("set_lesson_quiz", args{"lesson": lesson, "allow_removal": true, "questions": questions})
		}
		same(t, d.Read(lesson).Strings("quiz.questions", "prompt"), []string{"Alpha?", "Is it beta?"})
	})
}

func TestARenameKeepsTheTextAndCanBeRetried(t *testing.T) {
	eachDesk(t, func(t *testing.T, d desk) {
		lesson := d.Draft("Names", "Old title", "Bring a laptop.")
		rename := args{"lesson": "Old title", "base_revision": 1, "title": "New title", "markdown": "", "edits": []args{}, "section": ""}
		same(t, d.Call("replace_lesson_content", rename).At("changed"), any(true))
		same(t, d.Call("replace_lesson_content", rename).At("changed"), any(false))
		same(t, d.markdown(lesson), "Bring a laptop.\n")
		d.teacher.Agent().Refused("replace_lesson_content", rename, "not_found")
	})
}
