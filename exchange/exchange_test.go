package exchange_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/exchange"
	"github.com/lectern/lectern/internal/fault"
	"github.com/lectern/lectern/internal/sitetest"
)

type desk struct {
	testing.TB
	*exchange.Service
	site    *sitetest.Site
	teacher *sitetest.Person
}

func deskAt(t testing.TB, site *sitetest.Site) desk {
	return desk{t, exchange.New(site.Drafts, site.URL), site, site.Person(accounts.Instructor)}
}

func eachDesk(t *testing.T, test func(t *testing.T, d desk)) {
	sitetest.Each(t, func(t *testing.T, site *sitetest.Site) { test(t, deskAt(t, site)) })
}

// folder takes names and contents in turn.
func (d desk) folder(namesAndContents ...string) string {
	files, location := fstest.MapFS{}, filepath.Join(d.TempDir(), "my-course")
	for i := 0; i < len(namesAndContents); i += 2 {
		files[namesAndContents[i]] = &fstest.MapFile{Data: []byte(namesAndContents[i+1])}
	}
	sitetest.Must(d, os.CopyFS(location, files))
	return location
}

func (d desk) bring(location string) *exchange.Imported {
	d.Helper()
	imported, err := d.ImportPath(d.Context(), d.teacher.Actor, location, exchange.ImportOptions{})
	sitetest.Must(d, err)
	return imported
}

func (d desk) save(request exchange.Export, name string) string {
	d.Helper()
	location := filepath.Join(d.TempDir(), name)
	_, err := d.Save(d.Context(), d.teacher.Actor, request, location)
	sitetest.Must(d, err)
	return location
}

func (d desk) count(table string) (rows int) {
	sitetest.Must(d, d.site.DB.Get(d.Context(), &rows, `SELECT count(*) FROM `+table))
	return rows
}

func wantAll(t testing.TB, got string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(got, want) {
			t.Errorf("no %q in:\n%s", want, got)
		}
	}
}

// wantSameAfterRoundTrip exports a draft, imports that, and compares the export of the copy with the first.
func (d desk) wantSameAfterRoundTrip(course string) (first string) {
	d.Helper()
	request := exchange.Export{Course: course, Format: exchange.Markdown, Draft: true}
	first = d.save(request, "first")
	copied := d.bring(d.save(request, "first.zip"))
	if groups := copied.Report.Groups(); len(groups) != 1 || !strings.HasSuffix(copied.Course.Title, " (2)") {
		d.Errorf("only the title should have changed:\n%s", copied.Report)
	}
	request.Course = copied.Course.Slug
	differing := regexp.MustCompile(`(?m)^(Exported by.*|\w+ course.yaml|title:.*)$`)
	for _, name := range []string{".lectern-export", "course.yaml"} {
		before, _ := os.ReadFile(filepath.Join(first, name))
		after, err := os.ReadFile(filepath.Join(d.save(request, "second"), name))
		if err != nil || !bytes.Equal(differing.ReplaceAll(before, nil), differing.ReplaceAll(after, nil)) {
			d.Errorf("%s was\n%s\nand is\n%s", name, before, after)
		}
	}
	return first
}

func TestAnImportIsAnAuditedDraftWithoutItsBadParts(t *testing.T) {
	eachDesk(t, func(t *testing.T, d desk) {
		imported := d.bring(d.folder(
			"1-a.md", "# Same\n\n[Next](2-b.md)\n\n![Ramp](ramp.svg)\n\n![Broken](broken.png)\n\n<script>x</script>",
			"2-b.md", "# Same", "3-c.md", "# "+strings.Repeat("long ", 60), "ramp.svg", sitetest.ShowcasePicture, "broken.png", "\x89PNG\r\n\x1a\nxx",
			"1-a.quiz.yaml", "questions:\n- {type: true_false, prompt: Fine, answer: False}\n- {type: single, prompt: Bad, options: [{text: a}, {text: b}]}\n"))
		wantAll(t, imported.Report.String(), "1-a.quiz.yaml, line 3: options", "1-a.md, line 7: broken.png cannot be read", "1-a.md, line 9", "“Same (2)”", "…”")
		lesson := d.teacher.Agent().Read("my-course/same")
		wantAll(t, lesson.String("markdown"), "[Next](same-2)", "::media[Ramp]")
		if lesson.At("quiz.questions.0.answer") != false || imported.Questions != 1 || lesson.String("status") != "draft" {
			t.Errorf("got %v", lesson.Structured)
		}
		if audited := d.count(`audit_entries WHERE action IN ('course.create', 'section.create', 'lesson.create', 'media.add')`); audited != 6 {
			t.Errorf("got %d audit entries", audited)
		}
		d.site.Person(accounts.Student).Get("/learn/my-course").Want(404)
	})
}

