package course

import (
	"io"
	"net/url"
	"path"
	"strings"

	"github.com/lectern/lectern/blocks"
)

// Sink takes the files of an export, in a zip or a folder. Names use slashes. A writer is good until the next Create.
type Sink interface {
	Create(name string) (io.Writer, error)
}

// Output is what a writer is given. It is for one goroutine.
type Output struct {
	Course   *Course
	Sink     Sink   // nil in a dry run, and for a format that is one file
	DryRun   bool   // only the report is wanted
	SiteURL  string // without a final slash
	Report   *Report
	Progress Progress
	// Diagrams holds the PNG pictures that a browser drew, by their Mermaid source. Add one like any other media.
	Diagrams map[string]Media

	lessons map[string]*Lesson // by slug
	paths   map[string]string  // by folder and media id
	names   Slugs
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

// Create starts a file, and ends the one before it.
func (out *Output) Create(name string) (io.Writer, error) {
	if out.DryRun {
		return io.Discard, nil
	}
	return out.Sink.Create(name)
}

// WriteFile adds a whole file.
func (out *Output) WriteFile(name string, data []byte) error {
	file, err := out.Create(name)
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
// The file's name is unique, and has only letters, digits, hyphens and an extension. It ends the file being written.
func (out *Output) AddMedia(folder string, media Media) (string, error) {
	key := folder + "/" + media.ID
	if name, added := out.paths[key]; added {
		return name, nil
	}
	name := path.Join(folder, out.names.Take(strings.TrimSuffix(media.Name, path.Ext(media.Name)))+media.extension())
	if out.paths == nil {
		out.paths = map[string]string{}
	}
	out.paths[key] = name
	body, err := out.OpenMedia(media)
	if err != nil {
		return "", err
	}
	defer func() { _ = body.Close() }()
	file, err := out.Create(name)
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

// extension follows the bytes for what is shown or played, as other systems go by the name.
func (m Media) extension() string {
	if known, ok := extensions[m.ContentType]; ok {
		return known
	}
	typed := strings.ToLower(path.Ext(m.Name))
	if len(typed) < 2 || len(typed) > 12 || strings.Trim(typed[1:], "abcdefghijklmnopqrstuvwxyz0123456789") != "" {
		return ""
	}
	return typed
}

// Diagram gives the picture of a diagram, if a browser drew one.
func (out *Output) Diagram(source string) (Media, bool) {
	picture, ok := out.Diagrams[source]
	return picture, ok
}

// Target is where a link leads. With neither a Lesson nor a URL it leads nowhere: keep its words and report it.
type Target struct {
	Lesson *Lesson // one of this export
	Anchor string  // a heading in that lesson, without the #
	URL    string  // an address that works from anywhere, or a bare #anchor; for a Lesson, its page in the reader
}

// Resolve says where a link target leads.
func (out *Output) Resolve(href string) Target {
	link, isLesson := blocks.ParseLessonLink(href, out.SiteURL)
	if !isLesson {
		switch address, err := url.Parse(href); {
		case err == nil && address.IsAbs(), strings.HasPrefix(href, "#"):
			return Target{URL: href}
		case strings.HasPrefix(href, "//"):
			return Target{URL: "https:" + href}
		case strings.HasPrefix(href, "/"):
			return Target{URL: out.SiteURL + href}
		}
		return Target{}
	}
	page := func(course string) string {
		return out.SiteURL + (&url.URL{Path: "/learn/" + course + "/" + strings.ToLower(link.Lesson), Fragment: link.Anchor}).String()
	}
	if link.Course != "" && !strings.EqualFold(link.Course, out.Course.Slug) {
		return Target{URL: page(link.Course)}
	}
	if out.lessons == nil {
		out.lessons = map[string]*Lesson{}
		for _, lesson := range out.Course.Lessons() {
			out.lessons[lesson.Slug] = lesson
		}
	}
	if lesson := out.lessons[strings.ToLower(link.Lesson)]; lesson != nil {
		return Target{Lesson: lesson, Anchor: link.Anchor, URL: page(out.Course.Slug)}
	}
	return Target{}
}
