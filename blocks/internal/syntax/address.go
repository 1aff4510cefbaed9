package syntax

import (
	"strings"
	"unicode"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"
)

// addressParser links bare web and mail addresses. It waits for their ":", "." or "@" and looks back from there,
// which is far cheaper than trying at every word.
type addressParser struct{}

func (addressParser) Trigger() []byte { return []byte(":.@") }

func (addressParser) Parse(parent ast.Node, reader text.Reader, pc parser.Context) ast.Node {
	words, follows := parent.LastChild().(*ast.Text)
	_, position := reader.Position()
	if !follows || words.Value.Index().Stop != position.Start || pc.IsInLinkLabel() {
		return nil
	}
	offset := words.Value.Index().Start
	line := stateOf(pc).source[offset:position.Stop]
	start, end, target := FindAddress(line, position.Start-offset)
	if target == "" {
		return nil
	}
	words.Value = words.Value.WithStop(offset + start)
	reader.Advance(offset + end - position.Start)
	node := newInline(Address, line[start:end])
	node.Target = target
	return node
}

// FindAddress finds the address that the ":", "." or "@" at s[at] belongs to. The target is "" if there is none.
func FindAddress(s string, at int) (start, end int, target string) {
	if s[at] == '@' {
		return findMailAddress(s, at)
	}
	host, scheme := at+len("://"), ""
	switch {
	case s[at] == '.' && strings.HasSuffix(s[:at], "www"):
		start, host, scheme = at-len("www"), at+1, "http://"
		if before := ByteAt(s, start-1); before == '/' || before == '.' || before == '@' || before == '-' {
			return 0, 0, ""
		}
	case !strings.HasPrefix(s[at:], "://"):
		return 0, 0, ""
	case strings.HasSuffix(s[:at], "https"):
		start = at - len("https")
	case strings.HasSuffix(s[:at], "http"):
		start = at - len("http")
	default:
		return 0, 0, ""
	}
	if IsAlphanumeric(ByteAt(s, start-1)) || !IsAlphanumeric(ByteAt(s, host)) {
		return 0, 0, ""
	}
	end = host + webAddressLength(s[host:])
	return start, end, scheme + s[start:end]
}

// EndsAddress reports whether r cannot be part of a bare address.
func EndsAddress(r rune) bool {
	return unicode.IsSpace(r) || isWidePunctuation(r) || strings.ContainsRune("<>\"`|\\[]{}“”’…—", r)
}

// webAddressLength measures an address from its host on, without the punctuation of the sentence around it.
func webAddressLength(s string) int {
	if end := strings.IndexFunc(s, EndsAddress); end >= 0 {
		s = s[:end]
	}
	unopened := strings.Count(s, ")") - strings.Count(s, "(")
	for {
		switch last := s[len(s)-1]; {
		case last == ')' && unopened > 0:
			unopened--
		case last == ';':
			if name := strings.TrimRightFunc(s[:len(s)-1], unicode.IsLetter); strings.HasSuffix(name, "&") {
				s = name
			}
		case strings.IndexByte("?!.,:*_~'", last) < 0:
			return len(s)
		}
		s = s[:len(s)-1]
	}
}

func isHostByte(c byte) bool { return IsAlphanumeric(c) || c == '.' || c == '-' || c == '_' }

func findMailAddress(s string, at int) (start, end int, target string) {
	for start = at; start > 0 && (isHostByte(s[start-1]) || s[start-1] == '+'); {
		start--
	}
	for end = at + 1; end < len(s) && isHostByte(s[end]); {
		end++
	}
	host := strings.TrimRight(s[at+1:end], ".")
	end = at + 1 + len(host)
	dot := strings.LastIndexByte(host, '.')
	if start == at || dot <= 0 || !IsAlphanumeric(s[start]) || ByteAt(s, start-1) == '/' || s[start:at] == "git" {
		return 0, 0, ""
	}
	// A score such as mAP@0.5 and a version such as react@18.x end in no top-level domain.
	if top := host[dot+1:]; strings.TrimFunc(top, unicode.IsLetter) != "" || len(top) == 1 && !IsLetter(host[0]) {
		return 0, 0, ""
	}
	return start, end, "mailto:" + s[start:end]
}
