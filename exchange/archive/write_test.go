package archive_test

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/lectern/lectern/exchange/archive"
)

var errFull = errors.New("the disk is full")

func export(location, subject, content string, failure error, names ...string) error {
	return archive.WriteFolder(location, subject, func(folder *archive.Folder) error {
		for _, name := range names {
			file, err := folder.Create(name)
			if err != nil {
				return err
			}
			if _, err := io.WriteString(file, content); err != nil {
				return err
			}
		}
		return failure
	})
}

func wantFolder(t *testing.T, location, want string) {
	t.Helper()
	var got []string
	must(t, fs.WalkDir(os.DirFS(location), ".", func(name string, _ fs.DirEntry, err error) error {
		if content, _ := os.ReadFile(filepath.Join(location, name)); name != "." && name != ".lectern-export" {
			got = append(got, name+"="+string(content))
		}
		return err
	}))
	if strings.Join(got, " ") != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestAFolderIsUpdatedAndNothingElseIsTouched(t *testing.T) {
	parent := t.TempDir()
	out := filepath.Join(parent, "out")
	wantError(t, export(out, "c", "1", errFull, "old/a"), "full")
	wantFolder(t, parent, "")

	must(t, export(out, "c", "1\n", nil, "old/a", "b"))
	must(t, os.WriteFile(filepath.Join(out, "mine"), []byte("m"), 0o600))
	must(t, os.WriteFile(filepath.Join(out, "b"), []byte("1\r\n"), 0o600))
	must(t, export(out, "c", "2", nil, "new/a", "b"))
	const second = "b=2 mine=m new= new/a=2"
	wantFolder(t, out, second)

	wantError(t, export(out, "c", "3", errFull, "b"), "full")
	wantError(t, export(out, "c", "3", nil, "b", "mine"), "mine was changed or added")
	wantError(t, export(out, "other", "3", nil, "b"), "another course")
	wantError(t, export(parent, "c", "3", nil, "b"), "holds other files")
	wantFolder(t, out, second)

	must(t, os.WriteFile(filepath.Join(out, "b"), []byte("edited"), 0o600))
	wantError(t, export(out, "c", "3", nil, "new/a"), "b was changed or added")
	wantFolder(t, out, "b=edited mine=m new= new/a=2")
}

func TestAFileReplacesOnlyAnExport(t *testing.T) {
	folder := t.TempDir()
	file := filepath.Join(folder, "a.zip")
	write := func(into io.Writer) error { return archive.NewZip(into, time.Now()).Close() }
	wantError(t, archive.WriteFile(file, func(io.Writer) error { return errFull }), "full")
	wantFolder(t, folder, "")
	must(t, archive.WriteFile(file, write))
	must(t, archive.WriteFile(file, write))
	must(t, os.WriteFile(file, []byte("mine"), 0o600))
	wantError(t, archive.WriteFile(file, write), "not an earlier export")
	wantError(t, archive.WriteFile(folder, write), "is a folder")
	wantFolder(t, folder, "a.zip=mine")
}
