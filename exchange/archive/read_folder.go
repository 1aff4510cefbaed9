package archive

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/lectern/lectern/internal/fault"
)

// OpenFolder reads a folder on disk. It lists each folder within only when that is first needed.
func OpenFolder(location string) (*Source, error) {
	root, err := os.OpenRoot(location)
	if err != nil {
		return nil, err
	}
	source := &Source{root: &node{name: "."}, closer: root}
	source.root.list = func() error { return source.listFolder(root, source.root, ".", 1) }
	return source, nil
}

func (s *Source) listFolder(root *os.Root, folder *node, location string, depth int) error {
	file, err := root.Open(location)
	if err != nil {
		return s.unreadable(location, err)
	}
	defer file.Close()
	entries, err := file.Readdir(MaxEntries + 1)
	if err != nil && !errors.Is(err, io.EOF) {
		return s.unreadable(location, err)
	}
	for _, entry := range entries {
		at := path.Join(location, entry.Name())
		child := &node{name: norm.NFC.String(strings.ToValidUTF8(entry.Name(), "_"))}
		switch {
		case isClutter(entry.Name()):
			continue
		case entry.IsDir():
			child.list = func() error { return s.listFolder(root, child, at, depth+1) }
		case entry.Mode().IsRegular():
			child.size = entry.Size()
			child.open = func() (io.ReadCloser, error) {
				file, err := root.Open(at)
				if err != nil {
					return nil, s.unreadable(at, err)
				}
				return file, nil
			}
		default:
			s.Links = append(s.Links, at)
			continue
		}
		if err := s.add(folder, child, depth); err != nil {
			return err
		}
	}
	return nil
}

func (s *Source) unreadable(name string, err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	}
	return s.fail(fault.Invalid, "%.200q cannot be read: %v.", name, err)
}
