// Package coursetest runs a format's reader or writer in memory, for tests.
package coursetest

import (
	"bytes"
	"io"
	"io/fs"
	"mime"
	"path"
	"strconv"
	"strings"
	"testing/fstest"
	"time"

	"github.com/lectern/lectern/authoring/media"
	"github.com/lectern/lectern/exchange/course"
)

// Library keeps media by id. It goes by a file's extension, and checks no bytes. It serves as a Course.Media too.
type Library map[string]course.Media

// Store implements course.Library.
func (l Library) Store(name string, body io.Reader) (course.Media, error) {
	data, err := io.ReadAll(body)
	if err != nil {
		return course.Media{}, err
	}
	contentType := mime.TypeByExtension(path.Ext(name))
	kind, _, _ := strings.Cut(contentType, "/")
	if kind != "image" && kind != "video" && kind != "audio" {
		kind = "file"
	}
	open := func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(data)), nil }
	return l.add(course.Media{Kind: kind, Name: name, ContentType: contentType, Size: int64(len(data)), Open: open}), nil
}

// Embed implements course.Library.
func (l Library) Embed(link string) (course.Media, error) {
	file, err := media.Embed(link, time.Time{})
	if err != nil {
		return course.Media{}, err
	}
	return l.add(course.Media{Kind: file.Kind, Name: file.Name, URL: file.URL}), nil
}

func (l Library) add(item course.Media) course.Media {
	item.ID = "m" + strconv.Itoa(len(l)+1)
	l[item.ID] = item
	return item
}

// Input gives a reader the files, which may be nil, and returns the library that its media goes to.
func Input(files fs.FS) (*course.Input, Library) {
	if files == nil {
		files = fstest.MapFS{}
	}
	library := Library{}
	return &course.Input{Files: files, Name: "upload", Library: library, Report: &course.Report{}}, library
}

// Output gives a writer the course, and returns the files that it will write.
func Output(c *course.Course) (*course.Output, fstest.MapFS) {
	files := fstest.MapFS{}
	return &course.Output{Course: c, Sink: sink(files), SiteURL: "https://lectern.example.com", Report: &course.Report{}}, files
}

type sink fstest.MapFS

func (s sink) Create(name string) (io.Writer, error) {
	if _, taken := s[name]; taken || !fs.ValidPath(name) {
		return nil, &fs.PathError{Op: "create", Path: name, Err: fs.ErrInvalid}
	}
	s[name] = &fstest.MapFile{}
	return (*file)(s[name]), nil
}

type file fstest.MapFile

func (f *file) Write(data []byte) (int, error) {
	f.Data = append(f.Data, data...)
	return len(data), nil
}

// Loaded makes a Lesson.Load for content that is at hand.
func Loaded(content course.Content) func() (course.Content, error) {
	return func() (course.Content, error) { return content, nil }
}
