package cartridge

import (
	"cmp"
	"math"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/exchange/cartridge/qti"
	"github.com/lectern/lectern/exchange/course"
	"github.com/lectern/lectern/exchange/internal/adapt"
	"github.com/lectern/lectern/quiz"
)

// readQuizzes gives lessons their questions. It runs before any lesson is loaded, because a long quiz adds lessons.
func (r *reader) readQuizzes() error {
	pool, err := r.readBanks()
	if err != nil {
		return err
	}
	for done, s := range r.sections {
		var lessons []*lesson
		for _, l := range s.lessons {
			if lessons = append(lessons, l); l.source == nil || l.source.quiz == nil {
				continue
			}
			assessment, err := r.readQuiz(l)
			if err != nil {
				return err
			}
			lessons = append(lessons, r.fill(l, assessment.Intro, pool.itemsOf(assessment, r.Report))...)
		}
		s.lessons = lessons
		r.Progress.Tell("Reading quizzes", done+1, len(r.sections))
	}
	r.placeBanks(pool)
	return nil
}

func (r *reader) readQuiz(l *lesson) (*qti.Assessment, error) {
	res := l.source.quiz
	if !r.IsFile(res.file) {
		r.Report.Dropped(course.Place{File: manifestFile, Line: res.line}, missingItems, res.file)
		return &qti.Assessment{}, nil
	}
	file := res.file
	if richer := canvasQuizFile(res.id); r.IsFile(richer) {
		file = richer
	}
	assessment, _, err := r.readAssessment(file, path.Dir(res.file))
	if err == nil && len(assessment.Items)+len(assessment.Draws) == 0 && file != res.file {
		assessment, _, err = r.readAssessment(res.file, path.Dir(res.file))
	}
	if err != nil {
		return nil, err
	}
	settings, err := r.settingsOf(res)
	l.hidden = l.hidden || settings.unpublished
	if settings.description != "" {
		assessment.Intro = r.convertInQuiz(settings.description, l.at, path.Dir(res.file))
	}
	return assessment, err
}

func (r *reader) readAssessment(file, folder string) (assessment *qti.Assessment, title string, err error) {
	root, err := r.readXML(file)
	if err != nil {
		return nil, "", err
	}
	convert := func(html string, at course.Place) blocks.Document { return r.convertInQuiz(html, at, folder) }
	assessment, err = qti.Reader{File: file, Report: r.Report, Convert: convert}.Read(root)
	return assessment, qti.Title(root), err
}

func (r *reader) convertInQuiz(html string, at course.Place, folder string) blocks.Document {
	result := r.convert(html, at, folder, "")
	for _, note := range result.Notes {
		r.Report.Changed(at, adapt.TextAltered, note.Message)
	}
	return result.Blocks
}

// fill gives a lesson the items, and returns further lessons for those that one quiz has no room for.
func (r *reader) fill(first *lesson, intro blocks.Document, items []qti.Item) (more []*lesson) {
	l, size, points := first, 0, 0
	l.content.Blocks = intro
	for _, item := range items {
		grows := textSize(item)
		if size > 0 && (size+grows > quiz.MaxTextBytes*3/4 || len(l.content.QuestionPlaces) == quiz.MaxQuestions) {
			title := first.title + " (part " + strconv.Itoa(len(more)+2) + ")"
			l, size = &lesson{title: title, slug: r.slugs.Take(title), at: first.at, hidden: first.hidden}, 0
			more = append(more, l)
		}
		size += grows
		if l.content.Blocks = append(l.content.Blocks, item.Text...); item.Question == nil {
			continue
		}
		l.content.Quiz = cmp.Or(l.content.Quiz, &quiz.Quiz{PassPercent: quiz.DefaultPassPercent})
		l.content.Quiz.Questions = append(l.content.Quiz.Questions, *item.Question)
		l.content.QuestionPlaces = append(l.content.QuestionPlaces, item.Place)
		points += item.Question.Worth()
	}
	for _, part := range slices.Concat([]*lesson{first}, more) {
		if first.passPoints > 0 && part.content.Quiz != nil {
			part.content.Quiz.PassPercent = int(min(math.Round(100*first.passPoints/float64(points)), 100))
		}
	}
	if len(more) > 0 {
		r.Report.Changed(first.at, "Quizzes that are too long for one lesson were split into parts.", first.title)
	}
	return more
}

func textSize(item qti.Item) int {
	size := len(strings.TrimSpace(item.Text.Plain()))
	if item.Question != nil {
		for _, text := range (&quiz.Quiz{Questions: []quiz.Question{*item.Question}}).Texts() {
			size += len(text)
		}
	}
	return size
}
