package exchange

import (
	"cmp"
	"context"
	"log/slog"
	"strings"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/authoring"
	"github.com/lectern/lectern/exchange/archive"
	"github.com/lectern/lectern/exchange/course"
	"github.com/lectern/lectern/internal/fault"
)

// maxLessons is the most lessons that one import makes.
const maxLessons = 20_000

// ImportOptions may be left empty.
type ImportOptions struct {
	Title    string // instead of the one that the files give
	Progress course.Progress
}

// Imported is a new draft, and what was dropped or changed on the way.
type Imported struct {
	Course                       authoring.Course
	Sections, Lessons, Questions int
	Report                       *course.Report
}

func (s *Service) importCourse(ctx context.Context, actor accounts.Actor, source *archive.Source, name string, read readFunc, options ImportOptions) (*Imported, error) {
	result := &Imported{Report: &course.Report{}}
	in := &course.Input{Files: source, Name: name, Report: result.Report, Progress: options.Progress}
	err := s.importing(ctx, actor, in, func(pending *authoring.Import) error {
		found, err := read(in)
		if err == nil {
			err = result.addOutline(ctx, pending, in, found)
		}
		// Damage to the archive comes first, since it explains whatever the reader made of it.
		if err := cmp.Or(source.Err(), in.Err(), err); err != nil {
			return err
		}
		for _, link := range source.Links {
			in.Report.Dropped(course.Place{File: link}, "Shortcuts to other files (symbolic links) were not followed.", "")
		}
		details := authoring.Details{
			Title: cmp.Or(strings.TrimSpace(options.Title), found.Title, name), Description: found.Description, Language: languageOf(found, in.Report),
		}
		stored := 0
		result.Course, err = pending.CreateCourse(ctx, details, func() {
			stored++
			in.Progress.Tell("Saving the draft", stored, result.Lessons)
		})
		reportDetails(in.Report, details, result.Course.Details)
		return err
	})
	if err != nil {
		return nil, err
	}
	return result, nil
}

// importing runs work with an import whose library in has, and clears away what work did not keep.
func (s *Service) importing(ctx context.Context, actor accounts.Actor, in *course.Input, work func(*authoring.Import) error) error {
	pending, err := s.drafts.BeginImport(actor)
	if err != nil {
		return err
	}
	release, err := s.takeTurn(ctx)
	if err != nil {
		return err
	}
	defer release()
	defer func() {
		if err := pending.Close(ctx); err != nil { // the sweeper gets what is left
			slog.WarnContext(ctx, "clearing up after an import", "error", err)
		}
	}()
	in.Library = library{ctx, pending}
	return work(pending)
}

func (result *Imported) addOutline(ctx context.Context, pending *authoring.Import, in *course.Input, found *course.Course) error {
	total := found.LessonCount()
	if max(total, len(found.Sections)) > maxLessons {
		return fault.New(fault.TooLarge, "%s has over %d lessons, which is the limit. Import it in parts.", in.Name, maxLessons)
	}
	for _, section := range found.Sections {
		reportTitle(in.Report, course.Place{}, section.Title, pending.AddSection(section.Title))
		result.Sections++
		for _, lesson := range section.Lessons {
			if err := cmp.Or(ctx.Err(), in.Err()); err != nil {
				return err
			}
			if err := result.addLesson(pending, lesson); err != nil {
				return err
			}
			result.Lessons++
			in.Progress.Tell("Reading lessons", result.Lessons, total)
		}
	}
	return nil
}

func (result *Imported) addLesson(pending *authoring.Import, lesson course.Lesson) error {
	content, err := lesson.Load()
	if err != nil {
		return err
	}
	at := lesson.Place()
	outcome, err := pending.AddLesson(authoring.ImportedLesson{
		Slug: lesson.Slug, Title: lesson.Title, Blocks: content.Blocks, Quiz: content.Quiz, Notes: content.Notes, Pictures: content.Pictures,
	})
	if refusal := fault.As(err); refusal != nil {
		return fault.New(refusal.Code, "%s: %v", at, refusal)
	} else if err != nil {
		return err
	}
	result.Questions += outcome.Questions.Added
	reportTitle(result.Report, at, lesson.Title, outcome.Title)
	reportNotes(result.Report, at, content.Notes)
	reportNotes(result.Report, at, outcome.Notes)
	reportQuestions(result.Report, outcome.Questions, func(index int) course.Place {
		if index < len(content.QuestionPlaces) {
			return content.QuestionPlaces[index]
		}
		return course.Place{File: at.File, Lesson: at.Lesson, Question: index + 1}
	})
	return nil
}
