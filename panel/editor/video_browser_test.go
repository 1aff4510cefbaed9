package editor_test

import (
	"encoding/base64"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/network"

	"github.com/lectern/lectern/authoring/media"
	"github.com/lectern/lectern/internal/browsertest"
	"github.com/lectern/lectern/internal/sitetest"
)

func TestUploadsAndVideo(t *testing.T) {
	newDesk(t).tell(t, aSlowUploadShowsProgressAndCanBeCancelled, anOversizedFileIsRefused, aVideoPlaysForLearners, anUnplayableVideoSaysSo)
}

// chooseVideo uploads content, followed by zeros up to size.
func (d *desk) chooseVideo(name string, content []byte, size int64) {
	d.t.Helper()
	file := filepath.Join(d.t.TempDir(), name)
	sitetest.Must(d.t, os.WriteFile(file, content, 0o600))
	sitetest.Must(d.t, os.Truncate(file, max(size, int64(len(content)))))
	d.Keys("/video" + enter)
	d.Upload("#file-picker", file)
}

func (d *desk) limitUploads(bytesPerSecond float64) {
	browsertest.Call(d.Browser, network.EmulateNetworkConditionsByRule, network.EmulateNetworkConditionsByRuleParams{
		MatchedNetworkConditions: []*network.Conditions{{DownloadThroughput: -1, UploadThroughput: bytesPerSecond}},
	})
}

func aSlowUploadShowsProgressAndCanBeCancelled(d *desk) {
	d.open("")
	d.limitUploads(1 << 20)
	defer d.limitUploads(-1)
	d.chooseVideo("lecture.mp4", nil, 100<<20)
	d.WaitUntil(`(share => share > 0 && share < 1)(document.querySelector(".uploading progress").value)`)
	d.Keys("Typed meanwhile.")
	d.Press("Markdown")
	d.WaitText("once the upload has finished")
	d.Screenshot("editor-uploading")
	d.Press("Cancel upload")
	d.WaitUntil(`!document.querySelector(".uploading")`)
	d.stored("Typed meanwhile.")
	if files, err := d.site.Drafts.AllMedia(d.t.Context(), d.teacher.Actor, d.teacher.CourseID("chemistry")); err != nil || len(files) > 0 {
		d.t.Errorf("a cancelled upload left %v (%v)", files, err)
	}
}

func anOversizedFileIsRefused(d *desk) {
	d.open("")
	d.chooseVideo("term.mp4", nil, media.MaxBytes+1)
	d.WaitText("term.mp4 was not added. A file can be at most 500 MB.")
}

// film has the browser record a few frames, 320 pixels wide.
func (d *desk) film() []byte {
	encoded := browsertest.Eval[string](d.Browser, `new Promise(resolve => {
		const canvas = Object.assign(document.createElement("canvas"), {width: 320, height: 180}), pen = canvas.getContext("2d");
		const recorder = new MediaRecorder(canvas.captureStream(), {mimeType: "video/webm;codecs=vp8"}), chunks = [];
		const drawing = setInterval(() => (pen.fillStyle = "hsl(" + performance.now() + " 50% 50%)", pen.fillRect(0, 0, 320, 180)), 30);
		recorder.ondataavailable = ({data}) => data.size > 0 && chunks.push(data) === 4 && recorder.stop();
		recorder.onstop = async () => (clearInterval(drawing), resolve(btoa(String.fromCharCode(...new Uint8Array(await new Blob(chunks).arrayBuffer())))));
		recorder.start(100);
	})`)
	film, err := base64.StdEncoding.DecodeString(encoded)
	sitetest.Must(d.t, err)
	return film
}

func aVideoPlaysForLearners(d *desk) {
	const plays = `(video => video.videoWidth === 320 && (video.muted = true, video.currentTime > 0 || !video.play()))(document.querySelector("video"))`
	d.open("")
	d.chooseVideo("colours.webm", d.film(), 0)
	block := "::media[]" + d.mediaAt(0) + "}"
	d.Keys("After it.")
	d.stored(block + "\n\nAfter it.")
	d.WaitUntil(plays)
	d.Screenshot("editor-video")
	d.teacher.Publish("chemistry")
	d.Go("/learn/" + d.lesson)
	d.WaitUntil(plays)
	d.Screenshot("reader-video")
}

func anUnplayableVideoSaysSo(d *desk) {
	d.open("")
	d.chooseVideo("phone.mov", []byte("\x00\x00\x00\x14ftypqt  \x00\x00\x00\x00qt  "), 4096)
	d.WaitText("This browser cannot play it")
	d.WaitText("phone.mov")
	d.Screenshot("editor-unplayable")
	d.stored("::media[]" + d.mediaAt(0) + "}")
}
