package course

import (
	"io"
	"iter"

	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/quiz"
)

// Course is the details and outline of a course.
type Course struct {
	Slug        string // set for writers only
	Title       string
	Description string // plain text
	Language    string // a tag such as pt-BR; a reader may leave it empty
	Sections    []Section
	Media       map[string]Media // by id; set for writers only, and may hold more than the lessons show
}

// Section is a titled run of lessons.
type Section struct {
	Title   string
	Lessons []Lesson
}

// Lesson is an entry of the outline. Its slug is unique in the course.
type Lesson struct {
	Slug  string
	Title string
	File  string // where a reader found it
	Load  func() (Content, error)
}

// Content is what a lesson holds. A writer must not modify it, and gets only Blocks and Quiz.
type Content struct {
	Blocks         blocks.Document
	Quiz           *quiz.Quiz // nil without questions
	Notes          []blocks.Note
	Pictures       []blocks.Picture // images that became their alt text
	QuestionPlaces []Place          // where each question of Quiz was read, if known
}

// Question is one that was read from a bank, not yet validated.
type Question struct {
	quiz.Question
	Line int
}

// Media is a picture, a video, a sound, a download or an embedded player.
type Media struct {
	ID            string
	Kind          string // image, video, audio, file or embed
	Name          string // as uploaded: not unique, and not safe as a path
	ContentType   string
	Size          int64
	Width, Height int
	URL           string                        // an embed's player; it has no bytes
	Open          func() (io.ReadCloser, error) // set for writers only
}

// Lessons yields every lesson in order, with its section.
func (c *Course) Lessons() iter.Seq2[*Section, *Lesson] {
	return func(yield func(*Section, *Lesson) bool) {
		for s := range c.Sections {
			section := &c.Sections[s]
			for l := range section.Lessons {
				if !yield(section, &section.Lessons[l]) {
					return
				}
			}
		}
	}
}

// LessonCount counts the lessons of all sections.
func (c *Course) LessonCount() (count int) {
	for _, section := range c.Sections {
		count += len(section.Lessons)
	}
	return count
}

// Place names the lesson in a report: by its file when it has one, and by its title.
func (l *Lesson) Place() Place { return Place{File: l.File, Lesson: l.Title} }

// Progress hears how far a step, such as "Reading lessons", has come. A nil Progress hears nothing.
type Progress func(step string, done, total int)

// Tell reports progress.
func (p Progress) Tell(step string, done, total int) {
	if p != nil {
		p(step, done, total)
	}
}
