package cartridge

import (
	"strconv"
	"strings"

	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/exchange/course"
	"github.com/lectern/lectern/exchange/internal/lmshtml"
)

// conversion turns one piece of HTML into blocks.
type conversion struct {
	*reader
	at     course.Place
	folder string
	// unsettled holds the links that cannot stay as they are, by the stand-in that each has as its target meanwhile.
	unsettled map[string]unsettledLink
	hasMedia  bool // other than pictures
	anchors   map[string]bool
	inPage    map[string]bool // media ids
}

type unsettledLink struct{ href, mediaID string }

// convert reads HTML whose addresses start from a folder. If it stands inside a file, at says on which line.
func (r *reader) convert(source string, at course.Place, folder, title string) blocks.Result {
	c := &conversion{reader: r, at: at, folder: folder}
	options := blocks.Options{Title: title, Media: r.MediaKind, Image: c.image, Link: c.link}
	players := lmshtml.Players{In: r.Input, At: at, HasFile: c.hasFile}
	result, err := blocks.FromHTML(players.Rewrite(source), options)
	if err == nil && (c.hasMedia || c.unsettled != nil) {
		result.Blocks, _, err = blocks.Normalize(c.settle(result), blocks.Options{Media: r.MediaKind})
	}
	if err != nil {
		r.Report.Dropped(at, "Text that is too large for one lesson was left out. Split it in the LMS and export again.", err.Error())
		return blocks.Result{}
	}
	for i := range result.Notes {
		result.Notes[i].Line += max(at.Line-1, 0)
	}
	return result
}

func (c *conversion) hasFile(address string) bool {
	to := c.resolve(c.folder, address)
	return to.found && !isHTML(to.file)
}

func (c *conversion) image(source, _ string) (id string, ok bool) {
	if id, ok = lmshtml.Stored(source); !ok && source != "" && !course.IsRemote(source) {
		id = c.show(c.resolve(c.folder, source).file)
	}
	kind, ok := c.MediaKind(id)
	c.hasMedia = c.hasMedia || ok && kind != "image"
	return id, ok
}

// show stores a file that the text refers to, and gives its media id, or "" if it cannot.
func (c *conversion) show(file string) string {
	id, ok := c.store(file, c.at)
	if ok && c.staffOnly[strings.ToLower(file)] {
		c.Report.Changed(c.at, "Files that learners could not open are part of lessons here. Check them before you publish.", file)
	}
	return id
}

func (c *conversion) link(href string) string {
	if course.IsRemote(href) {
		return href
	}
	link := unsettledLink{href: href}
	if !strings.HasPrefix(href, "#") {
		switch to := c.resolve(c.folder, href); {
		case to.lesson != nil && (!to.found || to.lesson.source.kind != fileKind):
			return course.LinkTo(to.lesson.slug, to.anchor)
		case to.found:
			link.mediaID = c.show(to.file)
		}
	}
	if c.unsettled == nil {
		c.unsettled = map[string]unsettledLink{}
	}
	standIn := "/" + strconv.Itoa(len(c.unsettled)) // no target that is kept looks like this
	c.unsettled[standIn] = link
	return standIn
}
