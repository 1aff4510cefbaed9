// Package archive reads and writes the zips and folders that courses travel in. It knows no course format.
//
// Nothing is ever unpacked to disk, no link is followed, and no name leads outside. Writing replaces only what an
// earlier export wrote, and either happens whole or not at all.
package archive

import (
	"errors"
	"io"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"

	"github.com/lectern/lectern/internal/fault"
)

// The limits on what is read.
const (
	MaxEntries       = 100_000
	maxDepth         = 32      // folders within folders
	maxExpandedBytes = 4 << 30 // of a zip
	// A zip that expands past freeBytes may be at most maxRatio times its own size.
	maxRatio  = 100
	freeBytes = 256 << 20
)

// Source is a zip or a folder as a file system of regular files, whose names are found in any letter case.
// It is for one goroutine.
type Source struct {
	Name  string   // of the zip's single top folder, if it has one
	Links []string // the links and other special files that were met, and passed over

	root    *node
	closer  io.Closer
	entries int
	failed  error
}

// node is a file, which can be opened, or else a folder.
type node struct {
	name     string
	size     int64
	open     func() (io.ReadCloser, error)
	list     func() error // fills children on first use
	children map[string]*node
	folded   map[string]*node
}

// Close releases the folder. A zip's reader is its caller's to close.
func (s *Source) Close() error {
	if s.closer == nil {
		return nil
	}
	return s.closer.Close()
}

// Err is the first damage or limit that reading met. A reader may have taken it for one bad picture and gone on.
func (s *Source) Err() error { return s.failed }

func (s *Source) fail(code fault.Code, format string, args ...any) error {
	if s.failed == nil {
		s.failed = fault.New(code, format, args...)
	}
	return s.failed
}

func (s *Source) add(parent, child *node, depth int) error {
	if s.entries++; s.entries > MaxEntries {
		return s.fail(fault.TooLarge, "There are over %d files and folders, which is the limit. Leave out what is not part of the course.", MaxEntries)
	}
	if depth > maxDepth {
		return s.fail(fault.TooLarge, "%.100q lies over %d folders deep, which is the limit.", child.name, maxDepth)
	}
	if parent.children == nil {
		parent.children, parent.folded = map[string]*node{}, map[string]*node{}
	}
	parent.children[child.name], parent.folded[strings.ToLower(child.name)] = child, child
	return nil
}

// isClutter reports whether a name is one that an operating system or git adds.
func isClutter(name string) bool {
	return strings.HasPrefix(name, "._") || slices.Contains([]string{"__macosx", ".ds_store", "thumbs.db", "desktop.ini", ".git"}, strings.ToLower(name))
}

func (s *Source) find(name string) (*node, error) {
	if !fs.ValidPath(name) {
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrInvalid}
	}
	found := s.root
	if name == "." {
		return found, nil
	}
	for part := range strings.SplitSeq(norm.NFC.String(name), "/") {
		if err := found.load(); err != nil {
			return nil, err
		}
		next := found.children[part]
		if next == nil {
			next = found.folded[strings.ToLower(part)]
		}
		if found = next; found == nil {
			return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
		}
	}
	return found, nil
}

// Stat implements fs.StatFS.
func (s *Source) Stat(name string) (fs.FileInfo, error) {
	found, err := s.find(name)
	if err != nil {
		return nil, err
	}
	return found, nil
}

// Open implements fs.FS.
func (s *Source) Open(name string) (fs.File, error) {
	found, err := s.find(name)
	if err != nil {
		return nil, err
	}
	if found.IsDir() {
		err := found.load()
		return &openFolder{node: found, unread: slices.Sorted(maps.Keys(found.children))}, err
	}
	body, err := found.open()
	if err != nil {
		return nil, err
	}
	return openFile{body, found}, nil
}

func (n *node) load() error {
	list := n.list
	if n.list = nil; list == nil {
		return nil
	}
	return list()
}

func (n *node) Name() string               { return n.name }
func (n *node) Size() int64                { return n.size }
func (n *node) ModTime() time.Time         { return time.Time{} }
func (n *node) IsDir() bool                { return n.open == nil }
func (n *node) Sys() any                   { return nil }
func (n *node) Stat() (fs.FileInfo, error) { return n, nil }

func (n *node) Mode() fs.FileMode {
	if n.IsDir() {
		return fs.ModeDir | 0o555
	}
	return 0o444
}

type openFile struct {
	io.ReadCloser
	*node
}

type openFolder struct {
	*node
	unread []string
}

func (*openFolder) Read([]byte) (int, error) { return 0, errors.New("a folder has no bytes") }
func (*openFolder) Close() error             { return nil }

func (f *openFolder) ReadDir(most int) (entries []fs.DirEntry, err error) {
	if most > 0 && len(f.unread) == 0 {
		return nil, io.EOF
	}
	for len(f.unread) > 0 && (most <= 0 || len(entries) < most) {
		entries, f.unread = append(entries, fs.FileInfoToDirEntry(f.children[f.unread[0]])), f.unread[1:]
	}
	return entries, nil
}
