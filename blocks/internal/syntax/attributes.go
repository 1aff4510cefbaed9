package syntax

import (
	"strings"

	"github.com/yuin/goldmark/v2/text"
	"github.com/yuin/goldmark/v2/util"
)

// attribute is one entry of a list such as {#id .class key="value"}. The key of a class is ".", and of an id "#".
type attribute struct {
	key, value string
	at         int // the value's offset from the start of the list
}

type attributes []attribute

// parseAttributes reads entries from the start of s for as long as it can, and tells how far it came.
func parseAttributes(s string) (list attributes, length int) {
	for i := 0; ; {
		for i < len(s) && (isSpace(s[i]) || s[i] == ',') {
			i++
		}
		length = i
		key := s[i : i+nameLength(s[i:])]
		switch {
		case ByteAt(s, i) == '.' || ByteAt(s, i) == '#':
			key = s[i : i+1]
			i++
		case key != "" && ByteAt(s, i+len(key)) == '=':
			i += len(key) + 1
		default:
			return list, length
		}
		start, end := i, i
		if quote := ByteAt(s, i); quote == '"' || quote == '\'' {
			if start, end = i+1, closingQuote(s, i); end < 0 {
				return list, length
			}
			i = end + 1
		} else {
			for end < len(s) && !isSpace(s[end]) && s[end] != '}' && s[end] != '{' {
				end++
			}
			i = end
		}
		list = append(list, attribute{key, s[start:end], start})
	}
}

// closingQuote finds the partner of the quote at s[open]. One inside a word, as in 'it's', does not count.
func closingQuote(s string, open int) int {
	for i := open + 1; i < len(s); i++ {
		if s[i] == '\\' {
			i++
		} else if s[i] == s[open] && (s[i] == '"' || !IsLetter(ByteAt(s, i+1)) || ByteAt(s, i-1) == '=') {
			return i
		}
	}
	return -1
}

// parseBraces reads a whole {…} list from the start of s. The length is 0 if there is none.
func parseBraces(s string) (list attributes, length int) {
	if !strings.HasPrefix(s, "{") {
		return nil, 0
	}
	skip := 1 + RunLength(s[1:], ':')
	list, length = parseAttributes(s[skip:])
	if len(list) == 0 || ByteAt(s, skip+length) != '}' {
		return nil, 0
	}
	for i := range list {
		list[i].at += skip
	}
	return list, skip + length + 1
}

// HeadingAttributes gives the length of the list, such as " {#id}", that ends a heading's text, or 0.
func HeadingAttributes(heading string) int {
	if !strings.HasSuffix(heading, "}") {
		return 0
	}
	open := strings.LastIndex(heading, " {")
	if open < 0 {
		return 0
	}
	list, length := parseBraces(heading[open+1:])
	if open+1+length != len(heading) || list[0].key != "#" && (list[0].key != "." || !IsLetter(ByteAt(list[0].value, 0))) {
		return 0
	}
	return length + 1
}

func (list attributes) get(key string) attribute {
	for _, a := range list {
		if a.key == key {
			return a
		}
	}
	return attribute{}
}

// nameLength measures the name, of letters, digits, "-" and "_" after a first letter, that s begins with.
func nameLength(s string) int {
	n := 0
	for n < len(s) && (IsLetter(s[n]) || n > 0 && (IsDigit(s[n]) || s[n] == '-' || s[n] == '_')) {
		n++
	}
	return n
}

var decoder = text.NewDecoder()

// Decode resolves backslash escapes and entities.
func Decode(s string) string {
	if strings.IndexByte(s, '\\') < 0 && strings.IndexByte(s, '&') < 0 {
		return s
	}
	return string(decoder.Decode(util.StringToReadOnlyBytes(s)))
}
