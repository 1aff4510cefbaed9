package transfer

import (
	"archive/zip"
	"errors"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"net/url"
	"os"

	"github.com/gin-gonic/gin"

	"github.com/lectern/lectern/exchange/archive"
	"github.com/lectern/lectern/internal/fault"
)

const (
	maxFields     = 20
	maxFieldBytes = 2 << 20
	maxPathBytes  = 500
)

// upload is a form whose files were written to one temporary file as they came: the field "file" as it is, or all
// those of the field "files" as a zip.
type upload struct {
	*os.File
	name   string // empty when no file came
	size   int64
	fields url.Values
	many   *zip.Writer
}

// receive reads a form, and leaves its other fields where gin looks for them. The caller discards the upload.
func receive(c *gin.Context) (*upload, error) {
	file, err := os.CreateTemp("", "lectern-upload-*")
	if err != nil {
		return nil, err
	}
	received := &upload{File: file, fields: c.Request.PostForm}
	if parts, notMultipart := c.Request.MultipartReader(); notMultipart == nil {
		err = received.read(parts)
	}
	if err == nil && received.many != nil {
		err = received.many.Close()
	}
	if err == nil {
		received.size, err = file.Seek(0, io.SeekCurrent)
	}
	if err != nil {
		discard(received.File)
		return nil, err
	}
	return received, nil
}

func discard(temporary *os.File) {
	_ = temporary.Close()
	_ = os.Remove(temporary.Name())
}

func (u *upload) read(parts *multipart.Reader) error {
	for count, fields := 0, 0; ; count++ {
		part, err := parts.NextPart()
		if err == io.EOF { //nolint:errorlint // a wrapped one means that the form was cut short
			return nil
		} else if err != nil {
			return unreadable(err)
		}
		// Part.FileName would drop the folders.
		_, disposition, _ := mime.ParseMediaType(part.Header.Get("Content-Disposition"))
		name, isFile := disposition["filename"]
		switch {
		case count > archive.MaxEntries || fields > maxFields || len(name) > maxPathBytes:
			return fault.New(fault.TooLarge, "At most %d files can be sent, each with a path of at most %d bytes.", archive.MaxEntries, maxPathBytes)
		case !isFile:
			fields++
			err = u.readField(part)
		case name != "":
			err = u.readFile(part, name)
		}
		if err != nil {
			return err
		}
	}
}

func (u *upload) readField(part *multipart.Part) error {
	value, err := io.ReadAll(io.LimitReader(part, maxFieldBytes+1))
	if len(value) > maxFieldBytes {
		return fault.New(fault.TooLarge, "At most %d MB can be typed or pasted. Upload it as a file.", maxFieldBytes>>20)
	}
	u.fields.Set(part.FormName(), string(value))
	return unreadable(err)
}

func (u *upload) readFile(part *multipart.Part, name string) (err error) {
	var into io.Writer = u.File
	switch {
	case part.FormName() == "file" && u.name == "":
		u.name = name
	case part.FormName() == "files" && (u.name == "" || u.many != nil):
		if u.many == nil {
			u.name, u.many = "The folder.zip", zip.NewWriter(u.File)
		}
		if into, err = u.many.CreateHeader(&zip.FileHeader{Name: name}); err != nil {
			return err
		}
	default:
		return fault.New(fault.Invalid, "Choose one file or one folder, not both.")
	}
	_, err = io.Copy(into, part)
	return unreadable(err)
}

// unreadable blames the form, unless the fault is its size or our disk.
func unreadable(err error) error {
	_, tooLarge := errors.AsType[*http.MaxBytesError](err)
	if _, ours := errors.AsType[*os.PathError](err); err == nil || tooLarge || ours {
		return err
	}
	return fault.New(fault.Invalid, "Only part of the upload arrived. Check the connection and try again.")
}
