package course

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"path"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/lectern/lectern/internal/fault"
)

// MaxFileBytes is the largest file that a reader may hold in memory. Media is streamed, and has its own limits.
const MaxFileBytes = 32 << 20

// Library checks and keeps the media of an import. An error that is a *fault.Error refuses one piece of media.
type Library interface {
	Store(name string, body io.Reader) (Media, error)
	Embed(link string) (Media, error)
}

// Input is what a reader is given. It is for one goroutine.
type Input struct {
	Files    fs.FS
	Name     string // of the folder or archive, without an extension: a title when nothing gives a better one
	Library  Library
	Report   *Report
	Progress Progress

	stored map[string]storedFile // by path
	kinds  map[string]string     // by media id
	failed error
}

type storedFile struct {
	media Media
	err   error
}

// ReadFile reads a file of at most MaxFileBytes. Its error names the file, and for a missing one is fs.ErrNotExist too.
func (in *Input) ReadFile(name string) ([]byte, error) {
	file, err := in.open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	var data bytes.Buffer
	if info, err := file.Stat(); err == nil {
		data.Grow(int(min(info.Size(), MaxFileBytes)) + bytes.MinRead)
	}
	if _, err = data.ReadFrom(io.LimitReader(file, MaxFileBytes+1)); err == nil && data.Len() > MaxFileBytes {
		err = Errorf(name, 0, "This file is over %d MB, the limit for one that is not media.", MaxFileBytes>>20)
	}
	return data.Bytes(), err
}

// ReadText is ReadFile and then Text.
func (in *Input) ReadText(name string) (string, error) {
	data, err := in.ReadFile(name)
	if err != nil {
		return "", err
	}
	return Text(name, data)
}

// Text decodes UTF-8, or UTF-16 with a byte order mark, and ends every line with "\n". Other bytes are an error
// with their line.
func Text(name string, data []byte) (string, error) {
	data, _, err := transform.Bytes(unicode.BOMOverride(encoding.Nop.NewDecoder()), data)
	if err != nil {
		return "", Errorf(name, 0, "This is not text. Save it as UTF-8.")
	}
	if bytes.ContainsRune(data, '\r') {
		data = bytes.ReplaceAll(bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
	}
	if !utf8.Valid(data) || bytes.ContainsRune(data, 0) {
		number := 0
		for line := range bytes.Lines(data) {
			if number++; !utf8.Valid(line) || bytes.ContainsRune(line, 0) {
				break
			}
		}
		return "", Errorf(name, number, "This is not UTF-8 text. Save the file as UTF-8 and try again.")
	}
	return string(data), nil
}

func (in *Input) open(name string) (fs.File, error) {
	if info, err := fs.Stat(in.Files, name); errors.Is(err, fs.ErrNotExist) || errors.Is(err, fs.ErrInvalid) || err == nil && info.IsDir() {
		return nil, missingError{Errorf(name, 0, "There is no such file.")}
	}
	return in.Files.Open(name)
}

type missingError struct{ error }

func (e missingError) Unwrap() []error { return []error{e.error, fs.ErrNotExist} }

// StoreFile keeps a file of Files as media, once however often it is asked.
func (in *Input) StoreFile(name string) (Media, error) {
	result, known := in.stored[name]
	if known {
		return result.media, result.err
	}
	file, err := in.open(name)
	if result.err = err; err == nil {
		result.media, result.err = in.Store(path.Base(name), file)
		_ = file.Close()
	} else if fault.As(err) == nil {
		_, result.err = in.remember(Media{}, err)
	}
	if in.stored == nil {
		in.stored = map[string]storedFile{}
	}
	in.stored[name] = result
	return result.media, result.err
}

// Store keeps a stream as media.
func (in *Input) Store(name string, body io.Reader) (Media, error) {
	if in.failed != nil {
		return Media{}, in.failed
	}
	return in.remember(in.Library.Store(name, body))
}

// Embed makes media of a YouTube or Vimeo link. Nothing is fetched.
func (in *Input) Embed(link string) (Media, error) { return in.remember(in.Library.Embed(link)) }

func (in *Input) remember(media Media, err error) (Media, error) {
	switch {
	case err == nil && in.kinds == nil:
		in.kinds = map[string]string{media.ID: media.Kind}
	case err == nil:
		in.kinds[media.ID] = media.Kind
	case fault.As(err) == nil:
		in.failed = err
	}
	return media, err
}

// Picture stores a file for blocks.Options.Image, and reports why if it cannot.
func (in *Input) Picture(at Place, name string) (mediaID string, ok bool) {
	media, err := in.StoreFile(name)
	if err != nil {
		in.Report.Dropped(at, "Some pictures or files are missing or could not be used.", err.Error())
	}
	return media.ID, err == nil
}

// MediaKind gives the kind of media that was stored, for blocks.Options.Media and quiz.Options.Media.
func (in *Input) MediaKind(id string) (kind string, ok bool) {
	kind, ok = in.kinds[id]
	return kind, ok
}

// Err is a failure to store media that was not the file's fault. The import checks it, so a reader need not.
func (in *Input) Err() error { return in.failed }
