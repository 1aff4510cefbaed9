package blocks

import (
	"strings"
	"unicode"

	"github.com/lectern/lectern/blocks/internal/syntax"
)

// words writes a run of prose, with a backslash only before what could be taken for markup.
func (w *inlineWriter) words(index int) {
	s, kept := w.text[index].Text, 0
	for i := 0; i < len(s); i++ {
		if !special[s[i]] {
			continue
		}
		length, escape := 1, false
		if c := s[i]; c == '*' || c == '_' || c == '~' {
			length = syntax.RunLength(s[i:], c)
			opens, closes := mayFlank(s, i, length)
			escape = (opens || closes) && (c == '*' && w.hazards.star || c == '_' && w.hazards.underscore || c == '~' && w.hazards.tilde)
		} else {
			escape = w.isMarkup(index, i)
		}
		for end := i + length; escape && i < end; i++ {
			w.out, kept = append(append(w.out, s[kept:i]...), '\\'), i
			length--
		}
		i += length - 1
	}
	w.out = append(w.out, s[kept:]...)
}

// isMarkup reports whether the byte at i in a run would begin or end markup.
func (w *inlineWriter) isMarkup(index, i int) bool {
	s := w.text[index].Text
	next, more := syntax.ByteAt(s, i+1), index+1 < len(w.text)
	switch s[i] {
	case '`':
		return true
	case '\\':
		return isEscape(s, i) && (next != 0 || more || len(w.open) > 0)
	case '$':
		return w.hazards.dollar
	case '&':
		return isEntity(s[i:])
	case '<':
		lineStart := i == 0 || s[i-1] == '\n'
		return (w.hazards.angle || lineStart) && (syntax.IsLetter(next) || next == '/' || next == '!' || next == '?') ||
			w.hazards.angle && (next == 0 && more || isMailbox(s[i+1:]))
	case '[', ']':
		return w.isBracket(s, i)
	case '!':
		return next == 0 && more && w.text[index+1].Link != nil
	case ':':
		if name := s[i+1:]; syntax.DirectiveName(s[i:]) != "" || more && syntax.IsDirective(name) {
			return true
		}
	case '^':
		return i == 0 && w.lastByte() == '['
	}
	return w.brackets == 0 && !w.inLink() && mayBeAddress(s, i)
}

func (w *inlineWriter) inLink() bool {
	for _, open := range w.open {
		if open.mark == 0 {
			return true
		}
	}
	return false
}

// isBracket decides on a "[" or "]", and follows which are open, as the parser will.
func (w *inlineWriter) isBracket(s string, i int) bool {
	switch {
	case w.inBrackets() || syntax.FootnoteLabel(s[i:]) != "":
		return true
	case w.multiline && i == 0 && len(w.out) == 0 && (syntax.TaskMarker(s) != "" || syntax.AlertName(s) != ""):
		return true
	case s[i] == '[':
		w.brackets++
	case w.brackets > 0 && syntax.ByteAt(s, i+1) == '(':
		return true
	case w.brackets > 0:
		w.brackets--
	}
	return false
}

// mayBeAddress reports whether the ":", "." or "@" at s[at] could be read as part of a bare address.
func mayBeAddress(s string, at int) bool {
	const reach = 256
	if s[at] == '@' { // an underscore, escaped or not, can move the ends of a mail address
		before, after := s[max(at-reach, 0):at], s[at+1:min(len(s), at+reach)]
		before = before[strings.LastIndexAny(before, " \n@")+1:]
		after = after[:strings.IndexAny(after+" ", " \n@")]
		if before != "" && strings.Contains(after, ".") && strings.Contains(before+after, "_") {
			return true
		}
	} else {
		s = s[:min(len(s), at+len("://a"))] // the start of a web address is enough
	}
	_, _, target := syntax.FindAddress(s, at)
	return target != ""
}

// isMailbox reports whether s begins like the inside of <name@host>.
func isMailbox(s string) bool {
	end := strings.IndexAny(s, " \n<@")
	return end > 0 && s[end] == '@'
}

// isEscape reports whether the backslash at s[i] could escape what follows it.
func isEscape(s string, i int) bool {
	next := syntax.ByteAt(s, i+1)
	return next == 0 || next == '\n' || next > ' ' && next < unicode.MaxASCII && !syntax.IsAlphanumeric(next)
}

func isEntity(s string) bool {
	end := 1 + syntax.RunLength(s[1:], '#')
	for end < len(s) && syntax.IsAlphanumeric(s[end]) {
		end++
	}
	return syntax.ByteAt(s, end) == ';' && syntax.Decode(s[:end+1]) != s[:end+1]
}

// appendEscaped appends a value in which only escapes, entities and the given characters mean something.
func appendEscaped(dst []byte, s, also string) []byte {
	for i := range len(s) {
		if c := s[i]; c == '\\' && isEscape(s, i) || c == '&' && isEntity(s[i:]) || also != "" && strings.IndexByte(also, c) >= 0 {
			dst = append(dst, '\\')
		}
		dst = append(dst, s[i])
	}
	return dst
}

func appendQuoted(dst []byte, s string) []byte {
	return append(appendEscaped(append(dst, '"'), s, `"`), '"')
}
