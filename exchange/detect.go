package exchange

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/exchange/archive"
	"github.com/lectern/lectern/exchange/cartridge"
	"github.com/lectern/lectern/exchange/course"
	"github.com/lectern/lectern/exchange/markdown"
	"github.com/lectern/lectern/internal/fault"
)

// ImportPath makes a draft course of a folder or a file on disk.
func (s *Service) ImportPath(ctx context.Context, actor accounts.Actor, location string, options ImportOptions) (*Imported, error) {
	info, err := os.Stat(location)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fault.New(fault.NotFound, "There is no file or folder at %s.", location)
	} else if err != nil {
		return nil, err
	}
	if location, err = filepath.Abs(location); err != nil {
		return nil, err
	}
	name, read := filepath.Base(location), readFolder
	switch {
	case info.IsDir():
	case !info.Mode().IsRegular():
		return nil, wrongFile(name)
	case markdown.IsPage(name):
		if location, err = filepath.EvalSymlinks(location); err != nil {
			return nil, err
		}
		location, read = filepath.Dir(location), readPage(filepath.Base(location))
	default:
		file, err := os.Open(location)
		if err != nil {
			return nil, err
		}
		defer file.Close()
		return s.ImportFile(ctx, actor, name, file, info.Size(), options)
	}
	source, err := archive.OpenFolder(location)
	if err != nil {
		return nil, err
	}
	defer source.Close()
	return s.importCourse(ctx, actor, source, filepath.Base(location), read, options)
}

// ImportFile makes a draft course of a zip, a cartridge or one Markdown file. The name is as a person gave it.
func (s *Service) ImportFile(ctx context.Context, actor accounts.Actor, name string, file io.ReaderAt, size int64, options ImportOptions) (*Imported, error) {
	name = path.Base(strings.ReplaceAll(strings.ToValidUTF8(name, "_"), `\`, "/"))
	stem := strings.TrimSuffix(name, path.Ext(name))
	switch {
	case size == 0:
		return nil, fault.New(fault.Invalid, "%s is empty.", name)
	case archive.IsZip(file) && !strings.EqualFold(path.Ext(name), ".mbz"):
		source, err := archive.OpenZip(name, file, size)
		if err != nil {
			return nil, err
		}
		if source.Name != "" { // to which GitHub adds the branch
			stem = strings.TrimSuffix(strings.TrimSuffix(source.Name, "-main"), "-master")
		}
		return s.importCourse(ctx, actor, source, stem, readFolder, options)
	case markdown.IsPage(name):
		return s.importCourse(ctx, actor, archive.OneFile(name, file, size), stem, readPage(name), options)
	}
	return nil, wrongFile(name)
}

type readFunc func(*course.Input) (*course.Course, error)

func readFolder(in *course.Input) (*course.Course, error) {
	if cartridge.Detect(in) {
		return cartridge.Read(in)
	}
	if inside, _ := fs.ReadDir(in.Files, "."); len(inside) == 1 && !inside[0].IsDir() && isArchiveName(inside[0].Name()) {
		return nil, fault.New(fault.Invalid, "%s holds only another archive, %s. Import that one.", in.Name, inside[0].Name())
	}
	return markdown.Read(in)
}

func readPage(name string) readFunc {
	return func(in *course.Input) (*course.Course, error) { return markdown.ReadOne(in, name) }
}

func isArchiveName(name string) bool {
	extension := strings.ToLower(path.Ext(name))
	return extension == ".zip" || extension == ".imscc"
}

func wrongFile(name string) error {
	advice := "Import a folder or .zip of Markdown, one .md file, or a Common Cartridge (.imscc)."
	switch extension := strings.ToLower(path.Ext(name)); {
	case isArchiveName(name):
		advice = "It is not a zip inside, so the download may have failed. Download it again."
	case extension == ".mbz":
		advice = "It is a Moodle backup. In Moodle, make the backup again with “IMS Common Cartridge 1.1” ticked."
	case extension == ".gift" || extension == ".aiken" || extension == ".xml" || extension == ".txt":
		advice += " A file of questions is imported into one lesson's quiz."
	}
	return fault.New(fault.Invalid, "%s cannot be imported as a course. %s", name, advice)
}
