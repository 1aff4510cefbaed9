package course

import (
	"io"
	"path"
	"strings"
)

// Sink takes the files of an export, in a zip or a folder. Names use slashes. A writer is good until the next Create.
type Sink interface {
	Create(name string) (io.Writer, error)
}

// Output is what a writer is given. It is for one goroutine.
type Output struct {
	Course   *Course
	Sink     Sink   // nil for a format that is one file
	DryRun   bool   // only the report is wanted
	SiteURL  string // without a final slash
	Report   *Report
	Progress Progress
	// Picture gives the PNG that a browser drew of Mermaid source, if it drew one. It may be nil.
	Picture func(source string) (Media, bool)

	lessons map[string]*Lesson // by slug
	paths   map[string]string  // by folder and media id
	names   Slugs
	drawn   map[string]Media // by source
}

// EachLesson loads each lesson in turn for visit, and stops at the first error.
func (out *Output) EachLesson(visit func(*Section, *Lesson, Content) error) error {
	done, total := 0, out.Course.LessonCount()
	for section, lesson := range out.Course.Lessons() {
		content, err := lesson.Load()
		if err != nil {
			return err
		}
		if err := visit(section, lesson, content); err != nil {
			return err
		}
		done++
		out.Progress.Tell("Writing lessons", done, total)
	}
	return nil
}

func (out *Output) create(name string) (io.Writer, error) {
	if out.DryRun {
		return io.Discard, nil
	}
	return out.Sink.Create(name)
}

// WriteFile adds a whole file.
func (out *Output) WriteFile(name string, data []byte) error {
	file, err := out.create(name)
	if err == nil {
		_, err = file.Write(data)
	}
	return err
}

// OpenMedia reads the bytes of anything but an embed. In a dry run there are none.
func (out *Output) OpenMedia(media Media) (io.ReadCloser, error) {
	if out.DryRun {
		return io.NopCloser(strings.NewReader("")), nil
	}
	return media.Open()
}

// AddMedia copies anything but an embed into a folder, the first time that it is asked, and returns its path.
// The file's name is unique, and has only letters, digits, hyphens and an extension.
func (out *Output) AddMedia(folder string, media Media) (string, error) {
	key := folder + "/" + media.ID
	if name, added := out.paths[key]; added {
		return name, nil
	}
	name := path.Join(folder, out.names.Take(strings.TrimSuffix(media.Name, path.Ext(media.Name)))+media.Extension())
	if out.paths == nil {
		out.paths = map[string]string{}
	}
	out.paths[key] = name
	body, err := out.OpenMedia(media)
	if err != nil {
		return "", err
	}
	defer func() { _ = body.Close() }()
	file, err := out.create(name)
	if err == nil {
		_, err = io.Copy(file, body)
	}
	return name, err
}

var extensions = map[string]string{
	"image/jpeg": ".jpg", "image/png": ".png", "image/webp": ".webp", "image/gif": ".gif", "image/svg+xml": ".svg",
	"video/mp4": ".mp4", "video/quicktime": ".mov", "video/webm": ".webm",
	"audio/mpeg": ".mp3", "audio/mp4": ".m4a", "audio/aac": ".aac", "audio/ogg": ".ogg", "audio/wav": ".wav", "audio/flac": ".flac",
}

// Extension is safe in a path. It follows the bytes for what is shown or played, as other systems go by the name.
func (m Media) Extension() string {
	if known, ok := extensions[m.ContentType]; ok {
		return known
	}
	typed := strings.ToLower(path.Ext(m.Name))
	if len(typed) < 2 || len(typed) > 12 || strings.Trim(typed[1:], "abcdefghijklmnopqrstuvwxyz0123456789") != "" {
		return ""
	}
	return typed
}

// Diagram gives the picture of a diagram, if there is one, to add like any other media.
func (out *Output) Diagram(source string) (Media, bool) {
	picture, asked := out.drawn[source]
	if !asked && out.Picture != nil {
		if found, ok := out.Picture(source); ok {
			picture = found
		}
		if out.drawn == nil {
			out.drawn = map[string]Media{}
		}
		out.drawn[source] = picture
	}
	return picture, picture.ID != ""
}
