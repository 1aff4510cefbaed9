package archive

import (
	"bufio"
	"bytes"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/lectern/lectern/internal/fault"
)

// WriteFile makes a file appear whole. It replaces only an empty file, or one that ends in Mark.
func WriteFile(location string, write func(io.Writer) error) error {
	if err := checkReplaceable(location); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(location), 0o777); err != nil {
		return err
	}
	partial, err := os.OpenFile(filepath.Join(filepath.Dir(location), partialName()), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	defer os.Remove(partial.Name())
	buffered := bufio.NewWriterSize(partial, 64<<10)
	if err := write(buffered); err != nil {
		_ = partial.Close()
		return err
	}
	if err := errors.Join(buffered.Flush(), partial.Sync(), partial.Close()); err != nil {
		return err
	}
	return os.Rename(partial.Name(), location)
}

func partialName() string { return ".lectern-partial-" + rand.Text()[:10] }

func checkReplaceable(location string) error {
	info, err := os.Lstat(location)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case !info.Mode().IsRegular():
		return fault.New(fault.Conflict, "%s is a folder or a link, and this export is one file. Give the name of a file.", location)
	case info.Size() == 0:
		return nil
	}
	file, err := os.Open(location)
	if err != nil {
		return err
	}
	defer file.Close()
	tail := make([]byte, min(info.Size(), int64(len(Mark+" -->\r\n"))))
	if _, err := file.ReadAt(tail, info.Size()-int64(len(tail))); err != nil {
		return err
	}
	if !bytes.Contains(tail, []byte(Mark)) {
		return fault.New(fault.Conflict, "%s exists and is not an earlier export, so it was left alone. Choose another name.", location)
	}
	return nil
}
