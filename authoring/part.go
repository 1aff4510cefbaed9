package authoring

import (
	"fmt"
	"strings"

	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/internal/fault"
)

// Part is the top-level blocks from a heading up to the next one of its level or above.
type Part struct{ Start, End int }

// FindPart finds the part under a heading, given as its text in any letter case, with or without its #s, or as #anchor.
func FindPart(document blocks.Document, typed string) (Part, error) {
	headings := document.Headings()
	fitting := headingsFitting(headings, strings.TrimSpace(typed))
	switch {
	case len(fitting) == 1:
		return partUnder(document, fitting[0]), nil
	case len(fitting) > 1:
		return Part{}, fault.New(fault.Invalid, "%.200q fits more than one heading. Use one of these anchors:%s", typed, listHeadings(fitting))
	case len(headings) == 0:
		return Part{}, fault.New(fault.NotFound, "This lesson has no headings. Leave out heading.")
	}
	return Part{}, fault.New(fault.NotFound, "This lesson has no heading %.200q. It has:%s", typed, listHeadings(headings))
}

func headingsFitting(headings []blocks.HeadingRef, typed string) []blocks.HeadingRef {
	text := strings.TrimLeft(typed, "#")
	level := len(typed) - len(text)
	isAnchor := level == 1 && !strings.HasPrefix(text, " ")
	key, anchor := titleKey(text), blocks.Anchor(strings.TrimSpace(text))
	tests := []func(blocks.HeadingRef) bool{
		func(h blocks.HeadingRef) bool { return isAnchor && h.Anchor == anchor },
		func(h blocks.HeadingRef) bool { return h.Level == level && titleKey(h.Text) == key },
		func(h blocks.HeadingRef) bool { return titleKey(h.Text) == key },
		// An anchor has no punctuation, so this fits a heading that was typed with its Markdown.
		func(h blocks.HeadingRef) bool { return anchor != "" && blocks.Anchor(h.Text) == anchor },
		func(h blocks.HeadingRef) bool { return h.Anchor == anchor },
	}
	var fitting []blocks.HeadingRef
	for i := 0; i < len(tests) && len(fitting) == 0; i++ {
		for _, heading := range headings {
			if tests[i](heading) {
				fitting = append(fitting, heading)
			}
		}
	}
	return fitting
}

// partUnder takes a heading inside a callout or the like to mean that whole block.
func partUnder(document blocks.Document, heading blocks.HeadingRef) Part {
	end := heading.Index + 1
	for !heading.Nested && end < len(document) && (document[end].Type != blocks.Heading || document[end].Level > heading.Level) {
		end++
	}
	return Part{Start: heading.Index, End: end}
}

func listHeadings(headings []blocks.HeadingRef) string {
	lines := make([]string, len(headings))
	for i, heading := range headings {
		lines[i] = fmt.Sprintf("#%s (%s %s)", excerpt(heading.Anchor, 100), strings.Repeat("#", heading.Level), excerpt(heading.Text, 60))
	}
	return bullets(lines)
}
