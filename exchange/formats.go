package exchange

import (
	"io"
	"strings"
	"time"

	"github.com/lectern/lectern/exchange/archive"
	"github.com/lectern/lectern/exchange/cartridge"
	"github.com/lectern/lectern/exchange/course"
	"github.com/lectern/lectern/exchange/gift"
	"github.com/lectern/lectern/exchange/markdown"
	"github.com/lectern/lectern/exchange/moodlexml"
	"github.com/lectern/lectern/exchange/scorm"
	"github.com/lectern/lectern/internal/fault"
)

// Format is a way to write a course: as several files, which go in a zip, or as one file of its questions.
type Format struct {
	Name   string
	Suffix string // for a file's name, after the course's address

	writeFiles func(*course.Output) error
	writeBank  func(*course.Output, io.Writer) error
	lastLine   string // of a bank: a comment with archive.Mark
}

// The formats.
var (
	Markdown  = Format{Name: "markdown", Suffix: "-markdown.zip", writeFiles: markdown.Write}
	Cartridge = Format{Name: "cartridge", Suffix: ".imscc", writeFiles: cartridge.Write}
	Canvas    = Format{Name: "canvas", Suffix: "-canvas.imscc", writeFiles: cartridge.WriteCanvas}
	SCORM     = Format{Name: "scorm", Suffix: "-scorm.zip", writeFiles: scorm.Write}
	GIFT      = Format{Name: "gift", Suffix: "-gift.txt", writeBank: gift.Write, lastLine: "// " + archive.Mark + "\n"}
	MoodleXML = Format{
		Name: "moodle-xml", Suffix: "-questions.xml", writeBank: moodlexml.Write, lastLine: "<!-- " + archive.Mark + " -->\n",
	}
)

// FormatNamed finds a format by the name that the command line has for it.
func FormatNamed(name string) (Format, error) {
	var names []string
	for _, format := range []Format{Markdown, Cartridge, Canvas, SCORM, GIFT, MoodleXML} {
		if strings.EqualFold(format.Name, name) {
			return format, nil
		}
		names = append(names, format.Name)
	}
	return Format{}, fault.New(fault.Invalid, "There is no format %.50q. Use one of %s.", name, strings.Join(names, ", "))
}

// write makes the one file that holds the export.
func (f Format) write(out *course.Output, file io.Writer) error {
	if f.writeBank != nil {
		if err := f.writeBank(out, file); err != nil {
			return err
		}
		_, err := io.WriteString(file, f.lastLine)
		return err
	}
	zip := archive.NewZip(file, time.Now())
	out.Sink = zip
	if err := f.writeFiles(out); err != nil {
		return err
	}
	return zip.Close()
}
