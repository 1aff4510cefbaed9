package archive_test

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/lectern/lectern/exchange/archive"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// zipOf gives each entry the content "text".
func zipOf(t testing.TB, headers ...zip.FileHeader) []byte {
	var data bytes.Buffer
	writer := zip.NewWriter(&data)
	for _, header := range headers {
		create := writer.CreateHeader
		if header.UncompressedSize64 > 0 {
			create, header.CompressedSize64 = writer.CreateRaw, 4
		}
		file, err := create(&header)
		must(t, err)
		_, _ = file.Write([]byte("text")) // which a folder refuses
	}
	must(t, writer.Close())
	return data.Bytes()
}

func open(data []byte) (*archive.Source, error) {
	return archive.OpenZip("course.zip", bytes.NewReader(data), int64(len(data)))
}

func TestZipsAsPeopleMakeThem(t *testing.T) {
	link := zip.FileHeader{Name: "top/link.md"}
	link.SetMode(fs.ModeSymlink)
	source, err := open(zipOf(t, link,
		zip.FileHeader{Name: "top/"}, zip.FileHeader{Name: "__MACOSX/top/._a.md"}, zip.FileHeader{Name: ".DS_Store"},
		zip.FileHeader{Name: `top\Windows\A.md`}, zip.FileHeader{Name: "./top/cafe\u0301.md"}, zip.FileHeader{Name: "top/\x81ber.md", NonUTF8: true},
		zip.FileHeader{Name: "top/?.md", Extra: []byte("up\x0f\x00\x01crc!top/中.md")}))
	must(t, err)
	must(t, fstest.TestFS(source, "Windows/A.md", "café.md", "über.md", "中.md"))
	if text, err := fs.ReadFile(source, "WINDOWS/a.MD"); string(text) != "text" {
		t.Errorf("in another letter case: %q, %v", text, err)
	}
	if _, err := fs.Stat(source, "link.md"); err == nil || source.Name != "top" || len(source.Links) != 1 {
		t.Errorf("got the name %q and the links %v", source.Name, source.Links)
	}
}

func TestZipsThatAreRefused(t *testing.T) {
	many := make([]zip.FileHeader, archive.MaxEntries/25+1)
	for i := range many {
		many[i].Name = strconv.Itoa(i) + strings.Repeat("/a", 24)
	}
	whole := zipOf(t, zip.FileHeader{Name: "a.md"})
	for want, data := range map[string][]byte{
		"leads outside":         zipOf(t, zip.FileHeader{Name: `a\..\..\b.md`}),
		"expands to over 256":   zipOf(t, zip.FileHeader{Name: "a.md", UncompressedSize64: 300 << 20}),
		"folders deep":          zipOf(t, zip.FileHeader{Name: strings.Repeat("a/", 32) + "b.md"}),
		"password":              zipOf(t, zip.FileHeader{Name: "a.md", Flags: 1}),
		"both a file and a":     zipOf(t, zip.FileHeader{Name: "a"}, zip.FileHeader{Name: "a/b"}),
		"over 100000 files":     zipOf(t, many...),
		"course.zip is damaged": whole[:len(whole)-10],
	} {
		if _, err := open(data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestAnEntryCannotOutgrowItsListedSize(t *testing.T) {
	source, err := open(zipOf(t, zip.FileHeader{Name: "a.md", UncompressedSize64: 2}))
	must(t, err)
	if _, err := fs.ReadFile(source, "a.md"); err == nil || !strings.Contains(source.Err().Error(), `"a.md" is damaged`) {
		t.Errorf("got %v and %v", err, source.Err())
	}
}

func TestAFoldersLinksAreNotFollowed(t *testing.T) {
	outer := t.TempDir()
	inner := filepath.Join(outer, "course")
	must(t, os.CopyFS(outer, fstest.MapFS{"outside.md": {}, "course/a/B.md": {}, "course/.git/config": {}}))
	if err := os.Symlink(outer, filepath.Join(inner, "up")); err != nil {
		t.Skip("this system makes no links:", err)
	}
	source, err := archive.OpenFolder(inner)
	must(t, err)
	defer source.Close()
	must(t, fstest.TestFS(source, "a/B.md"))
	for _, name := range []string{"up/outside.md", "../outside.md", ".git/config"} {
		if _, err := fs.ReadFile(source, name); err == nil {
			t.Errorf("%s was read", name)
		}
	}
}

func FuzzOpenZip(f *testing.F) {
	f.Add(zipOf(f, zip.FileHeader{Name: `a\b.md`, Method: zip.Deflate}, zip.FileHeader{Name: "c", Extra: []byte("up\x06\x00\x01crc!d")}))
	f.Fuzz(func(t *testing.T, data []byte) {
		source, err := open(data)
		if err != nil {
			return
		}
		must(t, fs.WalkDir(source, ".", func(name string, entry fs.DirEntry, err error) error {
			if !fs.ValidPath(name) {
				t.Errorf("it holds %q", name)
			}
			if err == nil && !entry.IsDir() {
				_, _ = fs.ReadFile(source, name) // it may be damaged
			}
			return err
		}))
	})
}
