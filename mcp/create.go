package mcp

import "github.com/lectern/lectern/authoring"

type createCourseArguments struct {
	Title       string `json:"title"`
	Description string `json:"description,omitempty" doc:"Plain text that learners see"`
	Language    string `json:"language,omitempty" doc:"A tag such as en (the default), pt-BR or ar"`
}

type courseReceipt struct {
	Course string `json:"course"`
	receipt
}

func (r courseReceipt) text() string {
	return r.say("Draft course %s. Next: create_section.", r.Course)
}

func createCourse() tool {
	return define(about{
		name: "create_course", title: "Create a course", effect: creates,
		description: "Start an empty draft course and get its address. Check list_courses first. " +
			"Only a person can change its title or description later. Next: create_section.",
	}, func(c call, arguments createCourseArguments) (courseReceipt, error) {
		written, err := c.drafts.CreateCourse(c.ctx, c.actor, authoring.Details(arguments))
		return courseReceipt{Course: written.Course, receipt: c.receipt(written, authoring.CoursePath(written.Course))}, err
	})
}

type createSectionArguments struct {
	Course   string `json:"course" doc:"Address, title or panel URL"`
	Title    string `json:"title"`
	Position *int   `json:"position,omitempty" doc:"From 1; the end by default"`
}

type sectionReceipt struct {
	Course  string `json:"course"`
	Section string `json:"section"`
	receipt
}

func (r sectionReceipt) text() string {
	return r.say("Draft section %s in %s. Next: create_lesson.", r.Section, r.Course)
}

func createSection() tool {
	return define(about{
		name: "create_section", title: "Create a section", effect: creates,
		description: "Add a section to a course; every lesson belongs to one. Only a person can rename, move or delete it later. Next: create_lesson.",
	}, func(c call, arguments createSectionArguments) (sectionReceipt, error) {
		written, err := c.drafts.CreateSection(c.ctx, c.actor, authoring.NewSection(arguments))
		return sectionReceipt{Course: written.Course, Section: written.Section, receipt: c.receipt(written, authoring.CoursePath(written.Course))}, err
	})
}

type createLessonArguments struct {
	Course   string `json:"course" doc:"Address, title or panel URL"`
	Section  string `json:"section" doc:"Address (basics) or title of a section that exists"`
	Title    string `json:"title"`
	Markdown string `json:"markdown,omitempty" doc:"The whole lesson, without its title; headings start at ##"`
	Position *int   `json:"position,omitempty" doc:"In the section, from 1; the end by default"`
}

func createLesson() tool {
	return define(about{
		name: "create_lesson", title: "Create a lesson", effect: creates,
		description: "Add a draft lesson, with its Markdown, and get its address, which stays when it is renamed or moved. " +
			"Parallel calls land in any order, so create a section's lessons one after another. " +
			"notes says what the converter altered. Only a person can delete a lesson. Next: set_lesson_quiz.",
	}, func(c call, arguments createLessonArguments) (lessonReceipt, error) {
		written, err := c.drafts.CreateLesson(c.ctx, c.actor, authoring.NewLesson(arguments))
		return c.lessonReceipt(written), err
	})
}
