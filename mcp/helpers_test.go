package mcp_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/internal/database"
	"github.com/lectern/lectern/internal/sitetest"
)

type args = sitetest.Args

// desk is an instructor and their agent, on one site.
type desk struct {
	*sitetest.Agent
	site    *sitetest.Site
	teacher *sitetest.Person
}

func eachDesk(t *testing.T, test func(t *testing.T, d desk)) {
	t.Helper()
	t.Parallel()
	sitetest.Each(t, func(t *testing.T, site *sitetest.Site) {
		teacher := site.Person(accounts.Instructor)
		test(t, desk{Agent: teacher.Agent(), site: site, teacher: teacher})
	})
}

func (d desk) markdown(lesson string) string { return d.Read(lesson).String("markdown") }

// place stores a picture in a course as an upload would, and returns its Markdown.
func (d desk) place(t *testing.T, course, alt string) string {
	t.Helper()
	const id = "m1"
	_, err := d.site.DB.Exec(t.Context(), `
		INSERT INTO media (course_id, id, kind, name, content_type, size, width, height, url, blob_id, created_at)
		VALUES ($1, $2, 'image', 'cell.png', 'image/png', 0, 1, 1, '', '', 0)`, d.teacher.CourseID(course), id)
	sitetest.Must(t, err)
	return fmt.Sprintf("::media[%s]{id=%s}", alt, id)
}

// comment starts a thread on a lesson as the review page would, and returns its id.
func (d desk) comment(t *testing.T, address, quote, text string) string {
	t.Helper()
	lesson, err := d.site.Drafts.Lesson(t.Context(), d.teacher.Actor, address)
	sitetest.Must(t, err)
	id := database.NewID()
	sitetest.Must(t, d.site.DB.Write(t.Context(), func(tx *database.Tx) error {
		if _, err := d.site.Drafts.LockOutline(t.Context(), tx, d.teacher.Actor, lesson.CourseID); err != nil {
			return err
		}
		_, err := tx.Exec(t.Context(), `
			INSERT INTO comments (id, thread_id, course_id, lesson_id, block_id, question_id, quote, body, person_id, connection_id, created_at)
			VALUES ($1, $1, $2, $3, '', '', $4, $5, $6, '', 0)`, id, lesson.CourseID, lesson.ID, quote, text, d.teacher.ID)
		return err
	}))
	return id
}

func same[T any](t *testing.T, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("got  %#.2000v\nwant %#.2000v", got, want)
	}
}

func holds(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Fatalf("%q is not in:\n%.3000s", part, text)
		}
	}
}

// prose is Markdown of about that many bytes, in which every paragraph is different.
func prose(bytes int) string {
	var text strings.Builder
	for n := 1; text.Len() < bytes; n++ {
		if n%8 == 1 {
			fmt.Fprintf(&text, "## Part %d\n\n", n/8+1)
		}
		fmt.Fprintf(&text, "Paragraph %d says that a **slice** shares its array, so a change through one is seen through the other, "+
			"until `append` outgrows capacity number %d and makes a copy.\n\n", n, n*7)
	}
	return strings.TrimSuffix(text.String(), "\n")
}

func truth(prompt string) args {
	return args{"type": "true_false", "prompt": prompt, "answer": true, "explanation": "So it is."}
}

func edit(lesson string, base int, find, replace string) args {
	return args{"lesson": lesson, "base_revision": base, "edits": []args{{"find": find, "replace": replace}}}
}
