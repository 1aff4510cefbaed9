package authoring

import (
	"context"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/authoring/internal/revisions"
	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/internal/database"
	"github.com/lectern/lectern/internal/fault"
	"github.com/lectern/lectern/quiz"
)

// ImportedLesson is a lesson as a format's reader made it. Its slug is unique in the import, and links rely on it.
type ImportedLesson struct {
	Slug, Title string
	Blocks      blocks.Document
	Quiz        *quiz.Quiz
	Notes       []blocks.Note
	Pictures    []blocks.Picture
}

// LessonOutcome says what became of an imported lesson.
type LessonOutcome struct {
	Title     string
	Notes     []blocks.Note // beyond those that it came with
	Questions QuestionsOutcome
}

type importedSection struct {
	title     string
	titles    titleSet
	summaries []summary // one for each lesson in the spool
}

// AddSection starts the next section, and returns the title that it gets.
func (i *Import) AddSection(title string) string {
	title = i.titles.take(fitTitle(title, "Lessons"))
	i.sections = append(i.sections, importedSection{title: title, titles: titleSet{}})
	return title
}

// AddLesson checks a lesson and adds it to the last section. A question that is not valid is left out.
func (i *Import) AddLesson(lesson ImportedLesson) (LessonOutcome, error) {
	section, identified := &i.sections[len(i.sections)-1], blocks.MatchIDs(nil, lesson.Blocks)
	document, notes, err := i.converter().document(identified)
	if err != nil {
		return LessonOutcome{}, err
	}
	outcome := LessonOutcome{Title: section.titles.take(fitTitle(lesson.Title, "Lesson")), Notes: notes}
	content := Content{Title: outcome.Title, Blocks: blocks.MatchIDs(nil, document)}
	content.Pictures = stillWanted(content.Blocks, wantedPictures(lesson.Pictures, identified))
	if lesson.Quiz != nil {
		content.Quiz, outcome.Questions = i.admit(quiz.Quiz{PassPercent: min(max(lesson.Quiz.PassPercent, 0), 100)}, lesson.Quiz.Questions)
	}
	i.show(content.Blocks.MediaIDs())
	first, err := prepareFirst(content, append(lesson.Notes, notes...))
	if err != nil {
		return LessonOutcome{}, err
	}
	section.summaries = append(section.summaries, first.summary)
	return outcome, i.spool.put(lesson.Slug, first)
}

// CreateCourse stores all that was added as a draft, with the actor's person as its instructor. The details are
// made to fit, so compare those of the result. stored is called after each lesson.
func (i *Import) CreateCourse(ctx context.Context, typed Details, stored func()) (course Course, err error) {
	// The cache keeps each revision until the commit. These go to one of their own, so they can be emptied at once.
	s := *i.service
	s.revisions = revisions.NewStore()
	err = s.db.Write(ctx, func(tx *database.Tx) (err error) {
		if err := lockCreator(ctx, tx, i.actor); err != nil {
			return err
		}
		details, err := i.freeDetails(ctx, tx, typed)
		if err != nil {
			return err
		}
		if course, err = s.insertCourse(ctx, tx, i.actor, details); err != nil {
			return err
		}
		if err := i.record(ctx, tx, "course.create", course.ID, course.ID, course.Title); err != nil {
			return err
		}
		if err := i.attachShown(ctx, tx, course.ID); err != nil {
			return err
		}
		return i.insertOutline(ctx, tx, &s, course.ID, stored)
	})
	return course, err
}

// freeDetails numbers a title that one of the actor's courses has, since titles serve as addresses.
func (i *Import) freeDetails(ctx context.Context, tx *database.Tx, typed Details) (Details, error) {
	details := fitDetails(typed)
	for wanted, number := details.Title, 2; ; number++ {
		err := refuseCourseNamesake(ctx, tx, i.actor, details.Title)
		if !fault.Is(err, fault.AlreadyExists) {
			return details, err
		}
		details.Title = numberedTitle(wanted, number)
	}
}

func (i *Import) insertOutline(ctx context.Context, tx *database.Tx, s *Service, courseID string, stored func()) error {
	if err := i.spool.rewind(); err != nil {
		return err
	}
	for index, planned := range i.sections {
		section, err := insertSection(ctx, tx, courseID, planned.title, int64(index+1))
		if err != nil {
			return err
		}
		if err := i.record(ctx, tx, "section.create", courseID, section.ID, section.Title); err != nil {
			return err
		}
		for place, summary := range planned.summaries {
			slug, first, err := i.spool.next(i.converter())
			if err != nil {
				return err
			}
			first.summary = summary
			lesson, err := s.insertLesson(ctx, tx, i.actor, Lesson{CourseID: courseID, SectionID: section.ID, Slug: slug}, int64(place+1), first)
			if err != nil {
				return err
			}
			if err := i.record(ctx, tx, "lesson.create", courseID, lesson.ID, lesson.Title); err != nil {
				return err
			}
			first.revision.Content = Content{}
			stored()
		}
	}
	return nil
}

func (i *Import) record(ctx context.Context, tx *database.Tx, action, courseID, subjectID, title string) error {
	return accounts.Record(ctx, tx, i.service.now(), i.actor, accounts.Event{Action: action, CourseID: courseID, SubjectID: subjectID, Detail: title})
}
