package cartridge_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/lectern/lectern/exchange/cartridge"
	"github.com/lectern/lectern/exchange/course"
	"github.com/lectern/lectern/exchange/course/coursetest"
)

// largeCourse has lessons of 8.5 KB, and a quiz of eight questions in each.
func largeCourse(b *testing.B, lessons int) *course.Course {
	b.Helper()
	const paragraph = "A lever trades **distance** for force, and the [trade](https://example.com/levers) is exact: what is gained in one is " +
		"paid for in the other, so that `work` stays the same. Builders knew this long before anyone wrote it down as a law.\n\n"
	library := sampleLibrary(b)
	text := strings.NewReplacer("2-check", "lesson-1", "kræfter", "lesson-2").Replace(sampleLesson)
	model := lessonOf(b, library, "", "", text+"\n"+strings.Repeat(paragraph, 36), sampleQuestions)
	c := &course.Course{Slug: "large", Title: "Large", Media: library, Sections: make([]course.Section, lessons/20)}
	for i := range lessons {
		section := &c.Sections[i/20]
		section.Title = fmt.Sprint("Section ", i/20)
		section.Lessons = append(section.Lessons, course.Lesson{Slug: fmt.Sprint("lesson-", i), Title: fmt.Sprint("Lesson ", i), Load: model.Load})
	}
	return c
}

// uncompressed leaves compression, which is the archive's work, out of the measure.
type uncompressed struct{ *zip.Writer }

func (u uncompressed) Create(name string) (io.Writer, error) {
	return u.CreateHeader(&zip.FileHeader{Name: name})
}

func writeZip(b *testing.B, flavour string, c *course.Course, to io.Writer) {
	b.Helper()
	archive := zip.NewWriter(to)
	out, _ := coursetest.Output(c)
	out.Sink = uncompressed{archive}
	if err := flavours[flavour](out); err != nil || archive.Close() != nil {
		b.Fatal(err)
	}
}

func eachSize(b *testing.B, measure func(b *testing.B, flavour string, c *course.Course)) {
	b.Helper()
	for _, flavour := range []string{"standard", "canvas"} {
		for _, lessons := range []int{600, 6000} {
			b.Run(fmt.Sprint(flavour, "/", lessons), func(b *testing.B) { measure(b, flavour, largeCourse(b, lessons)) })
		}
	}
}

func BenchmarkWrite(b *testing.B) {
	eachSize(b, func(b *testing.B, flavour string, c *course.Course) {
		for b.Loop() {
			writeZip(b, flavour, c, io.Discard)
		}
	})
}

func BenchmarkRead(b *testing.B) {
	eachSize(b, func(b *testing.B, flavour string, c *course.Course) {
		var data bytes.Buffer
		writeZip(b, flavour, c, &data)
		for b.Loop() {
			files, _ := zip.NewReader(bytes.NewReader(data.Bytes()), int64(data.Len()))
			in, _ := coursetest.Input(files)
			read, err := cartridge.Read(in)
			if err != nil {
				b.Fatal(err)
			}
			for _, lesson := range read.Lessons() {
				if _, err := lesson.Load(); err != nil {
					b.Fatal(err)
				}
			}
		}
	})
}
