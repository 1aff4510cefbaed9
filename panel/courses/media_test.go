package courses_test

import (
	"bytes"
	"io"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/authoring/media"
	"github.com/lectern/lectern/internal/sitetest"
)

func film(size int) []byte {
	content := make([]byte, size)
	_, _ = rand.NewChaCha8([32]byte{}).Read(content)
	copy(content, "\x00\x00\x00\x18ftypisom\x00\x00\x02\x00isommp41")
	return content
}

func TestTheBytesDecideHowAFileIsServed(t *testing.T) {
	each(t, accounts.Instructor, func(t *testing.T, teacher teacher) {
		picture := teacher.upload(`C:\Pictures\página "1".html`, blankPNG(3, 2))
		equal(t, picture, uploaded{
			ID: picture.ID, Kind: "image", Name: `página "1".html`, URL: chemistry + "/media/" + picture.ID, Width: 3, Height: 2, Size: len(blankPNG(3, 2)),
		})
		equal(t, teacher.Get(picture.URL).Want(200).Header.Get("Content-Type"), "image/png")

		page := teacher.upload("photo.png", []byte("<!doctype html><p>A page</p>"))
		header := teacher.Get(page.URL).Want(200).Header
		equal(t, page.Kind+" "+header.Get("Content-Type")+" "+header.Get("Content-Disposition"), "file application/octet-stream attachment; filename=photo.png")

		drawing := teacher.Get(teacher.upload("a.svg", []byte(`<svg onload="go()"><script>go()</script><circle r="1"/></svg>`)).URL).Want(200, "<circle").Lacks("go()")
		says(t, drawing.Header.Get("Content-Security-Policy"), "sandbox")
		equal(t, teacher.count(`audit_entries WHERE action = 'media.add'`), 3)
	})
}

func TestVideoOfAnyLengthComesBackWholeAndSeeks(t *testing.T) {
	each(t, accounts.Instructor, func(t *testing.T, teacher teacher) {
		var file uploaded
		var content []byte
		for _, size := range []int{100, 256 << 10, 2 << 20, 4<<20 + 1} {
			content = film(size)
			file = teacher.upload("talk", content)
			equal(t, file.Kind == "video" && teacher.Get(file.URL).Want(200).Body == string(content), true)
		}
		equal(t, teacher.Get(file.URL, "Range", "bytes=2097000-2097999").Want(206).Body == string(content[2097000:2098000]), true)
		equal(t, teacher.count("loose_blobs"), 0)
	})
}

func TestRefusedUploadsSayWhyAndLeaveNothing(t *testing.T) {
	each(t, accounts.Instructor, func(t *testing.T, teacher teacher) {
		teacher.send("nothing.txt", nil).Want(422, `"code":"invalid"`, "nothing.txt is empty")
		teacher.send("half.png", blankPNG(90, 90)[:60]).Want(422, "cut short")
		teacher.send("IMG_1.jpg", []byte("\x00\x00\x00\x18ftypheic\x00\x00\x00\x00mif1heic")).Want(422, "HEIC", "Save it as JPEG or PNG")
		teacher.Post(chemistry+"/media", fields("a", "b")).Want(422, "not a form")
		teacher.Do(http.MethodPost, "/panel/courses/other/media", strings.NewReader("text")).Want(404, `"not_found"`)
		teacher.PostJSON(chemistry+"/embeds", sitetest.Args{"url": "https://example.com/video"}).Want(422, "YouTube or Vimeo")
		teacher.PostJSON(chemistry+"/embeds", []int{1}).Want(422, "as JSON")

		broken := io.MultiReader(bytes.NewReader(film(3<<20)), iotest.ErrReader(io.ErrUnexpectedEOF))
		_, err := teacher.site.Drafts.AddMedia(t.Context(), teacher.Actor, "chemistry", "talk.mp4", broken)
		says(t, err.Error(), "Only part of talk.mp4 arrived")
		equal(t, teacher.count("media")+teacher.count("media_chunks")+teacher.count("loose_blobs"), 0)
	})
}

