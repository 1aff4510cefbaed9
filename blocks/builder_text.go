package blocks

import (
	"math/bits"
	"strings"
)

// style is what is in force for the next run.
type style struct {
	marks  Marks
	depths [8]int32 // how many times each mark is open
	link   *Link
}

func (s *style) beginMark(mark Marks) {
	s.depths[bits.TrailingZeros8(uint8(mark))]++
	s.marks |= mark
}

func (s *style) endMark(mark Marks) {
	depth := &s.depths[bits.TrailingZeros8(uint8(mark))]
	if *depth = max(*depth-1, 0); *depth == 0 {
		s.marks &^= mark
	}
}

func (b *builder) addWords(words string) { b.addRun(Words, words, 0) }

// addRun adds clean text to the open paragraph, in the current style and any further marks.
func (b *builder) addRun(kind RunType, text string, marks Marks) {
	if b.verbatim != nil {
		b.verbatim.WriteString((&Run{Type: kind, Text: text}).plainPiece())
		return
	}
	if len(b.runs) == 0 {
		b.textAt = b.at
	}
	b.runs = append(b.runs, Run{kind, text, b.marks | marks, b.link})
}

func (b *builder) countLink(href, title string) {
	if b.linkBytes += len(href) + len(title); b.linkBytes > maxLinkBytes {
		b.refuse(linkLimit)
	}
}

// safeLink gives the link to a target, or nil, with a note, if following it could do harm.
func (b *builder) safeLink(href, title string) *Link {
	b.countLink(href, title)
	href = b.cleanTarget(href)
	if b.options.Link != nil && isSafeTarget(href) {
		href = b.cleanTarget(b.options.Link(href))
	}
	if !isSafeTarget(href) {
		b.note(NoteLinkDefused, "A link's target %q was removed and its text kept. Links may use http, https, mailto, tel or a relative address.", href)
		return nil
	}
	return &Link{href, b.cleanLine(title)}
}

// cleanTarget drops the characters that a browser would ignore, so that they cannot disguise a scheme.
func (b *builder) cleanTarget(href string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		if r < ' ' || 0x7F <= r && r <= 0x9F {
			return -1
		}
		return r
	}, b.clean(href)))
}

func isSafeTarget(href string) bool {
	end := strings.IndexAny(href, ":/?#")
	if end < 0 || href[end] != ':' {
		return true
	}
	switch strings.ToLower(href[:end]) {
	case "http", "https", "mailto", "tel":
		return true
	}
	return false
}

// nameEmptyLink gives a link that has had no text since the index, but for the ignored characters,
// its own target to show, so that it is not lost.
func (b *builder) nameEmptyLink(since int, ignored string) {
	if b.link == nil || strings.HasPrefix(b.link.Href, "#") || since > len(b.runs) {
		return
	}
	for _, run := range b.runs[since:] {
		if !run.isProse() || strings.Trim(run.Text, ignored) != "" {
			return
		}
	}
	b.addWords(b.link.Href)
}

// takeText ends the open text and gives it in normal form, or nil if nothing in it can be seen.
func (b *builder) takeText(multiline bool) Text {
	runs := tidySpace(b.runs, multiline)
	if hasSpaceAtEdge(runs) {
		runs = tidyMarks(runs)
	}
	text := mergeRuns(runs)
	b.runs = b.runs[:0]
	return text
}
