package courses_test

import (
	"strings"
	"testing"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/internal/sitetest"
)

func TestCoInstructorsComeAndGoWithTheirAgents(t *testing.T) {
	const instructors = chemistry + "/settings/instructors"
	each(t, accounts.Instructor, func(t *testing.T, teacher teacher) {
		colleague, student := teacher.site.Person(accounts.Instructor), teacher.site.Person(accounts.Student)
		agent := colleague.Agent()
		teacher.Get(chemistry+"/settings").Want(200, colleague.Email).Lacks(student.Email)
		says(t, teacher.submit(instructors, "person", student.ID), "Choose an active member of staff")
		says(t, teacher.submit(instructors+"/"+teacher.ID+"/remove"), "A course needs an instructor")

		teacher.submit(instructors, "person", colleague.ID)
		teacher.submit(instructors, "person", colleague.ID)
		colleague.Get(chemistry).Want(200)
		agent.Edit("chemistry/atoms", "All", "Much")

		teacher.submit(instructors + "/" + colleague.ID + "/remove")
		colleague.Get(chemistry).Want(404)
		agent.Refused("get_lesson", sitetest.Args{"lesson": "chemistry/atoms"}, "not_found")
		equal(t, teacher.count(`audit_entries WHERE action LIKE 'instructor.%'`), 2)
	})
}

func TestADuplicateHasItsOwnLinksAndSharesMedia(t *testing.T) {
	each(t, accounts.Admin, func(t *testing.T, teacher teacher) {
		picture, spare := teacher.upload("dot.png", blankPNG(3, 2)), teacher.upload("spare.png", blankPNG(1, 1))
		linking := func(course string) string {
			return strings.NewReplacer("COURSE", course, "SITE", teacher.site.URL).Replace(
				"[a](COURSE/bonds#top) [b](../COURSE/bonds.md) [c](/learn/COURSE) [d](SITE/panel/courses/COURSE/lessons/bonds) <SITE/learn/COURSE/cells> " +
					"[e](bonds) [f](https://example.com/learn/chemistry/bonds) [g](/learn/chemistry-2/bonds) [h](chemistry)")
		}
		body := func(course string) string {
			return "::media[A dot]{id=" + picture.ID + "}\n\n> " + linking(course) + "\n\n| x |\n| --- |\n| [a](" + course + "/bonds) |\n"
		}
		quiz := func(lesson, course string) {
			teacher.agent.Call("set_lesson_quiz", sitetest.Args{"lesson": lesson, "questions": []sitetest.Args{
				{"id": "q", "type": "true_false", "prompt": "Is it?", "answer": true, "explanation": linking(course)},
			}})
		}
		// Cells is written as the copy of Atoms should read.
		for lesson, course := range map[string]string{"chemistry/atoms": "chemistry", "chemistry/cells": "chimie"} {
			teacher.save(lesson, body(course))
			quiz(lesson, course)
		}
		original, want := teacher.agent.Read("chemistry/atoms"), teacher.agent.Read("chemistry/cells")
		teacher.submit(lessons + "/acids/trash")
		teacher.Publish("chemistry")

		teacher.Get(chemistry+"/duplicate").Want(200, `value="Chemistry (copy)"`)
		teacher.Post(chemistry+"/duplicate", fields("title", "Chemistry")).Want(409, "already a course")
		teacher.submit(chemistry+"/duplicate", "title", "Chimie", "listed_language", "fr")
		equal(t, teacher.shape("chimie"), "Basics: Atoms Bonds Cells | Reactions:")
		copied := teacher.agent.Read("chimie/atoms")
		equal(t, copied.String("markdown"), want.String("markdown"))
		equal(t, copied.String("quiz.questions.0.explanation"), want.String("quiz.questions.0.explanation"))
		equal(t, teacher.agent.Read("chemistry/atoms").Text, strings.Replace(original.Text, "draft", "published", 1))
		teacher.Get("/learn/chimie").Want(404)
		teacher.Get("/panel/courses/chimie/media/" + spare.ID).Want(404)
		equal(t, teacher.count("media_chunks"), 2)

		teacher.submit(chemistry + "/trash")
		teacher.submit("/panel/trash/chemistry/purge")
		equal(t, teacher.Get("/panel/courses/chimie/media/"+picture.ID).Want(200).Body, string(blankPNG(3, 2)))
		teacher.submit("/panel/courses/chimie/trash")
		teacher.submit("/panel/trash/chimie/purge")
		equal(t, teacher.count("media_chunks"), 0)
	})
}
