package transfer_test

import (
	"archive/zip"
	"bytes"
	"io"
	"mime/multipart"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/internal/sitetest"
)

// send posts a form with files, given as field, name and content in turn.
func send(t *testing.T, person *sitetest.Person, path string, files []string, headers ...string) sitetest.Response {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	for i := 0; i < len(files); i += 3 {
		part, err := form.CreateFormFile(files[i], files[i+1])
		sitetest.Must(t, err)
		_, _ = io.WriteString(part, files[i+2])
	}
	sitetest.Must(t, form.Close())
	return person.Do("POST", path, &body, append(headers, "Content-Type", form.FormDataContentType())...)
}

func namesInZip(t *testing.T, data []byte) (names string) {
	reader, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	sitetest.Must(t, err)
	for _, file := range reader.File {
		names += file.Name + " "
	}
	return names
}

func TestImportingACourse(t *testing.T) {
	sitetest.Each(t, func(t *testing.T, site *sitetest.Site) {
		t.Setenv("TMPDIR", t.TempDir())
		teacher := site.Person(accounts.Instructor)
		send(t, teacher, "/panel/import", []string{"files", "knots/1-bends/1.md", "[x](<b>.md)", "files", "knots/2-hitches/1.md", "# <i>Clove"}).
			Want(200, "Knots</bdi> was imported", "2 lessons", "in 2 sections")
		send(t, teacher, "/panel/import", []string{"file", `C:\notes\<b>.md`, "# Tides\n\n[x](gone.md)"}, "Accept", "application/x-ndjson").
			Want(200, `{"step":"Finding lessons"`, `{"html":`, `\u0026lt;b\u0026gt;.md, line 3`)
		send(t, teacher, "/panel/import", []string{"file", "notes.pdf", "%PDF"}).Want(422, "notes.pdf cannot be imported")
		send(t, teacher, "/panel/import", []string{"files", "a/../../b.md", "B"}).Want(422, "leads outside")
		send(t, teacher, "/panel/import", nil).Want(422, "Choose a file")
		send(t, site.Person(accounts.Student), "/panel/import", nil).Want(403)
		teacher.Do("POST", "/panel/import", strings.NewReader("--x\r\nContent-Disposition: form-data; name=file; filename=a.md\r\n\r\n# Cut"),
			"Content-Type", "multipart/form-data; boundary=x").Want(422, "Only part")
		if left, _ := filepath.Glob(filepath.Join(os.TempDir(), "lectern-*")); len(left) > 0 {
			t.Errorf("%v were left", left)
		}
	})
}

func TestExportingACourse(t *testing.T) {
	sitetest.Each(t, func(t *testing.T, site *sitetest.Site) {
		const path = "/panel/courses/mechanics/export"
		teacher := site.Person(accounts.Instructor)
		teacher.Showcase()
		for to, file := range map[string]string{
			"moodle": "mechanics.imscc", "canvas": "-canvas.imscc", "lms": "-scorm.zip", "git": "-markdown.zip",
			"cartridge": "mechanics.imscc", "moodle-questions": "-questions.xml", "gift": "-gift.txt",
		} {
			teacher.Get(path+"?to="+to).Want(200, "release 1", "2 lessons", "Then, in")
			if got := teacher.Post(path, url.Values{"to": {to}}).Want(200).Header.Get("Content-Disposition"); !strings.HasSuffix(got, file) {
				t.Errorf("%s gave %s", to, got)
			}
		}
		for from, hasDraft := range map[string]bool{"release": false, "draft": true} {
			names := namesInZip(t, []byte(teacher.Post(path, url.Values{"to": {"git"}, "from": {from}}).Want(200).Body))
			if strings.Contains(names, "waves") != hasDraft || strings.Contains(names, "unused") != hasDraft {
				t.Errorf("the %s has %s", from, names)
			}
		}
		stranger := site.Person(accounts.Instructor)
		stranger.Get(path).Want(404)
		stranger.Post(path, url.Values{"to": {"git"}}).Want(404)
	})
}

func TestImportingQuestions(t *testing.T) {
	sitetest.Each(t, func(t *testing.T, site *sitetest.Site) {
		const path = "/panel/courses/sums/lessons/adding/questions"
		teacher := site.Person(accounts.Instructor)
		teacher.Agent().Draft("Sums", "Adding", "Text")
		teacher.Post(path, url.Values{"text": {"One and one? {#2}\n\nDiscuss. {}"}}).Want(200, "Added 1 question from GIFT", "line 3")
		send(t, teacher, path, []string{"file", "q.txt", "Even?\nA. 1\nB. 2\nANSWER: B"}).Want(200, "Added 1 question from Aiken")
		teacher.Post(path, url.Values{"text": {"My <notes>"}}).Want(422, "holds no questions", "My &lt;notes&gt;")
		site.Person(accounts.Instructor).Post(path, url.Values{"text": {"Yes? {T}"}}).Want(404)
	})
}
