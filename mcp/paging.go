package mcp

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/lectern/lectern/internal/fault"
)

const (
	// pageCharacters keeps a result below the size at which clients spill it into a file.
	pageCharacters = 40_000
	// pageFrame is set aside for addresses, titles and the cursor.
	pageFrame = 1_000
	// shortestLastPage is longer than a write may remove unasked, so no page can be sent back as the whole lesson.
	shortestLastPage = 4_000
)

// budget is the characters that a page has left.
type budget struct {
	left  int
	taken bool
}

func newBudget() *budget { return &budget{left: pageCharacters - pageFrame} }

// take reports whether value fits on the page. The first always does, so that paging moves on.
func (b *budget) take(value any) bool {
	size := sizeOf(value)
	if b.taken && size > b.left {
		return false
	}
	b.left, b.taken = b.left-size, true
	return true
}

// takeText gives as much of text as fits, ending between blocks or lines where it can.
func (b *budget) takeText(text string) string {
	b.taken = b.taken || text != ""
	end, left := 0, b.left
	for ; end < len(text) && left >= int(escapedWidth[text[end]]); end++ {
		left -= int(escapedWidth[text[end]])
	}
	b.left = left
	if end == len(text) {
		return text
	}
	for tail := utf8.RuneCountInString(text[end:]); tail < shortestLastPage; tail++ {
		_, size := utf8.DecodeLastRuneInString(text[:end])
		end -= size
	}
	for _, boundary := range []string{"\n\n", "\n"} {
		if at := strings.LastIndex(text[:end], boundary); at > end/2 {
			return text[:at+len(boundary)]
		}
	}
	return text[:end]
}

// escapedWidth is the characters that each byte of a string takes in JSON.
var escapedWidth = func() (widths [256]uint8) {
	for b := range widths {
		if b < utf8.RuneSelf {
			widths[b] = uint8(sizeOf(string(rune(b))) - len(`"",`))
		} else if utf8.RuneStart(byte(b)) {
			widths[b] = 1
		}
	}
	return widths
}()

var errBadCursor = &fault.Error{Code: fault.Invalid, Problems: []fault.Problem{{
	Path: "cursor", Message: "This is not a next_cursor that this call gave. Send it unchanged, or leave it out to start again.",
}}}

// writeCursor joins values that hold no space or dot.
func writeCursor(values ...any) string {
	return strings.ReplaceAll(strings.TrimSpace(fmt.Sprintln(values...)), " ", ".")
}

func readCursor(cursor string, values ...any) error {
	if _, err := fmt.Sscanln(strings.ReplaceAll(cursor, ".", " "), values...); err != nil {
		return errBadCursor
	}
	return nil
}

// paged is part of every result that can go on.
type paged struct {
	NextCursor string `json:"next_cursor,omitempty"`
}

func (p paged) footer() string {
	if p.NextCursor == "" {
		return ""
	}
	return "\nThere is more. Call again with cursor: " + p.NextCursor + "\n"
}
