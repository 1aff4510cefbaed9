package transfer_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/internal/browsertest"
	"github.com/lectern/lectern/internal/sitetest"
)

// catchDownload sends the export form from the page, in place of the browser, and keeps the answer's bytes.
const catchDownload = `(HTMLFormElement.prototype.submit = async function () {
	const answer = await fetch(this.action, {method: "POST", body: new FormData(this)});
	window.downloaded = [...new Uint8Array(await answer.arrayBuffer())];
}, true)`

func TestACourseGoesInAndOutInABrowser(t *testing.T) {
	site := sitetest.SQLite(t)
	b := browsertest.New(t, site.URL)
	b.SetCookies(site.Person(accounts.Instructor).Cookie)
	file := filepath.Join(t.TempDir(), "tides.md")
	sitetest.Must(t, os.WriteFile(file, []byte("# Tides\n\n[Moon](moon.md) ![Sea](sea.png)\n\n```mermaid\nflowchart LR\n  Moon --> Sea\n```\n"), 0o600))

	b.Go("/panel/import")
	b.ExpectError("422")
	b.Click("#import button")
	b.WaitText("Choose a file or a folder")
	b.Inspect("import")
	b.Upload("#file", file)
	b.Click("#import button")
	b.WaitText("was imported")
	b.Click(".report summary")
	b.WaitText("tides.md, line 3")
	b.Inspect("imported")

	b.Go("/panel/courses/tides/lessons/tides/questions")
	b.Fill("#text", "Pair them. {=Full -> Spring =Half -> Neap =None -> Calm}\n\nDiscuss. {}")
	b.Follow("Add questions")
	b.WaitText("Added 1 question")
	b.Inspect("questions")

	b.Go("/panel/courses/tides/export")
	b.Follow("Moodle")
	b.Inspect("export")
	browsertest.Eval[bool](b, catchDownload)
	b.Press("Download for Moodle")
	b.WaitUntil(`window.downloaded && document.querySelector(".transfer-progress").hidden`)
	var cartridge []byte
	for _, value := range browsertest.Eval[[]int](b, "window.downloaded") {
		cartridge = append(cartridge, byte(value))
	}
	if names := namesInZip(t, cartridge); !strings.Contains(names, "diagram.png") {
		t.Fatalf("no picture of the diagram in %s", names)
	}
	files, err := zip.NewReader(bytes.NewReader(cartridge), int64(len(cartridge)))
	sitetest.Must(t, err)
	picture, _ := fs.ReadFile(files, "web_resources/diagram.png")
	drawn, err := png.DecodeConfig(bytes.NewReader(picture))
	sitetest.Must(t, err)
	if page, _ := fs.ReadFile(files, "pages/tides.html"); !strings.Contains(string(page), fmt.Sprintf(`diagram.png" width="%d"`, drawn.Width/2)) {
		t.Errorf("a picture of %d pixels should be shown in half of them:\n%s", drawn.Width, page)
	}
}
