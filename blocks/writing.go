package blocks

import "strings"

// Writing is a document with its canonical Markdown, from which a later version's can be made cheaply.
type Writing struct {
	Markdown string
	document Document
	starts   []int
}

// NewWriting writes all of a document, which must not change afterwards.
func NewWriting(d Document) Writing {
	markdown, starts := ToMarkdownSpans(d)
	return Writing{markdown, d, starts}
}

// Offset is where the top-level block at index starts in Markdown. Past the last block, it is the end.
func (w *Writing) Offset(index int) int {
	if index >= len(w.starts) {
		return len(w.Markdown)
	}
	return w.starts[index]
}

// After gives what NewWriting(next) would, but writes only the stretch in which next differs.
func (w *Writing) After(next Document) Writing {
	top, bottom := w.document.SharedEnds(next)
	// A list's marker depends on the lists just above it, so no run of lists is cut.
	for top > 0 && next[top-1].Type == List {
		top--
	}
	for bottom > 0 && next[len(next)-bottom].Type == List {
		bottom--
	}
	made := Writing{document: next, starts: make([]int, 0, len(next))}
	middle := NewWriting(next[top : len(next)-bottom])
	var text strings.Builder
	text.Grow(len(w.Markdown) + len(middle.Markdown) + len("\n\n"))
	copyBlocks := func(from *Writing, first, end int) {
		if first == end {
			return
		}
		if text.Len() > 0 {
			text.WriteString("\n")
		}
		for _, start := range from.starts[first:end] {
			made.starts = append(made.starts, text.Len()+start-from.starts[first])
		}
		stop := len(from.Markdown)
		if end < len(from.starts) {
			stop = from.starts[end] - len("\n")
		}
		text.WriteString(from.Markdown[from.starts[first]:stop])
	}
	copyBlocks(w, 0, top)
	copyBlocks(&middle, 0, len(middle.starts))
	copyBlocks(w, len(w.starts)-bottom, len(w.starts))
	made.Markdown = text.String()
	return made
}