func TestAFailedImportLeavesNothing(t *testing.T) {
	eachDesk(t, func(t *testing.T, d desk) {
		location := d.folder("1.md", "![Ramp](ramp.svg)", "ramp.svg", sitetest.ShowcasePicture, "2.md", "Text", "2.quiz.yaml", "questions:\n\t- a")
		_, err := d.ImportPath(t.Context(), d.teacher.Actor, location, exchange.ImportOptions{})
		wantAll(t, fault.As(err).Error(), "2.quiz.yaml, line 2")
		if rows := d.count("courses") + d.count("media_chunks") + d.count("loose_blobs"); rows != 0 {
			t.Errorf("%d rows were left", rows)
		}
	})
}

func TestAMoodleBackupIsNamedAsOne(t *testing.T) {
	d, emptyZip := deskAt(t, sitetest.SQLite(t)), "PK\x05\x06"+strings.Repeat("\x00", 18)
	for _, content := range []string{emptyZip, "\x1f\x8b"} {
		_, err := d.ImportFile(t.Context(), d.teacher.Actor, "backup.mbz", strings.NewReader(content), int64(len(content)), exchange.ImportOptions{})
		wantAll(t, fmt.Sprint(err), "Moodle backup")
	}
}

func TestOnlyItsStaffMoveACourse(t *testing.T) {
	eachDesk(t, func(t *testing.T, d desk) {
		agent := d.teacher.Showcase()
		for _, actor := range []accounts.Actor{agent.Actor, d.site.Person(accounts.Student).Actor} {
			if _, err := d.ImportPath(t.Context(), actor, d.folder("a.md", "A"), exchange.ImportOptions{}); !fault.Is(err, fault.Forbidden) {
				t.Errorf("import: %v", err)
			}
		}
		stranger := d.site.Person(accounts.Instructor).Actor
		if _, err := d.Preview(t.Context(), stranger, exchange.Export{Course: "mechanics", Format: exchange.GIFT}); !fault.Is(err, fault.NotFound) {
			t.Errorf("export: %v", err)
		}
		if _, err := d.ImportQuestions(t.Context(), stranger, "mechanics/forces", "q", strings.NewReader("Q {T}")); !fault.Is(err, fault.NotFound) {
			t.Errorf("questions: %v", err)
		}
	})
}

func TestEveryBlockAndQuestionComesBack(t *testing.T) {
	eachDesk(t, func(t *testing.T, d desk) {
		d.teacher.Showcase()
		// The showcase's files never passed the media checks, so the first import alters them.
		checked := d.bring(d.save(exchange.Export{Course: "mechanics", Format: exchange.Markdown, Draft: true}, "draft"))
		original, copied := d.teacher.Agent().Read("mechanics/forces"), d.teacher.Agent().Read(checked.Course.Slug+"/forces")
		mediaID := regexp.MustCompile(`\{id=\w+`)
		shown := func(lesson sitetest.Result) string {
			return mediaID.ReplaceAllString(fmt.Sprint(lesson.String("markdown"), lesson.At("quiz")), "")
		}
		if shown(original) != shown(copied) {
			t.Errorf("got\n%s\nwant\n%s", shown(copied), shown(original))
		}
		draft := d.wantSameAfterRoundTrip(checked.Course.Slug)
		outline, _ := os.ReadFile(filepath.Join(draft, "course.yaml"))
		wantAll(t, string(outline), "waves")
		outline, err := os.ReadFile(filepath.Join(d.save(exchange.Export{Course: "mechanics", Format: exchange.Markdown}, "release"), "course.yaml"))
		if err != nil || bytes.Contains(outline, []byte("waves")) {
			t.Errorf("the release has a draft lesson: %s, %v", outline, err)
		}
	})
}

