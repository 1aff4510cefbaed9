package archive

import (
	"archive/zip"
	"io"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/klauspost/compress/flate"
)

// Mark ends every exported file, as a comment, so that a later export knows it may replace the file.
const Mark = "Exported by Lectern"

var packedAlready = []string{".png", ".jpg", ".gif", ".webp", ".mp4", ".mov", ".webm", ".mp3", ".m4a", ".aac", ".ogg", ".flac", ".zip"}

// Zip writes files into a zip as they come.
type Zip struct {
	writer   *zip.Writer
	modified time.Time
	level    int
}

// NewZip starts a zip whose files all have that time.
func NewZip(into io.Writer, modified time.Time) *Zip {
	z := &Zip{writer: zip.NewWriter(into), modified: modified}
	compressors := map[int]*flate.Writer{}
	z.writer.RegisterCompressor(zip.Deflate, func(out io.Writer) (_ io.WriteCloser, err error) {
		if compressors[z.level] == nil {
			compressors[z.level], err = flate.NewWriter(out, z.level)
		} else {
			compressors[z.level].Reset(out)
		}
		return compressors[z.level], err
	})
	return z
}

// Create starts a file, and ends the one before it.
func (z *Zip) Create(name string) (io.Writer, error) {
	// Java's stream reader, which some LMSs use, refuses a "stored" entry whose size follows it.
	z.level = flate.DefaultCompression
	if slices.Contains(packedAlready, strings.ToLower(path.Ext(name))) {
		z.level = flate.NoCompression
	}
	header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: z.modified}
	header.SetMode(0o644)
	return z.writer.CreateHeader(header)
}

// Close ends the zip.
func (z *Zip) Close() error {
	if err := z.writer.SetComment(Mark); err != nil {
		return err
	}
	return z.writer.Close()
}
