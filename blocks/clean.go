package blocks

import (
	"fmt"
	"math/bits"
	"regexp"
	"strings"
	"unicode/utf8"
)

const byteOrderMark = "\uFEFF"

// EncodingError says that a text is not UTF-8.
type EncodingError struct{ Line int }

func (e *EncodingError) Error() string {
	return fmt.Sprintf("line %d is not valid UTF-8: save the text as UTF-8 and try again", e.Line)
}

func checkEncoding(source string) error {
	if utf8.ValidString(source) {
		return nil
	}
	number := 1
	for line := range strings.Lines(source) {
		if !utf8.ValidString(line) {
			break
		}
		number++
	}
	return &EncodingError{number}
}

func unifyLineEnds(s string) string {
	if strings.IndexByte(s, '\r') < 0 {
		return s
	}
	return strings.ReplaceAll(strings.ReplaceAll(s, "\r\n", "\n"), "\r", "\n")
}

// CleanText removes NUL, the other control characters below the space, terminal colour codes and the characters that hide or reorder text,
// and reports whether there were any. Tabs, line ends, joiners, direction marks and flag emoji stay.
func CleanText(s string) (string, bool) {
	removed := false
	return removeHidden(s, func(int) { removed = true }), removed
}

// mayBeHidden holds the bytes that a hidden character can begin with.
var mayBeHidden = func() (table [256]bool) {
	for c := range table {
		table[c] = c < ' ' && c != '\t' && c != '\n' && c != '\r' || c == 0xE2 || c == 0xEF || c == 0xF3
	}
	return table
}()

// flagTags follow a black flag in the only emoji that are spelt with tag characters: England, Scotland and Wales.
var flagTags = [...]string{
	"\U000E0067\U000E0062\U000E0065\U000E006E\U000E0067\U000E007F",
	"\U000E0067\U000E0062\U000E0073\U000E0063\U000E0074\U000E007F",
	"\U000E0067\U000E0062\U000E0077\U000E006C\U000E0073\U000E007F",
}

// suspectBytes finds the bytes of mayBeHidden, and a few harmless ones.
func suspectBytes(word uint64) uint64 {
	controls := bytesBelow(word, ' ') &^ bytesEqual(word, '\n')
	if word&highBits == 0 {
		return controls
	}
	return controls | bytesEqual(word, 0xE2) | bytesEqual(word, 0xEF) | bytesEqual(word, 0xF3)
}

// colourCode matches what a terminal's escape character begins, in output that was pasted.
var colourCode = regexp.MustCompile(`^\x1b\[[0-9;]{0,40}[mK]`)

func isHidden(r rune) bool {
	return r < ' ' || 0x202A <= r && r <= 0x202E || 0x2066 <= r && r <= 0x2069 || r == 0xFEFF || 0xE0000 <= r && r <= 0xE007F
}

// removeHidden tells report the offset of each character that it removes.
func removeHidden(s string, report func(at int)) string {
	var clean []byte
	kept := 0
	for i := 0; i < len(s); i++ {
		for ; i+8 < len(s); i += 8 {
			if found := suspectBytes(eightBytes(s[i:])); found != 0 {
				i += bits.TrailingZeros64(found) / 8
				break
			}
		}
		if !mayBeHidden[s[i]] {
			continue
		}
		r, size := utf8.DecodeRuneInString(s[i:])
		if !isHidden(r) {
			continue
		}
		if flag := flagLength(s, i); flag > 0 {
			i += flag - 1
			continue
		}
		clean = append(clean, s[kept:i]...)
		if r == '\v' || r == '\f' { // these part words
			clean = append(clean, ' ')
		}
		if r == '\x1b' {
			size = max(size, len(colourCode.FindString(s[i:])))
		}
		report(i)
		kept = i + size
	}
	if kept == 0 {
		return s
	}
	return string(append(clean, s[kept:]...))
}

func flagLength(s string, at int) int {
	for _, tags := range flagTags {
		if strings.HasPrefix(s[at:], tags) && strings.HasSuffix(s[:at], "🏴") {
			return len(tags)
		}
	}
	return 0
}

// clean prepares text that did not come straight from the source: an entity can spell any character.
func (b *builder) clean(s string) string {
	if !utf8.ValidString(s) {
		panic(refusal{&EncodingError{max(b.line(b.at), 1)}})
	}
	return removeHidden(unifyLineEnds(s), func(int) { b.noteHidden() })
}

// cleanLine is clean for a value that has only one line.
func (b *builder) cleanLine(s string) string {
	return strings.Trim(strings.ReplaceAll(b.clean(s), "\n", " "), " \t")
}

func (b *builder) noteHidden() {
	b.note(NoteHiddenTextRemoved, "Invisible characters, which can hide or reorder text, were removed.")
}
