package editor_test

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/lectern/lectern/internal/browsertest"
	"github.com/lectern/lectern/internal/sitetest"
)

func TestPastingAndAddingMedia(t *testing.T) {
	newDesk(t).tell(t, pastingMarkdown, pastingFromWord, pastingFromGoogleDocs, copyingWithinTheEditor, addingFiles, fillingAWantedPicture)
}

func pastingMarkdown(d *desk) {
	d.open("a z\n\n| h |\n| --- |\n| c |")
	d.caretAfter("c")
	d.paste(map[string]string{"text/plain": "- w *x*\n- y"})
	d.WaitFor("td em")
	d.caretAfter("a ")
	d.paste(map[string]string{"text/plain": "**b**\r\n\r\n## c\r\n\r\n![A cell](cell.png)\r\n\r\n- d\r\n\r\ne "})
	d.WaitFor(".add-picture")
	d.Keys("!")
	d.stored("a **b**\n\n## c\n\nA cell\n\n- d\n\ne!z\n\n| h |\n| --- |\n| cw *x* y |")
	d.reopen()
	d.WaitFor(".add-picture")

	d.open("")
	d.paste(map[string]string{"text/plain": "## Only\n\n```go\nx\n```"})
	d.stored("## Only\n\n```go\nx\n```")
}

func wordItem(level, marker, text string) string {
	return `<p class=MsoListParagraphCxSpMiddle style='text-indent:-.25in;mso-list:` + level + ` lfo1'><![if !supportLists]><span
style='font-family:Symbol'><span style='mso-list:Ignore'>` + marker + `<span style='font:7.0pt "Times New Roman"'>&nbsp; </span></span></span><![endif]>` + text + "<o:p></o:p></p>\n"
}

func pastingFromWord(d *desk) {
	d.open("")
	d.paste(map[string]string{"text/plain": "Cells", "text/html": `<html xmlns:o="urn:schemas-microsoft-com:office:office"><head>
<style><!-- p.MsoNormal {margin:0in} --></style></head><body lang=EN-US style='tab-interval:.5in'><!--StartFragment-->
<h2>Cells<o:p></o:p></h2><p class=MsoNormal>A <b style='mso-bidi-font-weight:normal'>cell</b> holds
H<sub>2</sub>O.<o:p></o:p></p><p class=MsoNormal><o:p>&nbsp;</o:p></p>` +
		wordItem("l0 level1", "·", "Wall") + wordItem("l0 level2", "o", "Cellulose") + wordItem("l0 level1", "·", "Nucleus") +
		wordItem("l1 level1", "3.", "Divide") + `<table class=MsoTableGrid><tr><td colspan=2><p>Both</p></td></tr>
<tr><td rowspan=2><p>One</p><p>Two</p></td><td><p>x</p></td></tr><tr><td><p>y</p></td></tr></table>
<p class=MsoNormal><img src="file:///C:/Temp/clip_image001.png" alt="A leaf"></p><!--EndFragment--></body></html>`})
	d.stored("## Cells\n\nA **cell** holds H:sub[2]O.\n\n- Wall\n  - Cellulose\n- Nucleus\n\n3. Divide\n\n" +
		"| Both | |\n| --- | --- |\n| One Two | x |\n| | y |\n\nA leaf")
	d.WaitFor(".add-picture")
}

func picture(t testing.TB) []byte {
	drawn := image.NewGray(image.Rect(0, 0, 480, 120))
	for i := range drawn.Pix {
		drawn.Pix[i] = uint8(100 + i%480/4)
	}
	var encoded bytes.Buffer
	sitetest.Must(t, png.Encode(&encoded, drawn))
	return encoded.Bytes()
}

// mediaAt is the Markdown of the media block at an index, once that many are stored.
func (d *desk) mediaAt(index int) string {
	d.t.Helper()
	d.WaitUntil(`document.querySelectorAll("#lesson-body .media").length > %s && !document.querySelector(".uploading")`, index)
	return "{id=" + browsertest.Eval[string](d.Browser, tiptap+`.state.doc.children.filter(node => node.attrs.media)[%s].attrs.media`, index)
}

