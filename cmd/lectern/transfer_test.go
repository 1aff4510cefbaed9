package main

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/internal/sitetest"
)

func TestImportAndExportCommands(t *testing.T) {
	sitetest.Each(t, func(t *testing.T, site *sitetest.Site) {
		t.Chdir(t.TempDir())
		o, admin, teacher := operator{t, site}, site.Person(accounts.Admin), site.Person(accounts.Instructor)
		sitetest.Must(t, os.WriteFile("notes.md", []byte("# Tides\n\nThe moon pulls."), 0o600))
		sitetest.Must(t, os.WriteFile("bank.txt", []byte("Does it? {T}"), 0o600))
		if address := o.run("", "import notes.md --title Seas"); strings.TrimSpace(address) != "seas" {
			t.Errorf("printed %q", address)
		}
		o.run("", "import bank.txt --lesson seas/tides")
		o.fails("import bank.txt", "one lesson's quiz")
		o.fails("import nowhere", "no file or folder")

		o.fails("export seas --format markdown --out seas", "--draft")
		o.fails("export seas --format pdf --out seas", "moodle-xml")
		o.fails("export seas --format gift --draft --out notes.md", "not an earlier export")
		o.fails("export seas --format markdown --draft --out notes.md", "this export is a folder")
		o.fails("export seas --format gift --draft --out q.txt --as "+teacher.Email, "None of your courses")
		admin.Publish("seas")
		for _, format := range strings.Fields("markdown cartridge canvas scorm gift moodle-xml") {
			o.run("", "export seas --format "+format+" --out "+format)
			o.run("", "export seas --format "+format+" --out "+format)
		}
		if quiz, err := os.ReadFile(filepath.Join("markdown", "01-lessons", "01-tides.quiz.yaml")); !bytes.Contains(quiz, []byte("answer: true")) {
			t.Errorf("got %s, %v", quiz, err)
		}
		o.run("", "import markdown --as "+teacher.Email)
		if got := teacher.Agent().Read("Tides").String("markdown"); got != "The moon pulls.\n" {
			t.Errorf("got %q", got)
		}
	})
}

func TestProgressIsShownOnlyOnLongRuns(t *testing.T) {
	for _, terminal := range []bool{false, true} {
		var out bytes.Buffer
		bar := &progressBar{out: &out, terminal: terminal, quietTo: time.Now().Add(time.Hour)}
		bar.show("Finding lessons", 1, 0)
		bar.quietTo = time.Time{}
		bar.show("Reading lessons", 3, 9)
		if got := out.String(); strings.Contains(got, "Finding") || !strings.Contains(got, "Reading lessons") {
			t.Errorf("got %q", got)
		}
	}
}
