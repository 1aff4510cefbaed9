package archive

import (
	"io"

	"golang.org/x/text/unicode/norm"
)

// OneFile is a source that holds a single file. Its name must be a valid one, without a folder.
func OneFile(name string, file io.ReaderAt, size int64) *Source {
	source := &Source{root: &node{name: "."}}
	open := func() (io.ReadCloser, error) { return io.NopCloser(io.NewSectionReader(file, 0, size)), nil }
	_ = source.add(source.root, &node{name: norm.NFC.String(name), size: size, open: open}, 1) // one entry passes no limit
	return source
}
