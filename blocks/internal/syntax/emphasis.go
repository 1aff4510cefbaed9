package syntax

import (
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/v2/ast"
	extension "github.com/yuin/goldmark/v2/extension/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"
	"github.com/yuin/goldmark/v2/util"
)

// Flanks tells whether a run of "*", "_" or "~" may open and close a style, given the characters around it.
// This is CommonMark's rule, except that Chinese, Japanese and Korean need no space beside punctuation,
// and that a single "~" means nothing inside a word.
func Flanks(delimiter byte, length int, before, after rune) (opens, closes bool) {
	opens = parser.IsLeftFlankingDelimiterRun(before, after)
	closes = parser.IsRightFlankingDelimiterRun(before, after)
	switch {
	case delimiter == '_':
		return opens && (!closes || util.IsPunctRune(before)), closes && (!opens || util.IsPunctRune(after))
	case delimiter == '~' && length != 2:
		return length == 1 && opens && !closes, length == 1 && closes && !opens
	case isCJK(before) || isCJK(after):
		return !util.IsSpaceRune(after), !util.IsSpaceRune(before)
	}
	return opens, closes
}

func isCJK(r rune) bool {
	return r >= 0x1100 && (isWidePunctuation(r) || unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul))
}

func isWidePunctuation(r rune) bool { return 0x3000 <= r && r <= 0x303F || 0xFF00 <= r && r <= 0xFF65 }

// emphasisParser reads the delimiters of bold, italic and struck text, which goldmark then pairs.
type emphasisParser struct{}

func (emphasisParser) Trigger() []byte { return []byte("*_~") }

func (emphasisParser) Parse(_ ast.Node, reader text.Reader, pc parser.Context) ast.Node {
	_, position := reader.Position()
	line := stateOf(pc).source[position.Start:position.Stop]
	length, after := RunLength(line, line[0]), ' '
	if length < len(line) {
		after, _ = utf8.DecodeRuneInString(line[length:])
	}
	opens, closes := Flanks(line[0], length, reader.PrecedingCharacter(), after)
	if !opens && !closes {
		if length == 1 {
			return nil
		}
		return takeText(reader, pc, length)
	}
	node := stateOf(pc).delimiters.next()
	*node = *parser.NewDelimiter(opens, closes, length, line[0], pairing{strike: line[0] == '~'})
	node.Value = text.NewSingleLineValueFromSegment(position.WithStop(position.Start+length), reader.Decoder())
	reader.Advance(length)
	pc.PushDelimiter(node)
	return node
}

type pairing struct{ strike bool }

func (pairing) IsDelimiter(c byte) bool { return c == '*' || c == '_' || c == '~' }

func (p pairing) CanOpenCloser(opener, closer *parser.Delimiter) bool {
	return opener.Char == closer.Char && (!p.strike || opener.Length == closer.Length)
}

func (p pairing) OnMatch(length int) ast.Node {
	switch {
	case p.strike:
		return extension.NewStrikethrough()
	case length == 1:
		return ast.NewEmphasis()
	}
	return ast.NewStrong()
}
