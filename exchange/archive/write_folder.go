package archive

import (
	"errors"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"

	"github.com/lectern/lectern/internal/fault"
)

// Folder takes the files of an export, and keeps them aside until all are there.
type Folder struct {
	root    *os.Root
	aside   string // a hidden folder in root, with "new" and then "old" in it
	open    *os.File
	written inventory
}

// WriteFolder fills a folder that is new, empty, or holds an earlier export of the same subject. Of that export,
// files that are no longer needed go. Files that anyone else added or changed are never touched.
func WriteFolder(location, subject string, write func(*Folder) error) (err error) {
	if info, err := os.Stat(location); err == nil && !info.IsDir() {
		return fault.New(fault.Conflict, "%s is a file, and this export is a folder. Choose a new or empty folder, or a name that ends in .zip.", location)
	}
	if _, missing := os.Lstat(location); errors.Is(missing, fs.ErrNotExist) {
		defer func() {
			if err != nil {
				_ = os.Remove(location)
			}
		}()
	}
	if err := os.MkdirAll(location, 0o777); err != nil {
		return err
	}
	root, err := os.OpenRoot(location)
	if err != nil {
		return err
	}
	defer root.Close()
	earlier, err := readInventory(root, subject)
	if err != nil {
		return err
	}
	folder := &Folder{root: root, aside: partialName(), written: inventory{}}
	defer func() { _ = root.RemoveAll(folder.aside) }()
	err = write(folder)
	if ended := folder.endFile(); err != nil || ended != nil {
		return errors.Join(err, ended)
	}
	return folder.replace(earlier, subject)
}

// Create starts a file, and ends the one before it.
func (f *Folder) Create(name string) (_ io.Writer, err error) {
	if err := f.endFile(); err != nil {
		return nil, err
	}
	staged := path.Join(f.aside, "new", name)
	const flags = os.O_WRONLY | os.O_CREATE | os.O_EXCL
	if f.open, err = f.root.OpenFile(staged, flags, 0o666); errors.Is(err, fs.ErrNotExist) {
		if err = f.root.MkdirAll(path.Dir(staged), 0o777); err == nil {
			f.open, err = f.root.OpenFile(staged, flags, 0o666)
		}
	}
	if err != nil {
		return nil, err
	}
	f.written[name] = new(checksum)
	return io.MultiWriter(f.open, f.written[name]), nil
}

func (f *Folder) endFile() error {
	file := f.open
	if f.open = nil; file == nil {
		return nil
	}
	return file.Close()
}

// replace moves the earlier export aside and the new one in. If a move fails, it undoes those before it.
func (f *Folder) replace(earlier inventory, subject string) error {
	outgoing, err := earlier.replaceable(f.root, f.written)
	if err != nil {
		return err
	}
	if err := f.root.WriteFile(path.Join(f.aside, "new", inventoryName), f.written.encode(subject), 0o666); err != nil {
		return err
	}
	if earlier != nil {
		outgoing = append(outgoing, inventoryName)
	}
	var moves [][2]string
	for _, name := range outgoing {
		moves = append(moves, [2]string{name, path.Join(f.aside, "old", name)})
	}
	for _, name := range append(slices.Sorted(maps.Keys(f.written)), inventoryName) {
		moves = append(moves, [2]string{path.Join(f.aside, "new", name), name})
	}
	for done, step := range moves {
		if err := f.move(step[0], step[1]); err != nil {
			for _, step := range slices.Backward(moves[:done]) {
				err = errors.Join(err, f.move(step[1], step[0]))
			}
			return err
		}
	}
	for _, name := range outgoing {
		if folder := path.Dir(name); folder != "." {
			if info, err := f.root.Lstat(folder); err == nil && info.IsDir() {
				_ = f.root.Remove(folder) // only an empty one goes
			}
		}
	}
	return nil
}

func (f *Folder) move(from, to string) error {
	if err := f.root.Rename(from, to); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if err := f.root.MkdirAll(filepath.Dir(to), 0o777); err != nil {
		return err
	}
	return f.root.Rename(from, to)
}
