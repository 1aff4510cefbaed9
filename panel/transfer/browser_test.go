package transfer_test

import (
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
		t.Errorf("no picture of the diagram in %s", names)
	}
}
