package main

import (
	"bytes"
	"context"
	"database/sql"
	"fmt"
	"image"
	"image/png"
	"log"
	"math/rand/v2"
	"net/url"
	"path/filepath"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/authoring"
	"github.com/lectern/lectern/authoring/review"
	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/cmd/lectern/site"
	"github.com/lectern/lectern/internal/backup"
	"github.com/lectern/lectern/internal/database"
	"github.com/lectern/lectern/quiz"
)

const (
	lessonsPerCourse    = 40
	coursesPerColleague = 5
	// The teacher has only the first course, which is the same on both sites, so they get the same results on both.
	teacherEmail = "teacher@example.com"
	adminEmail   = "admin@example.com"
)

var ctx = context.Background()

// benchSite is a database that is filled, and ways into it.
type benchSite struct {
	*site.Site
	teacher, admin visitor
}

type visitor struct {
	actor, agent  accounts.Actor
	cookie, token string
}

func (r *run) source(kind, name string) string {
	if kind == "SQLite" {
		return filepath.Join(r.folder, name, "lectern.db")
	}
	server, schema := must(sql.Open("pgx", *postgresURL)), "lectern_bench_"+name
	r.later(func() { check(server.Close()) })
	if *keep == "" {
		schema += "_" + database.NewID()
		r.later(func() { must(server.ExecContext(ctx, "DROP SCHEMA "+schema+" CASCADE")) })
	}
	must(server.ExecContext(ctx, "CREATE SCHEMA IF NOT EXISTS "+schema))
	location := must(url.Parse(*postgresURL))
	query := location.Query()
	query.Set("search_path", schema)
	location.RawQuery = query.Encode()
	return location.String()
}

func (r *run) buildSite(kind, name string, courses int) *benchSite {
	s := &benchSite{Site: must(site.Open(ctx, site.Config{Database: r.source(kind, name), URL: "http://127.0.0.1", Now: time.Now}))}
	r.later(func() { check(s.Close()) })
	built := must(backup.InUse(ctx, s.DB))
	s.admin, s.teacher = s.visitor(adminEmail, accounts.Admin, built), s.visitor(teacherEmail, accounts.Instructor, built)
	if built {
		check(s.Drafts.UpdateSearch(ctx))
		return s
	}
	started := time.Now()
	s.addCourse(r.corpus, s.teacher, 0)
	var builders errgroup.Group
	builders.SetLimit(4)
	var colleague visitor
	for number := 1; number < courses; number++ {
		if number%coursesPerColleague == 1 {
			colleague = s.visitor(fmt.Sprintf("colleague-%d@example.com", number), accounts.Instructor, false)
		}
		owner := colleague
		builders.Go(func() error { s.addCourse(r.corpus, owner, number); return nil })
	}
	check(builders.Wait())
	check(s.Drafts.UpdateSearch(ctx))
	// As the server's own housekeeping would have, over the time that a site takes to grow.
	must(s.DB.Exec(ctx, `DELETE FROM receipts`))
	if s.DB.IsPostgres() {
		must(s.DB.Exec(ctx, `VACUUM ANALYZE`))
	}
	log.Printf("built the %s %s site in %s", name, kind, time.Since(started).Round(time.Second))
	return s
}

func (s *benchSite) visitor(email string, role accounts.Role, exists bool) (v visitor) {
	if !exists {
		must(s.Accounts.AddPerson(ctx, accounts.Operator, accounts.NewPerson{Email: email, Name: string(role), Role: role}))
	}
	person := must(s.Accounts.LocalPerson(ctx, email))
	v.cookie = must(s.Accounts.StartSignIn(ctx, person.ID, accounts.Browser{}))
	v.actor = must(s.Accounts.SignedIn(ctx, v.cookie))
	v.token = must(s.Accounts.CreateToken(ctx, v.actor, person.ID, "Benchmark", accounts.Limits{}))
	v.agent = must(s.Accounts.Authenticate(ctx, v.token))
	return v
}

func lessonAddress(course, lesson int) string {
	return fmt.Sprintf("course-%d/lesson-%d", course, lesson)
}

// addCourse makes a published course with history, and a few changes since. Past the first ten, lessons vary from 1 to 60 KB.
func (s *benchSite) addCourse(text *corpus, owner visitor, number int) {
	random := rand.New(rand.NewPCG(1, uint64(number)))
	course := must(s.Drafts.CreateCourse(ctx, owner.agent, authoring.Details{Title: fmt.Sprint("Course ", number)})).Course
	var section string
	for n := range lessonsPerCourse {
		if n%8 == 0 {
			section = must(s.Drafts.CreateSection(ctx, owner.agent, authoring.NewSection{Course: course, Title: fmt.Sprint("Section ", n/8)})).Section
		}
		size := usualLessonBytes
		if n >= 10 {
			size = min(60_000, 1000+int(random.ExpFloat64()*(usualLessonBytes-1000)))
		}
		must(s.Drafts.CreateLesson(ctx, owner.agent, authoring.NewLesson{
			Course: course, Section: section, Title: fmt.Sprint("Lesson ", n), Markdown: text.lesson(random, size),
		}))
		for pass := range 1 + random.IntN(3) {
			must(s.Drafts.Append(ctx, owner.agent, authoring.Addition{Lesson: lessonAddress(number, n), Markdown: fmt.Sprintf("Revised in pass %d.", pass)}))
		}
		if n%4 == 3 {
			must(s.Drafts.SetQuiz(ctx, owner.agent, authoring.QuizChange{Lesson: lessonAddress(number, n), Questions: []quiz.Question{
				{Type: quiz.TrueFalse, Prompt: "Is this so?", Answer: new(true), Explanation: "It is."},
				{Type: quiz.Single, Prompt: "Which?", Options: []quiz.Option{{Text: "This", Correct: true}, {Text: "That"}}, Explanation: "This."},
			}}))
		}
	}
	var drawn bytes.Buffer
	check(png.Encode(&drawn, image.NewGray(image.Rect(0, 0, 640, 480))))
	picture := must(s.Drafts.AddMedia(ctx, owner.actor, course, "picture.png", &drawn))
	must(s.Drafts.Append(ctx, owner.agent, authoring.Addition{
		Lesson: lessonAddress(number, lessonsPerCourse-1), Markdown: blocks.ToMarkdown(blocks.Document{{Type: blocks.Media, Kind: "image", MediaID: picture.ID, Alt: "Black"}}),
	}))
	must(s.Review.Publish(ctx, owner.actor, review.Everything(must(s.Drafts.Outline(ctx, owner.actor, course)))))
	for n := lessonsPerCourse - 3; n < lessonsPerCourse; n++ {
		must(s.Drafts.Append(ctx, owner.agent, authoring.Addition{Lesson: lessonAddress(number, n), Markdown: "Not published yet."}))
	}
}
