package markdown

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/exchange/course"
)

// conversion is one page on its way to a lesson.
type conversion struct {
	*reader
	page      *page
	markdown  string
	firstLine int
	origins   []int // the line in the file of each line of markdown, once lines have been rewritten
	searches  int
}

func (r *reader) load(p *page) (content course.Content, err error) {
	c := &conversion{reader: r, page: p}
	if _, c.markdown, c.firstLine, err = r.source(p.file); err != nil {
		return content, err
	}
	if len(p.unused) > 0 {
		r.in.Report.Dropped(c.place(0), "Settings in the front matter were left out, apart from the title and the order.", strings.Join(p.unused, ", "))
	}
	if isNotebook(p.file) {
		r.in.Report.Changed(c.place(0), "Notebooks became lessons with their text and code, but not what the code printed or drew.", "")
	}
	if !r.native {
		c.mendDialects()
	}
	converted, err := blocks.FromMarkdown(c.markdown, blocks.Options{Media: c.mediaKind, Image: c.image})
	if limit, ok := errors.AsType[*blocks.LimitError](err); ok {
		at := c.place(limit.Line)
		return content, course.Errorf(at.File, at.Line, "This passes the limit of %s. Split it into smaller parts or files.", limit.Limit)
	} else if err != nil {
		return content, course.Errorf(p.file, 0, "%v", err)
	}
	for i := range converted.Notes {
		converted.Notes[i].Line = c.place(converted.Notes[i].Line).Line
	}
	content = course.Content{Blocks: converted.Blocks, Notes: converted.Notes}
	if err := c.readQuizFile(&content); err != nil {
		return content, err
	}
	content.Pictures = keepingPlaces(&content.Blocks, converted.Pictures, func() {
		content.Blocks = c.dropTitle(content.Blocks)
		if !r.native {
			c.liftQuestions(&content)
			content.Blocks = withoutEmptyAlternatives(content.Blocks)
		}
		content.Blocks = c.relink(content.Blocks)
	})
	return content, nil
}

// keepingPlaces gives the pictures again, after edit has added or removed top-level blocks.
func keepingPlaces(document *blocks.Document, pictures []blocks.Picture, edit func()) (moved []blocks.Picture) {
	for _, picture := range pictures {
		if picture.Block < len(*document) {
			(*document)[picture.Block].ID = strconv.Itoa(picture.Block)
		}
	}
	edit()
	now := map[string]int{}
	for i := range *document {
		now[(*document)[i].ID], (*document)[i].ID = i, ""
	}
	for _, picture := range pictures {
		if index, kept := now[strconv.Itoa(picture.Block)]; kept {
			moved = append(moved, blocks.Picture{Block: index, Alt: picture.Alt})
		}
	}
	return moved
}

// place gives where a line of the Markdown stands in the file. Line 0 is the file as a whole.
func (c *conversion) place(line int) course.Place {
	at := course.Place{File: c.page.file}
	switch {
	case line < 1 || isNotebook(at.File):
	case len(c.origins) > 0:
		at.Line = c.origins[min(line, len(c.origins))-1]
	default:
		at.Line = c.firstLine + line - 1
	}
	return at
}

// placeOf finds where some text first stands. It gives up after many searches, to keep the time linear.
func (c *conversion) placeOf(text string) course.Place {
	const mostSearches = 200
	if c.searches++; c.searches <= mostSearches {
		if before, _, found := strings.Cut(c.markdown, text); found {
			return c.place(1 + strings.Count(before, "\n"))
		}
	}
	return c.place(0)
}

// dropTitle removes the heading that repeats the lesson's title, and moves the others up to follow the title.
func (c *conversion) dropTitle(document blocks.Document) blocks.Document {
	first := slices.IndexFunc(document, func(block blocks.Block) bool { return block.Type == blocks.Heading })
	if first < 0 || c.page.heading == "" {
		return document
	}
	words := strings.Join(strings.Fields(document[first].Text.Plain()), " ")
	if !strings.EqualFold(words, c.page.title) {
		return document
	}
	rise := document[first].Level - 1
	document = slices.Delete(document, first, first+1)
	for block := range document.All() {
		if block.Type == blocks.Heading {
			rise = min(rise, block.Level-2)
		}
	}
	for block := range document.All() {
		if block.Type == blocks.Heading && rise > 0 {
			block.Level -= rise
		}
	}
	return document
}
