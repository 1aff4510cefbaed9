package cartridge_test

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/exchange/cartridge"
	"github.com/lectern/lectern/exchange/course"
	"github.com/lectern/lectern/exchange/course/coursetest"
	"github.com/lectern/lectern/quiz"
)

// sharedData gives a path among the outside test files, and skips the test where they are absent.
func sharedData(t testing.TB, name string) string {
	t.Helper()
	path := filepath.Join("..", "..", "..", "shared", "data", name)
	if _, err := os.Stat(path); err != nil {
		t.Skipf("%s is absent", path)
	}
	return path
}

// imported is a course that was read whole, with its quizzes validated.
type imported struct {
	*course.Course
	contents map[string]course.Content // by slug
	library  coursetest.Library
	report   string
}

func tryRead(files fs.FS) (imported, error) {
	in, library := coursetest.Input(files)
	read, err := cartridge.Read(in)
	if err != nil {
		return imported{}, err
	}
	result := imported{Course: read, contents: map[string]course.Content{}, library: library}
	for _, lesson := range read.Lessons() {
		if result.contents[lesson.Slug], err = lesson.Load(); err != nil {
			return imported{}, err
		}
	}
	result.report = in.Report.String()
	return result, nil
}

func read(t testing.TB, files fs.FS) imported {
	t.Helper()
	result, err := tryRead(files)
	if err != nil {
		t.Fatal(err)
	}
	for slug, content := range result.contents {
		if _, notes, err := blocks.Normalize(content.Blocks, blocks.Options{Media: result.kind}); err != nil || notes != nil {
			t.Fatalf("%s is not in normal form: %v %v", slug, notes, err)
		}
		if content.Quiz != nil {
			valid, _, err := quiz.Validate(*content.Quiz, quiz.Options{Media: result.kind})
			if err != nil {
				t.Fatalf("the quiz of %s: %v", slug, err)
			}
			content.Quiz = &valid
			result.contents[slug] = content
		}
	}
	return result
}

func (c imported) kind(id string) (string, bool) {
	media, ok := c.library[id]
	return media.Kind, ok
}

// outline has a line for each section: its title, and its lessons with their numbers of questions.
func (c imported) outline() string {
	var lines []string
	for _, section := range c.Sections {
		var titles []string
		for _, lesson := range section.Lessons {
			if q := c.contents[lesson.Slug].Quiz; q != nil {
				lesson.Title += fmt.Sprintf(" [%d]", len(q.Questions))
			}
			titles = append(titles, lesson.Title)
		}
		lines = append(lines, strings.TrimSpace(section.Title+" > "+strings.Join(titles, " | ")))
	}
	return strings.Join(lines, "\n")
}

// markdown gives a lesson's text, with media by kind and name.
func (c imported) markdown(slug string) string {
	document := c.contents[slug].Blocks
	text := blocks.ToMarkdown(document)
	for _, id := range document.MediaIDs() {
		text = strings.ReplaceAll(text, "{id="+id+"}", "{"+c.library[id].Kind+" "+c.library[id].Name+"}")
	}
	return strings.TrimSpace(text)
}

func (c imported) keys(slug string) string {
	var lines []string
	if q := c.contents[slug].Quiz; q != nil {
		for _, question := range q.Questions {
			lines = append(lines, key(question))
		}
	}
	return strings.Join(lines, "\n")
}

// key gives a question's type and right answer, whatever the order of its options.
func key(q quiz.Question) string {
	var parts []string
	for _, option := range q.Options {
		if option.Correct {
			parts = append(parts, option.Text)
		}
	}
	for _, pair := range q.Pairs {
		parts = append(parts, pair.Left+"="+pair.Right)
	}
	slices.Sort(parts)
	parts = slices.Concat(parts, q.Accepted, q.Items)
	for _, blank := range q.Blanks {
		parts = append(parts, strings.Join(blank.Accepted, "/"))
	}
	if q.Answer != nil {
		parts = append(parts, fmt.Sprint(*q.Answer))
	}
	if q.Value != "" {
		parts = append(parts, strings.TrimSuffix(string(q.Value+"±"+q.Tolerance), "±"))
	}
	return string(q.Type) + ": " + strings.Join(parts, ", ")
}

// pack makes a package of names and contents.
func pack(files ...string) fstest.MapFS {
	result := fstest.MapFS{}
	for file := range slices.Chunk(files, 2) {
		result[file[0]] = &fstest.MapFile{Data: []byte(file[1])}
	}
	return result
}

func manifest(items, resources string) string {
	return `<?xml version="1.0" encoding="UTF-8"?>
<manifest xmlns="http://www.imsglobal.org/xsd/imsccv1p2/imscp_v1p1">
<organizations><organization><item identifier="root">` + items + `</item></organization></organizations>
<resources>` + resources + `</resources>
</manifest>`
}

func item(title, resource string, children ...string) string {
	return fmt.Sprintf(`<item identifier="item-%s" identifierref="%s"><title>%s</title>%s</item>`, title, resource, title, strings.Join(children, ""))
}

func resource(id, typeName, file string) string {
	return fmt.Sprintf(`<resource identifier="%s" type="%s"><file href="%s"/></resource>`, id, typeName, file)
}

func same(t testing.TB, got, want string) {
	t.Helper()
	if want = strings.TrimSpace(want); got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}

func holds(t testing.TB, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is missing from:\n%s", part, text)
		}
	}
}

func lacks(t testing.TB, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if strings.Contains(text, part) {
			t.Errorf("%q should not be in:\n%s", part, text)
		}
	}
}