func TestAnUploadDeclaredTooLargeIsRefusedUnread(t *testing.T) {
	teacher := newTeacher(t, sitetest.SQLite(t), accounts.Instructor)
	request := httptest.NewRequestWithContext(t.Context(), http.MethodPost, chemistry+"/media", iotest.ErrReader(io.ErrClosedPipe))
	request.ContentLength, request.Header = media.MaxBytes+1, teacher.Header.Clone()
	request.Header.Set("Accept", "application/json")
	answer := httptest.NewRecorder()
	teacher.site.Engine.ServeHTTP(answer, request)
	equal(t, answer.Code, http.StatusRequestEntityTooLarge)
	says(t, answer.Body.String(), "500 MB")
}

func TestOthersWriteWhileAnUploadWaits(t *testing.T) {
	each(t, accounts.Instructor, func(t *testing.T, teacher teacher) {
		content, done := film(5<<20), make(chan error)
		body, sender := io.Pipe()
		go func() {
			_, err := teacher.site.Drafts.AddMedia(t.Context(), teacher.Actor, "chemistry", "talk.mp4", body)
			done <- err
		}()
		_, err := sender.Write(content[:3<<20])
		sitetest.Must(t, err)
		equal(t, teacher.count("media_chunks"), 8)
		teacher.submit(sections, "title", "Meanwhile")

		teacher.site.Advance(7 * time.Hour)
		sitetest.Must(t, teacher.site.Drafts.SweepMedia(t.Context()))
		sitetest.Must(t, sender.Close())
		says(t, (<-done).Error(), "given up")
		equal(t, teacher.count("media")+teacher.count("media_chunks"), 0)
	})
}

func TestSweepingTakesOnlyAbandonedBytes(t *testing.T) {
	each(t, accounts.Instructor, func(t *testing.T, teacher teacher) {
		kept := teacher.upload("kept.png", blankPNG(1, 1))
		command := accounts.Actor{Person: teacher.Person.Person, Connection: accounts.Connection{ID: "import", Kind: accounts.Command}}
		_, err := teacher.site.Drafts.StoreMedia(t.Context(), command, "never attached", bytes.NewReader(film(3<<20)))
		sitetest.Must(t, err)
		sitetest.Must(t, teacher.site.Drafts.SweepMedia(t.Context()))
		equal(t, teacher.count("media_chunks"), 13)
		teacher.site.Advance(7 * time.Hour)
		sitetest.Must(t, teacher.site.Drafts.SweepMedia(t.Context()))
		equal(t, teacher.count("media_chunks")+teacher.count("loose_blobs"), 1)
		teacher.Get(kept.URL).Want(200)
	})
}

func TestAgentsKeepMediaAndLearnersGetItOncePublished(t *testing.T) {
	each(t, accounts.Instructor, func(t *testing.T, teacher teacher) {
		var video uploaded
		teacher.PostJSON(chemistry+"/embeds", sitetest.Args{"url": "https://youtu.be/abcdefghijk?t=5"}).Want(200).Decode(&video)
		equal(t, video.Kind+" "+video.URL, "embed https://www.youtube-nocookie.com/embed/abcdefghijk?start=5")
		teacher.Get(chemistry + "/media/" + video.ID).Want(404)
		picture := teacher.upload("dot.png", blankPNG(1, 1))
		teacher.save("chemistry/atoms", "Look.\n\n::media[A dot]{id="+picture.ID+"}\n\n::media[A talk]{id="+video.ID+"}")
		teacher.agent.Edit("chemistry/atoms", "Look.", "Behold.")
		teacher.Get(history+"?from=0&to=3").Want(200, picture.URL, video.URL)

		student := teacher.site.Person(accounts.Student)
		student.Get(picture.URL).Want(403)
		teacher.Publish("chemistry")
		student.Get("/learn/chemistry/atoms").Want(200, picture.ID, video.URL)
	})
}
