package archive

import (
	"archive/zip"
	"encoding/binary"
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/klauspost/compress/flate"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"

	"github.com/lectern/lectern/internal/fault"
)

const (
	// maxListingBytes bounds the zip's table of contents, which is held in memory before entries can be counted.
	maxListingBytes = 24 << 20
	// maxRereads bounds how often a zip's whole content is expanded, for a course that names one file again and again.
	maxRereads = 8
)

var errListingTooLong = errors.New("the listing is too long")

// IsZip reports whether a file begins as a zip does.
func IsZip(file io.ReaderAt) bool {
	var magic [4]byte
	_, _ = file.ReadAt(magic[:], 0) // a short file stays zeros
	return string(magic[:]) == "PK\x03\x04" || string(magic[:]) == "PK\x05\x06"
}

// OpenZip reads a zip in place. The name is for messages.
func OpenZip(name string, file io.ReaderAt, size int64) (*Source, error) {
	guarded := &listingGuard{ReaderAt: file, left: maxListingBytes}
	reader, err := zip.NewReader(guarded, size)
	guarded.listed = true
	if errors.Is(err, errListingTooLong) {
		return nil, fault.New(fault.TooLarge, "%s lists too many files: the limit is %d.", name, MaxEntries)
	} else if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, fault.New(fault.Invalid, "%s is damaged or cut short, so it cannot be opened. Download or zip it again.", name)
	}
	reader.RegisterDecompressor(zip.Deflate, flate.NewReader)
	source, limit := &Source{root: &node{name: "."}}, uint64(min(maxExpandedBytes, max(freeBytes, size*maxRatio)))
	var expanded uint64
	allowance := new(int64(freeBytes))
	for _, entry := range reader.File {
		if expanded += min(entry.UncompressedSize64, limit+1); expanded > limit {
			return nil, fault.New(fault.TooLarge, "%s expands to over %d MB, the limit for a zip of its size.", name, limit>>20)
		}
		if err := source.addEntry(entry, allowance); err != nil {
			return nil, fault.New(fault.As(err).Code, "%s: %v", name, err)
		}
	}
	*allowance += maxRereads * int64(expanded)
	for _, top := range source.root.children {
		if len(source.root.children) == 1 && top.IsDir() {
			source.root, source.Name = top, top.name
		}
	}
	return source, nil
}

func (s *Source) addEntry(entry *zip.File, allowance *int64) error {
	name := strings.ReplaceAll(entryName(entry), `\`, "/")
	var parts []string
	for part := range strings.SplitSeq(name, "/") {
		switch {
		case part == "..":
			return s.fail(fault.Invalid, "The entry %.200q leads outside the zip, so nothing was read.", name)
		case isClutter(part):
			return nil
		case part != "" && part != ".":
			parts = append(parts, part)
		}
	}
	switch {
	case strings.HasSuffix(name, "/") || entry.Mode().IsDir() || len(parts) == 0:
		return nil
	case !entry.Mode().IsRegular():
		s.Links = append(s.Links, name)
		return nil
	case entry.Flags&1 != 0:
		return s.fail(fault.Invalid, "It is protected by a password. Zip it again without one.")
	}
	folder := s.root
	for depth, part := range parts {
		child, isFile := folder.children[part], depth == len(parts)-1
		if child == nil {
			child = &node{name: part}
			if err := s.add(folder, child, depth+1); err != nil {
				return err
			}
		} else if child.IsDir() == isFile {
			return s.fail(fault.Invalid, "%.200q is both a file and a folder. Zip it again.", part)
		}
		folder = child
	}
	folder.size = int64(entry.UncompressedSize64)
	folder.open = func() (io.ReadCloser, error) {
		if *allowance -= folder.size; *allowance < 0 {
			return nil, s.fail(fault.TooLarge, "The course uses the same files so often that it expands past the limit.")
		}
		body, err := entry.Open() // which fails rather than give more than the size that was listed
		if err != nil {
			return nil, s.damaged(name, err)
		}
		return entryReader{body, s, name}, nil
	}
	return nil
}

// entryName prefers the Unicode name that some programs add. Windows writes others in its old code page.
func entryName(entry *zip.File) string {
	const unicodePath, header = 0x7075, 4
	name := entry.Name
	for extra := entry.Extra; len(extra) >= header; {
		end := min(header+int(binary.LittleEndian.Uint16(extra[2:])), len(extra))
		if binary.LittleEndian.Uint16(extra) == unicodePath && end > header+5 {
			name = string(extra[header+5 : end]) // after a version and a checksum
		}
		extra = extra[end:]
	}
	if !utf8.ValidString(name) {
		name, _ = charmap.CodePage437.NewDecoder().String(name) // every byte has a meaning
	}
	return norm.NFC.String(name)
}

func (s *Source) damaged(name string, err error) error {
	if errors.Is(err, zip.ErrAlgorithm) {
		return s.fail(fault.Invalid, "%.200q is compressed in an unusual way. Unzip the course and zip it again with the standard method.", name)
	}
	return s.fail(fault.Invalid, "%.200q is damaged inside the zip. Download or zip it again.", name)
}

type entryReader struct {
	io.ReadCloser
	source *Source
	name   string
}

func (r entryReader) Read(into []byte) (int, error) {
	count, err := r.ReadCloser.Read(into)
	if err != nil && !errors.Is(err, io.EOF) {
		err = r.source.damaged(r.name, err)
	}
	return count, err
}

type listingGuard struct {
	io.ReaderAt
	left   int
	listed bool
}

func (g *listingGuard) ReadAt(into []byte, offset int64) (int, error) {
	if g.left -= len(into); g.left < 0 && !g.listed {
		return 0, errListingTooLong
	}
	return g.ReaderAt.ReadAt(into, offset)
}