func pastingFromGoogleDocs(d *desk) {
	d.open("")
	d.paste(map[string]string{"text/plain": "Plain", "text/html": `<meta charset="utf-8"><b style="font-weight:normal;" id="docs-internal-guid-1">` +
		`<h2 dir="ltr"><span style="font-weight:700">Title</span></h2><p dir="ltr" style="line-height:1.38"><span style="font-weight:400">Plain </span>` +
		`<span style="font-weight:700;font-style:italic">both</span><span style="font-weight:400;vertical-align:super">2</span> ` +
		`<a href="https://example.com/" style="text-decoration:none"><span style="text-decoration:underline">link</span></a> <a href="javascript:x">no</a></p><br>` +
		`<ul><li aria-level="1"><p role="presentation"><span>One</span></p></li><ul><li aria-level="2"><p><span style="font-family:'Courier New',monospace">two</span></p></li></ul></ul>` +
		`<p><span><img src="data:image/png;base64,` + base64.StdEncoding.EncodeToString(picture(d.t)) + `"></span></p></b><br class="Apple-interchange-newline">`})
	d.stored("## Title\n\nPlain ***both***:sup[2] [link](https://example.com/) no\n\n- One\n  - `two`\n\n::media[]" + d.mediaAt(0) + "}")
}

func copyingWithinTheEditor(d *desk) {
	d.open(everyBlock + "\n\n0. loose\n\n1. ```c,x\n   first\n   ```\n\n:::aside A *title*\n:::")
	whole := strings.TrimSpace(d.head().Markdown())
	copied := browsertest.Eval[string](d.Browser, `(({view}) => view.serializeForClipboard(view.state.doc.slice(0)).dom.innerHTML)(`+tiptap+`)`)
	d.open("")
	d.paste(map[string]string{"text/plain": "Everything", "text/html": copied})
	d.stored(whole)
}

func (d *desk) choosePicture() {
	d.t.Helper()
	file := filepath.Join(d.t.TempDir(), "shades.png")
	sitetest.Must(d.t, os.WriteFile(file, picture(d.t), 0o600))
	d.Upload("#file-picker", file)
}

func addingFiles(d *desk) {
	d.open("")
	d.Keys("/pic" + enter)
	d.choosePicture()
	d.Press("Add alt text")
	d.Keys("Grey\tShades")
	d.Screenshot("editor-media")
	d.Keys(enter)
	d.Click(".editor-tail")
	const transfer = `(transfer => (transfer.items.add(new File([%s], "notes.txt")), transfer))(new DataTransfer())`
	browsertest.Eval[bool](d.Browser, `document.activeElement.dispatchEvent(new ClipboardEvent("paste", {bubbles: true, clipboardData: `+transfer+`}))`, "pasted")
	pasted := d.mediaAt(1)
	x, y := d.middleOf("#lesson-body > p:last-child")
	browsertest.Eval[bool](d.Browser, tiptap+`.view.dom.dispatchEvent(new DragEvent("drop",
		{bubbles: true, cancelable: true, clientX: %s, clientY: %s, dataTransfer: `+transfer+`}))`, x, y, "dropped")
	dropped := d.mediaAt(2)
	d.Click(".editor-tail")
	d.Keys("/you" + enter + "https://example.com/video" + enter)
	d.WaitFor(".ask .field-error")
	d.Fill(".ask input", "https://youtu.be/abcdefghijk")
	d.Keys(enter)
	d.stored("::media[Grey]" + d.mediaAt(0) + ` caption="Shades"}` + "\n\n::media[]" + pasted + "}\n\n::media[]" + dropped + "}\n\n::media[]" + d.mediaAt(3) + "}")
	d.WaitText("notes.txt")
	d.Inspect("editor-files")
}

func fillingAWantedPicture(d *desk) {
	d.open("Before.\n\n![A cell](cell.png)\n\nAfter.")
	d.Press("Add a picture here")
	d.choosePicture()
	d.stored("Before.\n\n::media[A cell]" + d.mediaAt(0) + "}\n\nAfter.")
	d.reopen()
	d.WaitUntil(`document.querySelector("#lesson-body img").naturalWidth === 480 && !document.querySelector(".add-picture")`)
}
