package blocks

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Plain returns the words without their marks. Maths is its TeX, a break is a newline, and footnote references are left out.
func (t Text) Plain() string {
	if len(t) == 1 {
		return t[0].plainPiece()
	}
	var out strings.Builder
	for i := range t {
		out.WriteString(t[i].plainPiece())
	}
	return out.String()
}

// Plain returns all that a reader sees of the block and those inside it, with a line for each block and table cell.
func (b *Block) Plain() string { return Document{*b}.Plain() }

// Plain returns all that a reader sees of the document, with a line for each block and table cell.
func (d Document) Plain() string {
	size := 0
	d.plainPieces(func(piece string) { size += len(piece) })
	var out strings.Builder
	out.Grow(size)
	d.plainPieces(func(piece string) { out.WriteString(piece) })
	return strings.TrimRight(out.String(), "\n")
}

// WordCount counts the words of Plain: stretches between spaces that hold a letter or a digit.
// Each Chinese or Japanese character counts as one.
func (d Document) WordCount() int {
	count, inWord := 0, false
	d.plainPieces(func(piece string) {
		for _, r := range piece {
			switch {
			case r < utf8.RuneSelf:
				if r <= ' ' {
					inWord = false
				} else if !inWord && ('a' <= r|0x20 && r|0x20 <= 'z' || '0' <= r && r <= '9') {
					count, inWord = count+1, true
				}
			case isWordByItself(r):
				count, inWord = count+1, false
			case unicode.IsSpace(r):
				inWord = false
			case !inWord && (unicode.IsLetter(r) || unicode.IsDigit(r)):
				count, inWord = count+1, true
			}
		}
	})
	return count
}

// isWordByItself reports whether r is of a script that puts no spaces between words. Korean does put them.
func isWordByItself(r rune) bool {
	const firstRadical, firstCommonHan, lastCommonHan = 0x2E80, 0x4E00, 0x9FFF
	return r >= firstRadical &&
		(firstCommonHan <= r && r <= lastCommonHan || unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana))
}

// plainPieces hands over the visible text in pieces, so that callers need not build it.
func (d Document) plainPieces(emit func(string)) {
	for b := range d.All() {
		for text := range b.Texts() {
			for i := range text {
				emit(text[i].plainPiece())
			}
			emit("\n")
		}
		for _, line := range [...]string{strings.TrimSuffix(b.Source, "\n"), b.Alt, b.Caption} {
			if line != "" {
				emit(line)
				emit("\n")
			}
		}
	}
}

func (r *Run) plainPiece() string {
	switch r.Type {
	case LineBreak:
		return "\n"
	case FootnoteRef:
		return ""
	default:
		return r.Text
	}
}