func TestOurCartridgesAndBanksComeBack(t *testing.T) {
	d := deskAt(t, sitetest.SQLite(t))
	agent := d.teacher.Showcase()
	for _, format := range []exchange.Format{exchange.Cartridge, exchange.Canvas} {
		if back := d.bring(d.save(exchange.Export{Course: "mechanics", Format: format}, "c.imscc")); back.Lessons < 2 || back.Questions < 6 {
			t.Errorf("%s gave %+v:\n%s", format.Name, back, back.Report)
		}
	}
	for name, format := range map[string]exchange.Format{"GIFT": exchange.GIFT, "Moodle XML": exchange.MoodleXML} {
		bank, err := os.ReadFile(d.save(exchange.Export{Course: "mechanics", Format: format}, "bank"))
		sitetest.Must(t, err)
		back, err := d.ImportQuestions(t.Context(), d.teacher.Actor, agent.Draft("Banks", name, "Text"), "bank.txt", bytes.NewReader(bank))
		if err != nil || back.Format != name || back.Added < 6 {
			t.Errorf("%s gave %+v, %v", name, back, err)
		}
	}
}

func TestQuestionsAreAddedWhileTheyFit(t *testing.T) {
	eachDesk(t, func(t *testing.T, d desk) {
		lesson := d.teacher.Agent().Draft("Sums", "Adding", "Text")
		add := func(bank string, format string, added int, report string) {
			t.Helper()
			got, err := d.ImportQuestions(t.Context(), d.teacher.Actor, lesson, "bank.txt", strings.NewReader(bank))
			if err != nil || got.Format != format || got.Added != added {
				t.Fatalf("got %+v, %v", got, err)
			}
			wantAll(t, got.Report.String(), report)
		}
		const aiken = "\ufeffWhich is {1}?\r\nA. A set\r\nB. A list\r\nANSWER: A\r\n"
		add(aiken, "Aiken", 1, "")
		add(aiken, "Aiken", 0, "has already")
		add(strings.Repeat("Is it? {T}\n\n", 101), "GIFT", 99, "bank.txt, line 199")
	})
}

func TestPublicCoursesComeInWholeAndInOrder(t *testing.T) {
	const data = "../../shared/data/lessons"
	if _, err := os.Stat(data); err != nil {
		t.Skip("the public courses are not here")
	}
	for name, want := range map[string]struct {
		sections, lessons int
		first, last       string
	}{
		"ai-eng": {4, 61, "Dev Environment", ""}, "d2l-en": {2, 16, "Preliminaries", "Weight Decay"}, "hf-course-zh": {3, 25, "本章简介", "章末小测验"},
		"ms-copilot": {14, 26, "Getting Started with", "Codespaces"}, "rust-book": {23, 111, "The Rust", "G - How Rust"}, "shell-novice": {1, 7, "Introducing", "Finding Things"},
	} {
		t.Run(name, func(t *testing.T) {
			d := deskAt(t, sitetest.SQLite(t))
			imported := d.bring(filepath.Join(data, name))
			outline, err := d.site.Drafts.Outline(t.Context(), d.teacher.Actor, imported.Course.Slug)
			if err != nil || len(outline.Sections) != want.sections || len(outline.Lessons) != want.lessons {
				t.Fatalf("got %+v, %v", imported, err)
			}
			wantAll(t, outline.Lessons[0].Title, want.first)
			wantAll(t, outline.Lessons[want.lessons-1].Title, want.last)
			d.wantSameAfterRoundTrip(imported.Course.Slug)
		})
	}
}
