package course

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxFileBytes is the largest file that a reader may hold in memory. Media is streamed, and has its own limits.
const MaxFileBytes = 32 << 20

// Input is what a reader is given. It is for one goroutine.
type Input struct {
	Files    fs.FS  // nil for a question bank
	Name     string // of the folder or archive, without an extension: a title when nothing gives a better one
	Library  Library
	Report   *Report
	Progress Progress

	stored map[string]storedFile // by path
	kinds  map[string]string     // by media id
	failed error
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

// IsFile reports whether a name is that of a file, and not of a folder.
func (in *Input) IsFile(name string) bool {
	info, err := fs.Stat(in.Files, name)
	return err == nil && !info.IsDir()
}

func (in *Input) open(name string) (fs.File, error) {
	if info, err := fs.Stat(in.Files, name); errors.Is(err, fs.ErrNotExist) || errors.Is(err, fs.ErrInvalid) || err == nil && info.IsDir() {
		return nil, missingError{Errorf(name, 0, "There is no such file.")}
	}
	return in.Files.Open(name)
}

type missingError struct{ error }

func (e missingError) Unwrap() []error { return []error{e.error, fs.ErrNotExist} }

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
