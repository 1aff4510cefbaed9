package rawhtml

import (
	"strings"

	"golang.org/x/net/html"
)

// Kind says what a Token is.
type Kind uint8

// The kinds of token.
const (
	Words   Kind = iota // Text is the decoded words
	Start               // Text is the tag as written
	End                 // also follows a Start that closes itself
	Removed             // an Active element or a comment, whose content gives no tokens
)

// Token is one piece of HTML.
type Token struct {
	Kind      Kind
	Name      string // in lower case; Comment for a comment or a declaration
	Class     Class
	Text      string
	Content   string // of a Removed element
	At        int    // the offset in the document
	sanitized string
}

// Fragment is a stretch of HTML within a document.
type Fragment struct {
	Text   string
	Locate func(int) int // turns a rising offset in Text into an offset in the document
	// ProseEnd is where the paragraph ends, for a tag that stands in one, and otherwise 0.
	ProseEnd int
}

// Scanner reads the fragments of one document in order. An element may begin in one and end in another.
type Scanner struct {
	Index     *Index
	opened    map[string]bool // the Unknown names that were real tags
	removeEnd int             // the offset of the end tag of the last element that went with its content
	token     Token
}

// Removing reports whether the offset, which lies after all that was scanned, is in an element that goes with its content.
func (s *Scanner) Removing(at int) bool { return at <= s.removeEnd && s.removeEnd > 0 }

// Scan gives each token of the fragment to emit, which must not keep it.
func (s *Scanner) Scan(f Fragment, emit func(*Token)) {
	// Most fragments are one tag or one comment, which is not worth a tokenizer's buffer.
	if tag := strings.TrimSuffix(f.Text, "\n"); IsOneTag(tag) || strings.HasPrefix(tag, "<!--") && strings.Index(tag, "-->") == len(tag)-len("-->") {
		s.read(tagType(tag), tag, f.Locate(0), f.ProseEnd, emit)
		return
	}
	tokenizer := html.NewTokenizer(strings.NewReader(f.Text))
	for offset := 0; offset < len(f.Text); {
		kind := tokenizer.Next()
		raw := f.Text[offset : offset+len(tokenizer.Raw())]
		if kind == html.ErrorToken { // a tag that never ends
			kind, raw = html.TextToken, f.Text[offset:]
		}
		s.read(kind, raw, f.Locate(offset), f.ProseEnd, emit)
		if offset += len(raw); s.removeEnd < f.Locate(offset) {
			tokenizer.NextIsNotRawText()
		}
	}
}

// IsOneTag reports whether the text is a single start or end tag, as far as its angle brackets tell.
func IsOneTag(text string) bool {
	return strings.LastIndexByte(text, '<') == 0 && strings.IndexByte(text, '>') == len(text)-1 && TagName(text) != ""
}

func tagType(tag string) html.TokenType {
	switch {
	case tag[1] == '!':
		return html.CommentToken
	case tag[1] == '/':
		return html.EndTagToken
	case strings.HasSuffix(tag, "/>"):
		return html.SelfClosingTagToken
	}
	return html.StartTagToken
}

func (s *Scanner) read(kind html.TokenType, raw string, at, proseEnd int, emit func(*Token)) {
	if s.Removing(at) {
		return
	}
	token := &s.token
	*token = Token{Text: raw, At: at}
	switch kind {
	case html.StartTagToken, html.SelfClosingTagToken:
		s.start(token, proseEnd)
	case html.EndTagToken:
		s.end(token, proseEnd)
	case html.CommentToken, html.DoctypeToken:
		if strings.HasSuffix(raw, ">") {
			token.Kind, token.Name = Removed, Comment
		}
	}
	if token.Kind == Words {
		token.Text = html.UnescapeString(raw)
	}
	emit(token)
	if token.Kind == Start && kind == html.SelfClosingTagToken && token.Class != Void {
		token.Kind = End
		emit(token)
	}
}

func (s *Scanner) start(t *Token, proseEnd int) {
	name := TagName(t.Text)
	t.Name = strings.ToLower(name)
	t.Class = classes[t.Name]
	limit := len(s.Index.Source)
	if proseEnd > 0 && (t.Class == Active || t.Class == Inline) {
		limit = proseEnd
	}
	doubtful := proseEnd > 0 || t.Class == Unknown || key(name) != t.Name
	if doubtful && !s.Index.IsMarkup(t.Text, t.At, limit) {
		return
	}
	t.Kind = Start
	switch t.Class {
	case Unknown:
		if s.opened == nil {
			s.opened = map[string]bool{}
		}
		s.opened[t.Name] = true
	case Active:
		t.Kind = Removed
		// Without an end tag only the start tag goes, so that the rest of the lesson stays.
		if end := s.Index.End(name, t.At+len(t.Text)); end >= 0 && end < limit && !strings.HasSuffix(t.Text, "/>") {
			s.removeEnd, t.Content = end, s.Index.Source[t.At+len(t.Text):end]
		}
	}
}

func (s *Scanner) end(t *Token, proseEnd int) {
	t.Name = strings.ToLower(TagName(t.Text))
	t.Class = classes[t.Name]
	if t.Class != Unknown || s.opened[t.Name] || proseEnd == 0 {
		t.Kind = End
	}
}
